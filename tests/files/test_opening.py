import os
import random
from pathlib import Path

import numpy as np
import pytest

from game.errors import InputError
from game.files.opening import Choices, Unclear, open_points, read_source, resolve
from game.sandbox.board import on_field

VALUES = [[1.5, -2.25], [0.0, 1200.5], [-3.125, 7.0], [4.75, 0.5]]
LABELS = [1, 0, 0, 1]
BODY = "1.5,-2.25,b\n0,1200.5,a\n-3.125,7,a\n4.75,0.5,b\n"
CLEAN = "w,h,kind\n" + BODY
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
MANY = "id,kind,site,a,b,c\n" + "".join(
    f"{n},{'pqr'[n % 3]},{'uv'[n % 2]},{n}.5,{n * n}.25,{-n}.75\n" for n in range(1, 13)
)


def each_line(form, text):
    return "".join(form.format(*line.split(","), n=n) + "\n" for n, line in enumerate(text.split()))


WITH_HEADER = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": each_line("  {0:>8} {1:>8}   {2}", CLEAN),
    "padded": CLEAN.replace(",", " , "),
    "markdown": each_line("| {0} | {1} | {2} |", "w,h,kind\n---,---,---\n" + BODY),
    "decimal commas": EUROPEAN,
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "decimal commas and spaces": EUROPEAN.replace(";", " "),
    "decimal commas in quotes": each_line('"{0}","{1}","{2}"', CLEAN).replace(".", ","),
    "thousands": CLEAN.replace("1200.5", '"1,200.5"'),
    "European thousands": EUROPEAN.replace("1200,5", "1.200,5"),
    "typographic minus": CLEAN.replace("-", "−"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "blank rows": CLEAN.replace("\n", "\n\n,,\n"),
    "comments": "# 1,2,3 it's \"odd\n" + CLEAN.replace("a\n", "a\n# 9,9,a\n"),
    "title": "Survey, spring 2024\nExported,2024,\n\n" + CLEAN,
    "units": "w,h,kind\n(mm),(g),\n" + BODY,
    "footnote": CLEAN + "Source: the survey\n",
    "repeated header": CLEAN.replace("7,a\n", "7,a\nw,h,kind\n"),
    "numpy header": "# " + CLEAN,
    "trailing delimiter": CLEAN.replace("\n", ",\n"),
    "label first": each_line("{2},{0},{1}", CLEAN),
    "pandas index": ",w,h,kind\n" + each_line("{n},{0},{1},{2}", BODY),
    "named index": "ID,w,h,kind\n" + each_line("1{n}0,{0},{1},{2}", BODY),
    "R row names": '"w" "h" "kind"\n' + each_line('"{n}" {0} {1} "{2}"', BODY),
}
WITHOUT_HEADER = {
    "bare": BODY,
    "title": "My points\n" + BODY,
    "index": each_line("{n},{0},{1},{2}", BODY),
    "class first": each_line("{2} {0} {1}", BODY).replace("a", "0").replace("b", "1"),
    "floats": BODY.replace("a", "0.000000e+00").replace("b", "1.000000"),
    "numbered groups": BODY.replace(",", "\t").replace("a", "group 1").replace("b", "group 2"),
    "pandas numbers": "0,1,2\n" + BODY.replace("a", "0").replace("b", "1"),
    "years": "2019,2020,class\n" + BODY,
    "colours": each_line("{2},{0},{1}", BODY).replace("a", "#00ff00").replace("b", "#ff0000"),
    "LIBSVM": "+1 1:1.5 2:-2.25\n-1 2:1200.5 # x is 0\n-1 1:-3.125 2:7\n+1 1:4.75 2:0.5\n",
    "LIBSVM from 0": "2 0:1.5 1:-2.25\n1 1:1200.5\n1 0:-3.125 1:7\n2 0:4.75 1:0.5\n",
}


@pytest.mark.parametrize("form", WITH_HEADER)
def test_files_as_people_save_them_match_the_clean_one(write, form):
    opened = open_points(write(WITH_HEADER[form]))
    board = opened.board
    assert (board.values.tolist(), board.labels.tolist()) == (VALUES, LABELS)
    assert (board.axes.names, board.classes, board.title) == (("w", "h"), ("a", "b"), "points.csv")
    assert (opened.skipped, opened.note, opened.settings) == (0, "Opened 4 points", None)


