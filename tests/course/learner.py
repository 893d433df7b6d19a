"""Someone who goes through the course, with nothing but real events."""

import numpy as np
import pygame

from game.files.store.course_progress import keep_step
from game.ui.sandbox.course.activities import keys, lifting, points, street

CHAPTERS = range(1, 7)


def open_chapter(player, number):
    return player.press("t").settle().press(str(number)).settle()


def go_to(player, number, step):
    """Open a chapter as someone who has done the steps before this one."""
    name = player.press("t").scene.chapters[number - 1].name
    for done in range(1, step):
        keep_step(player.shell.data_folder, f"{name}-{done}")
    return open_chapter(player.press("escape"), number).scene


def click_key(player, cap):
    """A key on the card."""
    panel = player.shell.layout.panel
    caps = [rect for text, rect in player.app.canvas.texts if text == cap and rect.x >= panel.x]
    assert caps, f"no {cap} to click in: {player.text}"
    lowest = max(
        (rect for rect in caps if rect.y < player.shell.layout.key_bar.y), key=lambda r: r.y
    )
    return player.click_pixel(player.shell.layout.pixels(lowest).center)


def tap(player, control, mouse):
    if mouse:
        return click_key(player, control.cap).settle()
    return player.press(pygame.key.name(control.keys[0])).settle()


def steer(player, start, end):
    for axis, names in enumerate([("left", "right"), ("down", "up")]):
        gap = end[axis] - start[axis]
        for _tap in range(round(abs(gap) / 4)):
            if not player.scene.step.activity.done:
                player.press(names[gap > 0])


def act(player, mouse):
    """One move towards what the card asks."""
    activity, settings = player.scene.step.activity, player.scene.bench.problem.settings
    offered = activity.keys()
    if isinstance(activity, points.Place) and mouse:
        player.click(activity._wanted[activity._placed][1])
    elif isinstance(activity, points.Place):
        steer(player, activity.pointer.spot, activity._wanted[activity._placed][1])
        player.press("space")
    elif isinstance(activity, points.Carry) and mouse:
        player.drag(np.linspace(activity._spot, activity._target, 5).tolist())
    elif isinstance(activity, points.Carry):
        steer(player, activity._spot, activity._target)
    elif isinstance(activity, street.Street) and mouse:
        player.drag([(230, 230), (200, 240), (155, 230)])
    elif isinstance(activity, lifting.Swing) and mouse:
        player.drag([(100, 150), (200, 150), (300, 150)])
    elif isinstance(activity, keys.Turn):
        tap(player, offered[activity._answer > settings.value(activity._dial)], mouse)
    else:
        tap(player, offered[0], mouse)
    player.settle()


def walk(player, number, mouse=False, right=True):
    """Take a chapter from the sandbox and back. Yields at every card that it shows."""
    lesson = open_chapter(player, number).scene
    while player.scene is lesson:
        if question := lesson.question:
            yield lesson
            answer = str((question.right + (not right)) % len(question.answers) + 1)
            (click_key(player, answer) if mouse else player.press(answer)).settle()
        if not lesson.done:
            yield lesson
        for _move in range(20):
            if not lesson.done:
                act(player, mouse)
        assert lesson.done, player.text
        yield lesson
        (click_key(player, "Enter") if mouse else player.press("return")).settle()
    player.press("escape").settle()


def every_card(player):
    """Yields at the list of chapters and at every card, for checks of what is on screen."""
    for number in CHAPTERS:
        yield from walk(player, number, right=bool(number % 2))
        yield player.press("t").settle().scene
        player.press("escape")


def card_faults(player):
    """Beside text_faults: anything of the card's that reaches the key bar."""
    layout, texts = player.shell.layout, player.app.canvas.texts
    bar = layout.key_bar
    low = [
        text
        for text, rect in texts
        if rect.x >= layout.panel.x and rect.bottom > bar.y - 3 and rect.y != bar.y + 3
    ]
    return player.text_faults() + low
