import gzip
import io
import os
import random
from pathlib import Path

import numpy as np
import pytest

from game.errors import InputError
from game.files.opening import Choices, Unclear, open_points, read_source
from game.files.tables.matching import read_to_predict, read_to_test
from game.files.tables.text import decoded
from game.files.trial import try_reading
from game.sandbox.board import on_field

VALUES = [[1.5, -2.25], [0.0, 1200.5], [-3.125, 7.0], [4.75, 0.5]]
LABELS = [1, 0, 0, 1]
BODY = "1.5,-2.25,b\n0,1200.5,a\n-3.125,7,a\n4.75,0.5,b\n"
CLEAN = "w,h,kind\n" + BODY
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
ARFF = "% a\n@RELATION t\n@attribute 'w' real\n@attribute h\tREAL\n@attribute kind {a, b}\n@data\n"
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
    "bare units": "w,h,kind\nmm,g,name\n" + BODY,
    "title, names and units": "Survey\nw,h,kind\nmm,mm,text\n" + BODY,
    "wide title": "Survey,spring,site A\n\n" + CLEAN,
    "wide title with no gap": "Survey,spring,site A\n" + CLEAN,
    "spelled units": "w,h,kind\ninches,km/h,text\n" + BODY,
    "questions": "w,h,kind\nHow wide is it?,How high is it?,What is it?\n" + BODY,
    "a note beside the table": CLEAN.replace("7,a", "7,a,,mean of w,0.78"),
    "dated title": "Exported,2024,5\n" + CLEAN,
    "types and roles": ("w,h,kind\nc,c,d\n,,class\n" + BODY).replace(",", "\t"),
    "count line": "5,3\n" + CLEAN,
    "declared delimiter": "sep=;\n" + EUROPEAN,
    "total": CLEAN + "3.125,1205.75,Total\n",
    "hash ids": "#,w,h,kind\n" + each_line("#{n},{0},{1},{2}", BODY),
    "mostly hash ids": "id,w,h,kind\n" + each_line("#{n},{0},{1},{2}", BODY).replace("#2", "2"),
    "some hash ids": "lot,w,h,kind\n" + each_line("A{n},{0},{1},{2}", BODY).replace("A2", "#77"),
    "commented-out row": each_line("{2},{0},{1}", CLEAN) + "#a,9,9\n",
    "wide commas": CLEAN.replace(",", "，"),
    "some wide commas": CLEAN.replace("0,", "0、"),
    "wide spaces": CLEAN.replace(",", "\u3000"),
    "padding tabs": CLEAN.replace(",", "\t").replace("0\t", "0\t\t").replace("7\t", "7\t\t\t"),
    "padded header": CLEAN.replace(",", "\t").replace("w\t", "w\t\t").replace("0\t", "0\t\t"),
    "DOS": CLEAN + "\x1a",
    "ARFF": ARFF + BODY,
    "quoted ARFF": ARFF + each_line("{0}, {1}, '{2}', {{2}} % row {n}", BODY),
    "sparse ARFF": ARFF + "{0 1.5,1 -2.25,2 b}\n{1 1200.5}\n{0 -3.125, 1 7}\n{0 4.75,1 .5,2 'b'}",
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
    "count line": "4,2,a,b\n" + BODY,
    "pandas numbers and a name": "0,1,y\n" + BODY,
    "pandas numbers and an index": ",0,1,0\n" + each_line("{n},{0},{1},{2}", BODY),
    "years and a name": "2019,2020,region\n" + BODY,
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
    assert (opened.skipped, opened.note, opened.settings) == (0, "Opened 4 points.", None)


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
    lines = "2-3, 8-10" if header else "1-2, 7-9"
    assert opened.skipped == 5
    assert opened.note == f"Opened 4 points. Skipped 5 rows with a missing value (lines {lines})."


def test_one_question_suggests_the_class_and_the_pair_that_parts_it(write):
    chance = np.random.default_rng(0)
    noise, turn = chance.normal(size=(300, 3)), chance.uniform(0, 7, 300)
    rows = [  # rings, which no single column or straight line shows
        f"7,{a:.3f},{(n % 3 + 1) * np.cos(t):.3f},{b:.3f},{(n % 3 + 1) * np.sin(t):.3f},"
        f"{'pqr'[n % 3]},{'uv'[int(c > 0)]}\n"
        for n, ((a, b, c), t) in enumerate(zip(noise, turn, strict=True))
    ]
    path = write("still,a,b,c,d,ring,site\n" + "".join(rows))
    with pytest.raises(Unclear, match=r"apart with --label ring --x b --y d$") as caught:
        open_points(path)
    board = open_points(path, caught.value.suggestion).board
    assert (board.axes.names, board.classes, len(board)) == (("b", "d"), ("p", "q", "r"), 300)
    with pytest.raises(Unclear, match=r"--label ring --x d --y b$"):
        open_points(path, Choices(y="b", label="ring"))