@pytest.mark.parametrize("form", WITHOUT_HEADER)
def test_files_without_names_keep_every_point(write, form):
    board = open_points(write(WITHOUT_HEADER[form])).board
    assert (board.values.tolist(), board.labels.tolist()) == (VALUES, LABELS)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp932", ("身長", "体重", "犬", "猫")),
        ("cp932", ("x", "y", "赤", "青")),
        ("utf-16", ("身長", "体重", "犬", "猫")),
        ("utf-8", ("größe", "länge", "Fië Dänä-Leçgägü", "Möwe")),  # also valid Shift-JIS
        ("cp1252", ("x", "y", "café", "thé")),
        ("cp1252", ("Größe", "Gewicht", "Männchen", "Weibchen")),  # also valid Shift-JIS
        ("cp1252", ("año", "tamaño", "niña", "niño")),
        ("utf-8", ("σ²", "prix €", "قط", "كلب")),
    ],
)
def test_names_in_any_script(write, encoding, names):
    text = "{},{},c\n1.5,2,{}\n3,4.5,{}\n".format(*names)
    board = open_points(write(text.encode(encoding))).board
    assert board.axes.names + board.classes == names


@pytest.mark.parametrize(
    ("first", "second", "classes"),
    [
        ("blue", "red", ("red", "blue")),
        ("Blue", "green", ("green", "Blue")),
        ("10", "9", ("9", "10")),
        ("+1", "-1", ("-1", "+1")),
        ("1.000000", "-0.0", ("0", "1")),
        ("Zebra", "ant", ("ant", "Zebra")),
        ("-", "+", ("+", "-")),
    ],
)
def test_colours_do_not_depend_on_row_order(write, first, second, classes):
    rows = [f"1.5,2.5,{first}\n", f"3.5,4.5,{second}\n"] * 2 + [f"5.5,6.5,{second}\n"]
    for order in (rows, rows[::-1]):
        assert open_points(write("".join(order))).board.classes == classes


@pytest.mark.parametrize("header", ["", "w,h,kind\n"])
def test_rows_with_gaps_are_skipped_and_counted(write, header):
    opened = open_points(write(header + "NA,NA,a\n,2,b\n" + BODY + "#N/A,1,a\n1,2,\n3,?,b\n"))
    assert opened.board.values.tolist() == VALUES
    assert (opened.skipped, opened.note) == (
        5,
        "Opened 4 points; skipped 5 rows with a missing value",
    )


def test_questions_lead_to_a_board(write):
    source, choices, asked = read_source(write(MANY)), Choices(), []
    assert source.preview[:2] == [line.split(",") for line in MANY.split()[:2]]
    for _ in range(4):
        with pytest.raises(Unclear) as caught:
            resolve(source, choices)
        unclear = caught.value
        assert f"--{unclear.field}" in str(unclear)
        asked.append((unclear.field, [text for text, _ in unclear.options]))
        choices = unclear.options[0][1]
    assert asked == [
        ("label", ["kind (2)", "site (3)"]),
        ("x", ["a (4)", "b (5)", "c (6)"]),
        ("y", ["b (5)", "c (6)"]),
        ("classes", ["p and q", "p and r", "q and r"]),
    ]
    assert resolve(source, choices).note == "Opened 8 points; left out 4 rows of other classes"


def test_columns_by_name_or_number_and_classes_in_the_given_order(write):
    board = open_points(write(MANY), Choices("6", "A", "kind", ("r", "q"))).board
    assert (board.axes.names, board.classes) == (("c", "a"), ("r", "q"))
    assert (board.values[0].tolist(), board.labels[:2].tolist()) == ([-1.75, 1.5], [1, 0])


def test_three_columns_of_zeros_and_ones_need_a_name_or_an_answer(write):
    xor = "0,0,0\n0,1,1\n1,0,1\n1,1,0\n"
    with pytest.raises(Unclear, match="--label"):
        open_points(write(xor))
    for header in ("x,y,z\n", "p,q,label\n"):
        assert open_points(write(header + xor)).board.labels.tolist() == [0, 1, 1, 0]


def test_fit_stretches_each_axis_and_equal_keeps_the_shape(write):
    path = write("0,0,a\n10,1,b\n5.5,0.5,a\n")
    assert np.allclose(open_points(path).board.points[:2], [[16, 12], [384, 288]])
    equal = open_points(path, Choices(scale="equal")).board
    assert np.allclose(equal.points[:2], [[16, 131.6], [384, 168.4]])


