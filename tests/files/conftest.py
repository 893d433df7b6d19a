import pytest


@pytest.fixture
def write(tmp_path):
    """write(text or bytes) gives the path of a file that holds it."""

    def write(content, name="points.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