def classes_file(count):
    return "".join(f"{n}.5,{n * n % 17}.5,{n % count}\n" for n in range(5 * count - 1))


@pytest.mark.parametrize("count", [3, 10])
def test_up_to_ten_classes_open_whole(write, count):
    opened = open_points(write(classes_file(count)))
    assert opened.board.classes == tuple(map(str, range(count)))
    assert opened.board.labels.tolist() == [n % count for n in range(5 * count - 1)]
    assert (opened.task, opened.warnings) == ("classify", ())


@pytest.mark.parametrize("count", [11, 26])
def test_past_ten_classes_it_asks_which(write, count):
    path = write(classes_file(count))
    with pytest.raises(Unclear, match=f"{count} classes; choose up to 10") as caught:
        open_points(path)
    assert open_points(path, caught.value.suggestion).note.endswith("rows of other classes.")
    one = open_points(path, Choices(classes=("7",)))
    assert (one.board.counts.tolist(), one.task) == ([5, 0], "novelty")


def test_a_class_that_may_be_a_slip_is_named(write):
    assert "'A' (line 6) and 'a'" in open_points(write(CLEAN + "1,1,A\n")).warnings[-1]
    assert (
        "'z' in kind is only on line 14"
        in open_points(write(CLEAN + BODY * 2 + "1,1,z")).warnings[0]
    )


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2\n3,4.5\n5,6.5\n",
        "x;y\n1,5;2\n3;4,5\n5;6,5\n",
        "target,dose\n2,1.5\n4.5,3\n6.5,5\n",
        "2 1:1.5\n4.5 1:3\n6.5 1:5\n",
    ],
)
def test_two_columns_of_numbers_open_for_regression_or_novelty(write, text):
    opened = open_points(write(text))
    assert (opened.board.values.tolist(), opened.task) == (
        [[1.5, 2], [3, 4.5], [5, 6.5]],
        "regress",
    )
    assert open_points(write(text), Choices(task="novelty")).task == "novelty"


def test_tasks_without_classes_lose_no_row_to_a_missing_class(write):
    opened = open_points(write(CLEAN + "1,1,\n"), Choices(task="regress"))
    assert (len(opened.board), opened.board.axes.names) == (5, ("w", "h"))
    with pytest.raises(InputError, match="no column looks like a class"):
        open_points(write("1.5,2.5\n3.5,4.5\n"), Choices(task="classify"))


@pytest.mark.parametrize(("name", "counts"), [("cat", [2, 0]), ("blue", [0, 2])])
def test_one_class_opens(write, name, counts):
    assert open_points(write(f"1.5,2,{name}\n3,4,{name}\n")).board.counts.tolist() == counts


def cloud(values):
    return "".join(f"{x},{y},{'ab'[n % 2]}\n" for n, (x, y) in enumerate(values))


