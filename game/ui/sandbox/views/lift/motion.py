"""All that moves in Lift: where each thing is bound, and how far it has got."""

import math

from game.ui.sandbox.views.lift.picture import Pose

ACT_SECONDS = (0.8, 1.1, 0.8, 0.9)  # tilt, rise, slice and drop
TURN = -24.0
PITCHES = (27.0, 3.0, 55.0)  # at first, edge on, and from above
LOWEST, HIGHEST = 2.0, 88.0
EASE_SECONDS = 0.07
BUMPS_A_SECOND = 3.0


class Motion:
    def __init__(self) -> None:
        self.turn, self.pitch = TURN, PITCHES[0]  # in degrees
        self.last_act = len(ACT_SECONDS)  # the story stops after this many acts
        self.played = 0.0  # acts so far
        self.bumps: int | None = None  # None for the whole surface
        self.grown: float | None = None  # the bumps so far
        self._turn, self._pitch = self.turn, self.pitch

    @property
    def act(self) -> int:
        """The act under way or just ended, from 1."""
        return math.ceil(self.played)

    @property
    def pose(self) -> Pose:
        shares = (min(max(self.played - act, 0.0), 1.0) for act in range(len(ACT_SECONDS)))
        return Pose(self._turn, self._pitch, *(share**2 * (3 - 2 * share) for share in shares))

    def swing(self, turn: float, pitch: float, at_once: bool = False) -> None:
        self.turn += turn
        self.pitch = min(max(self.pitch + pitch, LOWEST), HIGHEST)
        self.last_act = max(self.last_act, 1)
        if at_once:
            self._turn, self._pitch = self.turn, self.pitch

    def next_pitch(self) -> None:
        place = PITCHES.index(self.pitch) + 1 if self.pitch in PITCHES else 0
        self.pitch = PITCHES[place % len(PITCHES)]

    def play_to(self, act: int) -> None:
        """Run the story, forwards or back, to the end of an act."""
        self.last_act = act

    def replay(self) -> None:
        self.played, self.last_act = 0.0, len(ACT_SECONDS)
        self.bumps = self.grown = None
        self.turn = self._turn = (self.turn + 180) % 360 - 180

    def build(self, bumps: int) -> None:
        """Show only this many bumps."""
        if self.grown is None or bumps < self.grown:
            self.grown = max(bumps - 1.0, 0.0)
        self.bumps = bumps
        self.played = self.last_act = len(ACT_SECONDS)

    def update(self, dt: float, bumps_in_all: int, calm: bool) -> bool:
        """True if anything moved."""
        before = (self.pose, self.grown)
        dt = math.inf if calm else dt
        seconds = ACT_SECONDS[min(int(self.played), len(ACT_SECONDS) - 1)]
        pace = 1 if self.last_act > self.played else 3
        self.played = _towards(self.played, self.last_act, pace * dt / seconds)
        self._turn = _eased(self._turn, self.turn, dt, 5.0)
        self._pitch = _eased(self._pitch, self.pitch, dt, 5.0)
        if self.bumps is None or self.grown is None or not bumps_in_all:
            self.bumps = self.grown = None
        else:
            self.bumps = min(self.bumps, bumps_in_all)
            speed = BUMPS_A_SECOND * max(1.0, 2 * (abs(self.bumps - self.grown) - 0.5))
            self.grown = _towards(min(self.grown, bumps_in_all), self.bumps, speed * dt)
        return (self.pose, self.grown) != before


def _eased(value: float, goal: float, dt: float, slowest: float) -> float:
    return _towards(value, goal, (abs(goal - value) / EASE_SECONDS + slowest) * dt)


def _towards(value: float, goal: float, step: float) -> float:
    return goal if abs(goal - value) <= step else value + math.copysign(step, goal - value)
