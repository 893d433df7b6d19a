"""Finds every sentence that the window can show, and keeps the catalogues in step with them.

`python -m tests.sentences` adds new sentences to each catalogue, untranslated, and drops old ones.
"""

import ast
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import polib

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted((ROOT / "assets/translations").glob("*.po"))
MARKERS = {"_": 1, "N_": 1, "ngettext": 2}  # how many arguments are text
LEVEL_TEXTS = ("title", "hint", "lesson")


@dataclass(frozen=True)
class Sentence:
    plural: str
    home: str  # the first file that has it


@cache
def sentences():
    found = {}
    for path in sorted((ROOT / "game").rglob("*.py")):
        for call in marked_calls(path):
            texts = call.args[: MARKERS[call.func.id]]
            if all(isinstance(text, ast.Constant) for text in texts):
                plural = texts[1].value if len(texts) > 1 else ""
                if plural or texts[0].value not in found:
                    found[texts[0].value] = Sentence(plural, path.relative_to(ROOT).as_posix())
    for path in sorted((ROOT / "assets/levels").glob("*.toml")):
        level = tomllib.loads(path.read_text(encoding="utf-8"))
        for text in filter(None, map(level.get, LEVEL_TEXTS)):
            found.setdefault(text, Sentence("", path.relative_to(ROOT).as_posix()))
    return found


@cache
def marked_calls(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    marked = [call for call in calls if getattr(call.func, "id", "") in MARKERS]
    return sorted(marked, key=lambda call: (call.lineno, call.col_offset))


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def update(path):
    """Returns how many sentences are left to translate."""
    catalogue = polib.pofile(path, wrapwidth=0)
    known = {entry.msgid: translations(entry) for entry in catalogue}
    catalogue.clear()
    for text, sentence in sentences().items():
        entry = polib.POEntry(msgid=text, occurrences=[(sentence.home, "")])
        forms = known.get(text, [""])
        if sentence.plural:
            entry.msgid_plural, entry.msgstr_plural = sentence.plural, dict(enumerate(forms))
        else:
            entry.msgstr = forms[0]
        catalogue.append(entry)
    catalogue.save(newline="\n")
    return len(catalogue.untranslated_entries())


if __name__ == "__main__":
    for path in CATALOGUES:
        print(f"{path.name}: {update(path)} of {len(sentences())} left to translate")