@pytest.mark.parametrize("strays", [["-999,-999"], ["0.5,99"], ["-999,1", "1,9999", "-999,-999"]])
@pytest.mark.parametrize("count", [12, 200])
def test_stray_rows_stay_off_the_field_and_are_named(write, strays, count):
    bulk = cloud(np.random.default_rng(0).normal(size=(count, 2)))
    usual = open_points(write(bulk)).board
    opened = open_points(write("".join(f"{row},a\n" for row in strays[: 1 + count // 100]) + bulk))
    far = len(opened.board) - count
    assert opened.board.far.tolist() == [True] * far + [False] * count
    assert np.allclose(opened.board.points[far:], usual.points)
    assert ("on line 1 lies" if far == 1 else "on lines 1-3 lie") in opened.warnings[0]


def test_long_tails_and_distant_classes_are_not_strays(write):
    for seed in range(10):
        skewed = np.random.default_rng(seed).lognormal(size=(150, 2))
        assert not open_points(write(cloud(skewed))).board.far.any()
    apart = cloud(skewed) + "900,900,c\n901,903,c\n902,901,c\n"
    assert not open_points(write(apart)).board.far.any()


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
    "line 1: 'l' in column 1 is not": "l,2,0\n1.5,2,0\n3,4,1\n5,6,1\n",
    "line 1: '1.5kg' in column 1 is not": "1.5kg,2cm,a\n" + BODY,
    "line 1: '12 mm' in column 1 is not": "12 mm,3 g,b\n" + BODY,
    "line 3: '1.200' in pay may hold": "age;pay;c\n25;950;no\n31;1.200;no\n45;2.400;yes\n",
    "line 3: '1.200' in wage may hold": "age,wage,c\n25,950,no\n31,1.200,no\n45,2.400,yes\n",
    "line 2 has 4 cells, not 3": "age,pay,c\n25,1,950,no\n31,1,200,no\n45,2,400,yes\n",
    "line 2: '1.5 2 a' in w is not": "w,h,kind\n1.5 2 a\n" + BODY,
    "line 6: '1.5;2;a' in w is not": CLEAN + "1.5;2;a\n",
    "line 1: '12 cm' in column 1 is not": "12 cm,3 m,0\n1.5,2,0\n3,4,1\n5,6,1\n",
    "line 7 does not have one value for each of the 3": ARFF + "1,2\n",
    "line 7: '5 1' is not an attribute's": ARFF + "{5 1}\n",
    "a MATLAB file; .* csvwrite": b"MATLAB 5.0 MAT-file" + bytes(200),
    "compressed; unpack": gzip.compress(CLEAN.encode(), mtime=0),
    "not a workbook that can be read": b"\xd0\xcf\x11\xe0" + bytes(600),
    "line 2: 'x' is not LIBSVM": "1 1:2 2:3\n-1 1:2 x\n1 1:3 2:3\n",
    "line 1 has feature 999999": "1 1:2 999999:3\n",
    "needs two columns of numbers": "1.5,a\n3.5,b\n5.5,a\n",
    "no rows of points": "w,h,kind\n",
    "empty": " \n\n",
    "binary": bytes(range(256)),
    "a picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "over 20,000 rows": "1.5,2,a\n" * 20_001,
    "not a saved sandbox": '{"x": [1, 2]}',
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals_name_the_file_the_cause_and_the_line(write, message):
    with pytest.raises(InputError, match=f"^points.csv: .*{message}"):
        open_points(write(REFUSALS[message]))


@pytest.mark.parametrize(
    "form", [*WITH_HEADER.items(), *WITHOUT_HEADER.items()], ids=lambda f: f[0]
)
def test_every_line_is_a_point_the_header_or_reported(write, form):
    source = read_source(write(form[1]))
    table, text = source.table, decoded(source.data, None)[0]
    filled = {n for n, line in enumerate(text.split("\n"), 1) if line.strip(", ")[:1] not in "@"}
    others = filled - {*table.columns[0].lines, *table.passed_over}
    assert len(others) == (table.has_header and "ARFF" not in form[0])
    assert bool(table.passed_over) == any("Passed over line" in line for line in source.warnings)


def test_a_first_row_that_could_be_a_point_or_names_is_never_dropped_unsaid(write):
    fractions = "".join(f"{n}.5,{n}.25,{n % 2}\n" for n in range(6))
    opened = open_points(write("0,1,0\n" + fractions))
    assert len(opened.board) == 6 and "Took line 1 for the names" in opened.warnings[0]
    assert len(open_points(write("0,1,0\n2,3,1\n" + fractions)).board) == 8


def test_empty_cells_between_tabs_are_still_gaps(write):
    for header in ("w\th\tkind\n", ""):
        opened = open_points(write(header + (BODY + "1,,a\n,2,b\n").replace(",", "\t")))
        assert (opened.board.values.tolist(), opened.skipped) == (VALUES, 2)


def test_an_assumed_encoding_is_said_and_can_be_changed(write):
    path = write("x,y,c\n1.5,2,猫\n3,4.5,犬\n".encode("euc_jp"))
    assert "not Unicode, so the encoding" in open_points(path).warnings[0]
    opened = open_points(path, Choices(encoding="euc_jp"))
    assert (opened.board.classes, opened.warnings) == (("犬", "猫"), ())
    for encoding, cause in [
        ("utf-8", "line 3 is not text"),
        ("klingon", "none is"),
        ("hex", "none"),
    ]:
        with pytest.raises(InputError, match=cause):
            open_points(path, Choices(encoding=encoding))


def test_workbooks_open_on_the_first_sheet_of_points_or_the_one_asked_for(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    book.active["A1"] = "Read me first"
    for name, scale in [("Spring", 1), ("Autumn", 2)]:
        sheet = book.create_sheet(name)
        for row in (["Survey"], [], ["w", "h", "kind"]):
            sheet.append([None, *row])
        for (x, y), label in zip(VALUES, LABELS, strict=True):
            sheet.append([None, x * scale, y * scale, label])
        sheet.append([None, None, 1, 0])
    book.save(path := tmp_path / "survey.xlsx")
    opened = open_points(path)
    board = opened.board
    assert (board.values.tolist(), board.axes.names, board.classes) == (
        VALUES,
        ("w", "h"),
        ("0", "1"),
    )
    assert "(line 8)" in opened.note and "sheet 'Spring'" in opened.warnings[0]
    for sheet in ("autumn", "3"):
        assert open_points(path, Choices(sheet=sheet)).board.values[0].tolist() == [3, -4.5]
    with pytest.raises(InputError, match="no sheet 'x'; there are Sheet, Spring, Autumn"):
        open_points(path, Choices(sheet="x"))


def test_a_class_merged_down_its_rows_belongs_to_each(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    for row in [[], ["kind", "w", "h"], *(["a", x, y] for x, y in VALUES), ["b", 1, 2]]:
        book.active.append([None, *row])
    book.active.merge_cells("B3:B6")
    book.save(path := tmp_path / "merged.xlsx")
    assert open_points(path).board.labels.tolist() == [0, 0, 0, 0, 1]


def test_a_sandbox_opens_under_a_comment(write):
    saved = Path(__file__).with_name("sandbox-v1.json").read_bytes()
    assert open_points(write(b"// mine\n" + saved)).settings == open_points(write(saved)).settings


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode())))
    assert open_points(Path("-")).board.values.tolist() == VALUES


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


def open_with_best_guess(path):
    trial = try_reading(read_source(path), Choices())
    if not trial.opened:
        raise InputError(trial.refusal)
    for task in ("classify", "regress"):
        read_to_predict(path, trial.opened.board, task, Choices())
        read_to_test(path, trial.opened, task, Choices())
    return trial.opened.board


def test_any_bytes_give_a_board_or_one_plain_line(write):
    boards = 0
    for data in mutations(seed=0, count=1200):
        try:
            board = open_with_best_guess(write(data))
        except InputError as error:
            assert len(str(error).splitlines()) == 1, data
        else:
            assert np.isfinite(board.points).all() and board.far.mean() < 0.5, data
            boards += 1
    assert boards > 250


@pytest.mark.parametrize("classes", [("赤", "青"), ("女", "男"), ("犬", "猫")])
@pytest.mark.parametrize("rows", [12, 300])
def test_shift_jis_with_no_words_but_its_classes(write, classes, rows):
    text = "x,y,c\n" + "".join(f"{n}.25,{n % 7}.5,{classes[n % 2]}\n" for n in range(rows))
    assert open_points(write(text.encode("cp932"))).board.classes == classes


TREES = "".join(f"{'elm' if n < 5 else 'oak'},{n + 1}.5,{n + 2}.25\n" for n in range(10))
NAMED_TREES = "tree,w,h\n" + TREES
NO_POINTS = {
    "statistics": NAMED_TREES + "Mean,4,4.75\nStd. dev.,1.9,1.9\nMin,1.5,2.25\nMax,6.5,7.25\n",
    "a total on top": "tree,w,h\nTotal,24,28.5\n" + TREES,
    "subtotals": NAMED_TREES.replace("4.25\n", "4.25\nSubtotal,7.5,9.75\n") + "Subtotal,16,19\n",
    "unnamed sums": each_line("{1},{2}", NAMED_TREES) + "\n60,67.5\n",
    "a last word": NAMED_TREES + "END\n",
    "wavelengths": "species,450,550\n" + TREES,
    "R's numbers": "1,2,3\n" + each_line("{1},{2},{0}", TREES).replace("elm", "0"),
    "counts": "10 2 1\n" + each_line("{1} {2} {0}", TREES).replace("elm", "0").replace("oak", "1"),
}


@pytest.mark.parametrize("form", NO_POINTS)
def test_summaries_and_numbered_names_are_never_learned_from(write, form):
    opened = open_points(write(NO_POINTS[form]))
    assert opened.board.values[:, 0].tolist() == [n + 1.5 for n in range(10)]
    assert len(opened.board.classes) == 2 and (opened.warnings or opened.skipped)


def test_a_last_row_that_only_resembles_a_summary_is_a_point(write):
    assert len(open_points(write(NAMED_TREES + "Max,6.5,7.25\n")).board) == 11
    assert len(open_points(write("1,2\n2,4\n3,6\n4,8\n10,20\n")).board) == 5


def test_a_code_for_missing_is_a_stray_however_many_rows_have_it(write):
    board = open_points(write(NAMED_TREES + "elm,-999,-999\noak,9999,3\n" * 4)).board
    assert board.far.tolist() == [False] * 10 + [True] * 8
