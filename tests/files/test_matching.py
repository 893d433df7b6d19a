"""Further files, to test on or to predict, in the terms of the training file."""

import numpy as np
import pytest

from game.files.opening import Choices, open_points
from game.files.tables.matching import read_to_predict, read_to_test

TRAINING = "x,y,label\n1,1,a\n2,1.5,a\n5,5,b\n6,4.5,b\n3,3,c\n"
NAN = float("nan")


@pytest.fixture
def trained(write):
    return open_points(write(TRAINING, "train.csv"))


@pytest.mark.parametrize(
    ("text", "xs"),
    [
        ("lot,x,y\nA1,1,1\n#1002,2,1\nA3,3,1\n", [1, 2, 3]),
        ("lot,x,y\n1001,1,1\n#1002,2,1\n1003,3,1\n", [1, 2, 3]),
        ("x,y,label\n1,1,0\n#2,1,0\n3,1,1\n", [1, 3]),
        ("at,x,y\nTotal,10,4\nA,1,1\nB,2,1\nC,3,1\nD,4,1\n", [10, 1, 2, 3, 4]),
        ("My points,,\n,,\n1,1,a\n2,1,a\n", [1, 2]),
        ("2\n1 1\n3 1\n", [1, 3]),
        ("x,y\n,\n2,1\n\n# a note\n,\n4,\n5,1\n", [NAN, 2, NAN, NAN, 5]),
        ("name,x,y\nAnn,,\nBo,2,1\nCy,3,1\n", [NAN, 2, 3]),
        ("x,y,label\n,,a\n2,1,a\n", [NAN, 2]),
        ("x\ty\n1\t1\n\t2\n3\t\n4\t1\n", [1, NAN, NAN, 4]),
        ("x,y\ncm,cm\n1,1\n2,1\n", [1, 2]),
    ],
)
def test_answer_n_is_for_row_n(write, trained, text, xs):
    rows = read_to_predict(write(text), trained.board, "classify", Choices())
    np.testing.assert_allclose(trained.board.axes.from_field(rows.points)[:, 0], xs)


@pytest.mark.parametrize(
    "text", ["x\n1.5\n\n4\n", '1.5\n""\n4\n', "y,x\n,1.5\n2,NA\n9,4\n", "x\n1,5\nNA\n4,0\n"]
)
def test_a_curve_needs_only_x(write, trained, text):
    rows = read_to_predict(write(text), trained.board, "regress", Choices())
    np.testing.assert_allclose(trained.board.axes.from_field(rows.points)[:, 0], [1.5, NAN, 4])


def test_unknown_classes_are_named_and_those_left_out_on_purpose_are_counted(write):
    choices = Choices(classes=("a", "b"))
    trained = open_points(write(TRAINING, "train.csv"), choices)
    path = write("x,y,label\n1,1,a\n5,5,B\n5,5,B\n3,3,c\n")
    rows = read_to_test(path, trained, "classify", choices)
    assert (rows.labels.tolist(), rows.unknown, rows.left_out) == ([0], {"B": 2}, 1)
    assert "never learned: 'B' (2)" in rows.warnings[0]
    assert len(read_to_test(write("x,y\n1,1\n2,2\n"), trained, "novelty", choices).points) == 2


@pytest.mark.parametrize(("text", "point"), [("1 1:8\n", [0, 8]), ("2 0:7\n", [7, 0])])
def test_a_libsvm_feature_that_a_file_never_gives_is_zero(write, text, point):
    trained = open_points(write("1 1:8\n1 0:1 1:9\n2 0:8\n2 0:9 1:1\n", "train"))
    rows = read_to_test(write(text), trained, "classify", Choices())
    np.testing.assert_allclose(trained.board.axes.from_field(rows.points), [point], atol=1e-9)


def test_rows_far_outside_the_training_range_are_counted(write, trained):
    rows = read_to_predict(
        write("x,y\n6.5,5\n600,4\n2,-90\n"), trained.board, "classify", Choices()
    )
    assert rows.far == 2 and rows.warnings[0].endswith("lines 3-4.")


def test_further_files_may_have_more_rows_than_the_field_holds(write, trained):
    rows = read_to_test(write("1.5,2,a\n5,4.5,b\n" * 15_000), trained, "classify", Choices())
    assert np.bincount(rows.labels).tolist() == [15_000, 15_000]
