"""Theme, language, full screen, sound and motion: applied, announced and remembered."""

from contextlib import ExitStack
from functools import partial

from game import language
from game.files.store import preferences
from game.language import LANGUAGES, N_, _
from game.ui.dialogs.options import Option, OptionsScene
from game.ui.kit import appearance, controls, theme
from game.ui.kit.controls import Actions
from game.ui.scene import Shell
from game.ui.window import Window

THEME_NAMES = {"dark": N_("Dark"), "light": N_("Light")}
ON_OFF = {True: N_("On"), False: N_("Off")}


class Options:
    """`look` and `lang` hold for this run only. Closing puts back the process's own."""

    def __init__(
        self, shell: Shell, window: Window, look: str | None, lang: str | None, usual_lang: str
    ) -> None:
        self._shell, self._window = shell, window
        folder = shell.data_folder
        shell.speaker.muted = preferences.is_set(folder, "muted")
        shell.calm = preferences.is_set(folder, "calm")
        look = look or preferences.recall(folder, "theme", theme.THEMES) or "dark"
        lang = lang or preferences.recall(folder, "language", LANGUAGES) or usual_lang
        self._lent = ExitStack()
        try:
            self._lent.enter_context(appearance.appearance(look, lang))
        except appearance.NoFont as error:
            self._lent.enter_context(appearance.appearance(look, "en"))
            shell.complain(str(error))
        self._options = [
            Option(
                controls.THEME,
                N_("Theme"),
                N_("The light theme has heavier lines, for a projector or for print."),
                THEME_NAMES,
                theme.name,
                self._set_theme,
            ),
            Option(
                controls.LANGUAGE,
                N_("Language"),
                N_("Until you choose a language, the system's is used."),
                LANGUAGES,
                lambda: language.now,
                self._set_language,
            ),
            Option(
                controls.FULL_SCREEN,
                N_("Full screen"),
                N_("Full screen lasts until you quit. The other choices are remembered."),
                ON_OFF,
                lambda: window.full_screen,
                self._set_full_screen,
            ),
            Option(
                controls.MUTE,
                N_("Sound"),
                N_("Short sounds for points, keys and results."),
                ON_OFF,
                lambda: not shell.speaker.muted,
                self._set_sound,
            ),
            Option(
                controls.CALM,
                N_("Reduced motion"),
                N_("With reduced motion, nothing blinks, bursts or starts to move by itself."),
                ON_OFF,
                lambda: shell.calm,
                self._set_calm,
            ),
        ]

    def actions(self) -> Actions:
        opening: Actions = {controls.OPTIONS: self._open}
        return opening | {option.control: option.step for option in self._options}

    def close(self) -> None:
        self._lent.close()

    def _open(self) -> None:
        self._shell.push(OptionsScene(self._shell, self._options))

    def _set_theme(self, name: str) -> None:
        theme.use(name)
        self._remember("theme", name, _("Dark theme") if name == "dark" else _("Light theme"))

    def _set_language(self, code: str) -> None:
        self._shell.errand(partial(appearance.prepare, code), lambda ready: self._speak(code))

    def _speak(self, code: str) -> None:
        language.choose(code)
        self._remember("language", code, LANGUAGES[code])

    def _set_full_screen(self, full: bool) -> None:
        self._window.set_full_screen(full)
        if full:
            self._shell.say(_("Full screen. F11 goes back to a window."))

    def _set_sound(self, on: bool) -> None:
        self._shell.speaker.muted = not on
        self._remember("muted", not on, _("Sound on") if on else _("Sound off"))

    def _set_calm(self, on: bool) -> None:
        self._shell.calm = on
        self._remember("calm", on, _("Reduced motion on") if on else _("Reduced motion off"))

    def _remember(self, name: str, choice: str | bool, news: str) -> None:
        shell = self._shell
        shell.say(news)
        shell.errand(
            partial(preferences.remember, shell.data_folder, name, choice), lambda done: None
        )