@pytest.mark.parametrize("scale", ["fit", "equal"])
@pytest.mark.parametrize(
    "text",
    [
        "5,1,a\n5,2,b",
        "0,0,a\n0,0,b",
        "1e-90,1e90,a\n2e-90,-1e90,b",
        "1e16,5e-324,a\n10000000000000002,0,b",
    ],
)
def test_constant_and_wild_columns_stay_on_the_field(write, text, scale):
    points = open_points(write(text), Choices(scale=scale)).board.points
    assert np.array_equal(points, on_field(points))


REFUSALS = {
    "line 6: 'NaN' in w is NaN": CLEAN + "NaN,1,a\n",
    "line 1: '-inf' in column 2 is infinity": "1,-inf,a\n" + BODY,
    "line 6: '1e999' in h is infinity": CLEAN + "1,1e999,a\n",
    "line 6: 'nan' in kind is NaN": CLEAN + "1,1,nan\n",
    "line 6: '1.2.3' in w is not a number": CLEAN + "1.2.3,1,a\n",
    r"line 1: '\(1\)' in column 1 is not a number": "(1),(2),a\n" + BODY,
    "line 6: '1.200' in w may hold thousands or decimals": EUROPEAN + "1.200;1;a\n",
    "line 6 has 5 cells, not 3": CLEAN + "1,5,2,5,a\n",
    "line 2 has 5 cells, not 3": "w,h,kind\n1,5,2,5,a\n2,5,3,5,b\n",
    "line 2 opens a quote": CLEAN.replace(",b", ',"b', 1),
    "'A' is only on line 6": CLEAN + "1,1,A\n",
    "line 2: 'x' is not LIBSVM": "1 1:2 2:3\n-1 1:2 x\n1 1:3 2:3\n",
    "line 1 has feature 999999": "1 1:2 999999:3\n",
    "no column looks like a class": "1.5,2.5\n3.5,4.5\n5.5,6.5\n",
    "no rows of points": "w,h,kind\n",
    "empty": " \n\n",
    "binary": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "over 20,000 rows": "1.5,2,a\n" * 20_001,
    "not a saved sandbox": '{"x": [1, 2]}',
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals_name_the_file_the_cause_and_the_line(write, message):
    with pytest.raises(InputError, match=f"^points.csv: .*{message}"):
        open_points(write(REFUSALS[message]))


def test_things_that_are_not_small_files(write, tmp_path):
    os.truncate(large := write(""), 20_000_001)
    for path, cause in [(large, "20 MB"), (tmp_path, "folder"), (tmp_path / "no", "no such file")]:
        with pytest.raises(InputError, match=cause):
            open_points(path)


def test_a_full_field_opens(write):
    text = "x,y,c\n" + "".join(f"{n}.5,{n % 97}.5,{n % 2}\n" for n in range(20_000))
    assert open_points(write(text)).board.values[-1].tolist() == [19999.5, 17.5]


def mutations(seed, count):
    chance = random.Random(seed)
    seeds = [*WITH_HEADER.values(), *WITHOUT_HEADER.values(), MANY]
    seeds += [Path(__file__).with_name("sandbox-v1.json").read_bytes()] * 10
    scraps = [
        *',;\t \n"#:-.{}[]09²٣\0\x1f\u2028',
        "NA",
        "nan",
        "1e308",
        "1e-320",
        "null",
        "9" * 5000,
    ]
    for _ in range(count):
        text = chance.choice(seeds)
        data = bytearray(text.encode() if isinstance(text, str) else text)
        for _ in range(chance.choice([1, 1, 2, 4, 12])):
            at = chance.randrange(len(data) + 1)
            scrap = chance.choice([chance.randbytes(1), *[chance.choice(scraps).encode()] * 9])
            data[at : at + chance.choice([0, 0, 1, 3, 30])] = scrap
        yield bytes(data)


def open_with_first_answers(path):
    source, choices = read_source(path), Choices()
    assert source.preview[0]
    for _ in range(5):
        try:
            return resolve(source, choices).board
        except Unclear as unclear:
            choices = unclear.options[0][1]
    raise AssertionError("the questions never end")


def test_any_bytes_give_a_board_or_one_plain_line(write):
    boards = 0
    for data in mutations(seed=0, count=1500):
        try:
            board = open_with_first_answers(write(data))
        except InputError as error:
            assert len(str(error).splitlines()) == 1, data
        else:
            assert np.allclose(board.points, on_field(board.points), atol=1), data
            boards += 1
    assert boards > 300
