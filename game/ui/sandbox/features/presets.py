"""Choosing what to learn from and with: presets, fresh samples and kernels."""

from dataclasses import replace

from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.sandbox.settings import KERNELS
from game.ui.dialogs.preset_list import PickerScene, fresh_seed
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.sandbox.feature import Feature


class Choosing(Feature):
    def actions(self) -> Actions:
        return {
            controls.KERNEL: self._next_kernel,
            controls.DATA: self._pick,
            controls.RESAMPLE: self._resample,
        }

    def _next_kernel(self) -> None:
        names, settings = list(KERNELS), self.bench.problem.settings
        name = names[(names.index(settings.kernel_name) + 1) % len(names)]
        self.bench.set_settings(replace(settings, kernel_name=name))
        self.shell.say(f"{name.capitalize()} kernel")

    def _pick(self) -> None:
        sample = self.bench.problem.board.sample or Sample()
        self.shell.push(PickerScene(self.shell, sample, self._use))

    def _resample(self) -> None:
        if sample := self.bench.problem.board.sample:
            self._use(fresh_seed(sample))
        else:
            self.shell.say("Your own points have no fresh sample. D picks a preset.")

    def _use(self, sample: Sample) -> None:
        drawn = self.bench.problem.board.edited
        self.bench.set_board(make_board(sample))
        if drawn:
            self.shell.say("Z brings your own points back", sound.DONE)
        else:
            self.shell.speaker.play(sound.DONE)
