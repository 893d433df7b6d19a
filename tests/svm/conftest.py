import pytest

from game.svm import compiler


@pytest.fixture(scope="session", autouse=True)
def compiled_code():
    """With SVM_ARCADE_NUMBA=0, the same tests run on numpy alone."""
    compiler.load()
