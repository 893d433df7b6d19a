"""Kinds of file: which are worth listing, and what to say of those that we cannot read."""

import re
from pathlib import Path

from game.errors import InputError
from game.language import N_, _

# fmt: off
LISTED_SUFFIXES = frozenset({
    ".csv", ".tsv", ".tab", ".txt", ".dat", ".data", ".arff", ".svm", ".libsvm", ".svmlight",
    ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".toml",
})
# fmt: on
SNIFFED_BYTES = 2048

_MATLAB = N_("it is a MATLAB file; in MATLAB or Octave, write the points as CSV with csvwrite")
_NUMPY = N_("it is a NumPy or pickle file; write the points as CSV with numpy.savetxt")
_PACKED = N_("it is compressed; unpack it, and open the table inside")
_PICTURE = N_("it is a picture or a PDF; the points must be a table, such as CSV")
_DATA = N_("it is a file of {program}; export the points from there as CSV")
_SIGNATURES = (
    (rb"MATLAB|Octave-1", _MATLAB, ""),
    (rb"\x93NUMPY|\x80[\x02-\x05]|PK.{28}[^\0]{1,60}\.npy", _NUMPY, ""),
    (rb"PK\x03\x04|\x1f\x8b|BZh|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd|Rar!", _PACKED, ""),
    (rb"\x89PNG|\xff\xd8\xff|GIF8|%PDF", _PICTURE, ""),
    (rb"PAR1", _DATA, "Parquet"),
    (rb"ARROW1|FEA1", _DATA, "Arrow"),
    (rb"\x89HDF", _DATA, "HDF5"),
    (rb"SQLite format", _DATA, "SQLite"),
    (rb"\$FL[23]", _DATA, "SPSS"),
    (rb"<stata_dta>", _DATA, "Stata"),
    (rb"RD[XA][23]|X\n\0\0", _DATA, "R"),
)
_NUMBER = rb"\"?[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?\"?"
_TWO_NUMBERS = re.compile(rb"(?:^|[\s,;|])(?:\d+:)?%s[\s,;|]+(?:\d+:)?%s" % (_NUMBER, _NUMBER))


def binary_refusal(data: bytes) -> InputError:
    for signature, sentence, program in _SIGNATURES:
        if re.match(signature, data, re.DOTALL):
            return InputError(_(sentence).format(program=program))
    return InputError(
        _("it is a binary file, or text in an unknown encoding; save it as UTF-8 CSV")
    )


def looks_openable(path: Path) -> bool:
    """By its suffix or else, since data sets go by any name, by a glance at its start."""
    suffix = path.suffix.lower()
    if suffix in LISTED_SUFFIXES and suffix != ".toml":
        return not path.name.startswith("~$")  # Excel's lock file
    try:
        with path.open("rb") as file:
            start = file.read(SNIFFED_BYTES)
    except OSError:
        return False
    if suffix == ".toml":
        return bool(re.search(rb"(?m)^\s*mode\s*=", start))
    if suffix == ".json" or start.lstrip().startswith(b"{"):
        return b'"svm-arcade sandbox"' in start
    lines = [line[:200] for line in start.splitlines() if line.strip()]
    points = sum(bool(_TWO_NUMBERS.search(line)) for line in lines)
    return b"\0" not in start and 2 * points > len(lines)
