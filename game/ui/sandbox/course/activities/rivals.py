"""A rival's map in place of the SVM's."""

from game.language import N_
from game.sandbox.rivals import LogisticLearner, NeighbourLearner, NetworkLearner, RivalLearner
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, letter
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.views.pane import Pane, rival_job
from game.ui.sandbox.views.rivals.film import Film
from game.ui.sandbox.views.slot import Slot

NEIGHBOUR = NeighbourLearner("equal", k=1)
LOGISTIC = LogisticLearner("equal")
NETWORK = NetworkLearner("equal", seed=1)
SWAP = letter("6", N_("swap the maps"))


class Meet(Activity):
    def __init__(self, learner: RivalLearner) -> None:
        self._learner = learner

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._rival: Slot[Pane] = Slot(bench.shell)
        self._showing = False

    @property
    def done(self) -> bool:
        return self._showing and self._rival.value is not None and self._rival.value.judged

    def solve(self) -> None:
        self._showing = True

    def facts(self) -> dict[str, str]:
        return {"rival": self._rival.value.unseen_text} if self._rival.value else {}

    def actions(self) -> Actions:
        return {SWAP: self._swap}

    def update(self, dt: float) -> bool:
        problem, size = self.bench.problem, self.bench.shell.layout.field.rect.size
        self._rival.follow(size, lambda: rival_job(problem, self._learner, size))
        return False

    def leave(self) -> None:
        self._rival.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._showing and (rival := self._pane):
            canvas.surface.blit(rival.image, canvas.layout.field.rect)

    @property
    def _pane(self) -> Pane | None:
        return self._rival.current

    def _swap(self) -> None:
        self._showing = not self._showing


class Train(Meet):
    """The network, whose training is played first."""

    def __init__(self) -> None:
        super().__init__(NETWORK)

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._film = Film(bench.shell)

    @property
    def done(self) -> bool:
        return super().done and not self._film.playing

    def update(self, dt: float) -> bool:
        super().update(dt)
        size = self.bench.shell.layout.field.rect.size
        return self._showing and self._film.update(dt, self.bench.problem, NETWORK, size)

    def leave(self) -> None:
        super().leave()
        self._film.pause()

    @property
    def _pane(self) -> Pane | None:
        return self._film.pane if self._film.playing else super()._pane
