"""The pixel font, the system's font and line breaking."""

import pygame
import pytest

from game.ui.kit import font
from game.ui.kit.appearance import appearance
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import SMALLEST, Layout
from tests.kit.fonts import needs_japanese

JAPANESE = "境界（σ²=1,500.5）は、サポートベクターの350点だけで決まっちゃいます。「SMO」で学習！"


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface(SMALLEST, depth=32), Layout(SMALLEST))


def ink(text):
    return pygame.surfarray.array_alpha(font.render(text, (255, 255, 255), 1)) > 0


def test_zero_is_as_narrow_as_any_digit_and_is_neither_o_nor_eight():
    assert {font.width(digit, 1) for digit in "0123456789"} == {4}
    assert font.width("O", 1) == 6
    assert ink("8")[1:3, 1:6].any() and not ink("0")[1:3, 1:6].any()


def test_english_breaks_at_spaces_and_cuts_only_a_word_too_long(canvas):
    assert canvas.wrap("one,  two (three).\nfour", 45) == ["one, two", "(three).", "four"]
    assert "".join(canvas.wrap("w" * 30, 45)) == "w" * 30
    assert canvas.wrap("one two three four", 20, most=2) == ["one", "two three four"]


@needs_japanese
def test_japanese_breaks_by_kinsoku(canvas):
    for width in range(90, 300, 7):
        lines = canvas.wrap(JAPANESE, width)
        assert "".join(lines) == JAPANESE and max(map(canvas.measure, lines)) <= width
        assert not any(line[0] in "、。）」っゃー！点" or line[-1] in "（「" for line in lines)
        for word in "サポートベクター", "σ²=1,500.5", "SMO":
            assert any(word in line for line in lines)
        assert min(map(canvas.measure, lines[:-1])) > width - 85


@needs_japanese
@pytest.mark.parametrize(("scale", "size"), [(1, 1), (2, 1), (3, 1), (1, 2), (2, 3)])
def test_no_stroke_of_japanese_is_cut_off(scale, size):
    alpha = pygame.surfarray.array_alpha(font.render("議鬱（gjÉ）", (9, 9, 9), scale, size))
    assert alpha.max() > 200 and alpha[:, [0, -1]].max() < 64


@needs_japanese
def test_japanese_is_condensed_a_little_before_it_is_cut(canvas):
    with appearance(lang="ja"):
        assert canvas.text("サポートベクター", (0, 0), width=70).w == 70
        assert canvas.text("サポートベクター", (0, 0), width=50).w <= 50
        assert not font.is_pixelled("日本語")
    assert [text for text, _ in canvas.texts] == ["サポートベクター", "サポート…"]
