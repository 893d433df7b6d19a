"""The catalogue matches the source. `python -m tests.sentences` brings it up to date."""

import ast
from string import Formatter

import polib
import pytest

from tests.sentences import CATALOGUES, ROOT, marked_calls, sentences, translations


@pytest.fixture(params=CATALOGUES, ids=lambda path: path.stem)
def catalogue(request):
    return polib.pofile(request.param)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_every_sentence_is_translated(catalogue):
    done = {(entry.msgid, entry.msgid_plural) for entry in catalogue.translated_entries()}
    assert [text for text, each in sentences().items() if (text, each.plural) not in done] == []


def test_no_translation_is_stale(catalogue):
    assert [entry.msgid for entry in catalogue if entry.msgid not in sentences()] == []


def test_translations_keep_their_placeholders(catalogue):
    wrong = [
        text
        for entry in catalogue.translated_entries()
        for text in translations(entry)
        if placeholders(text) != placeholders(entry.msgid_plural or entry.msgid)
    ]
    assert wrong == []


def test_no_sentence_is_filled_in_before_it_is_looked_up():
    def is_built(text):
        formats = isinstance(text, ast.Call) and getattr(text.func, "attr", "") == "format"
        return formats or isinstance(text, ast.JoinedStr | ast.BinOp)

    paths = (ROOT / "game").rglob("*.py")
    calls = [(path.name, call) for path in paths for call in marked_calls(path)]
    assert [(name, call.lineno) for name, call in calls if is_built(call.args[0])] == []
