"""Ready-made points, and fresh samples of them."""

from dataclasses import replace

from game.language import _
from game.sandbox.board import Sample
from game.sandbox.presets import PRESETS, make_board
from game.sandbox.problem import Problem
from game.ui.dialogs.preset_list import PresetList, fresh_seed
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.sandbox.feature import Feature


class Presets(Feature):
    def actions(self) -> Actions:
        return {
            controls.DATA: self._pick,
            controls.RESAMPLE: self._resample,
        }

    def _pick(self) -> None:
        sample = self.bench.problem.board.sample or Sample()
        self.shell.push(PresetList(self.shell, sample, self._use_preset))

    def _resample(self) -> None:
        if sample := self.bench.problem.board.sample:
            self._use(fresh_seed(sample), self.bench.problem.settings.task)
        else:
            self.shell.say(_("Your own points have no fresh sample. D picks a preset."))

    def _use_preset(self, sample: Sample) -> None:
        self._use(sample, PRESETS[sample.preset].task)

    def _use(self, sample: Sample, task: str) -> None:
        drawn = self.bench.problem.board.edited
        settings = replace(self.bench.problem.settings, task=task)
        self.bench.set_problem(Problem(make_board(sample), settings))
        if drawn:
            self.shell.say(_("Z brings your own points back"), sound.DONE)
        else:
            self.shell.speaker.play(sound.DONE)
