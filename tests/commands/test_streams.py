"""Standard input and output, pipes and encodings, in a real process."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import cli
from game.files.opening import open_points
from tests.commands.conftest import PETS, ROOT

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")


def command(words, environment=(), **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | dict(environment)
    return subprocess.run(
        [sys.executable, "-m", "game", *words.split()], env=environment, **streams
    )


def test_a_pipeline_speaks_utf8_whatever_the_system_prefers():
    table, western = PETS.replace("dog", "犬").encode(), {"PYTHONIOENCODING": "cp1252"}
    saved = command("learn - --save -", western, input=table)
    assert "犬 (blue)" in saved.stderr.decode()
    answers = command("predict - pets.csv", western, input=saved.stdout)
    assert answers.stdout.decode().split() == ["cat", "cat", "NA", "cat", "犬", "犬"]


@posix
def test_a_file_that_the_shell_opened_is_added_to():
    for name in ("log", "other"):
        Path(name).write_text("precious\n")
    with Path("log").open("a") as log, Path("other").open("a") as other:
        flags = f"--export-csv /dev/stdout --export-libsvm-data /dev/fd/{other.fileno()}"
        done = command(f"learn pets.csv {flags}", stdout=log, pass_fds=[other.fileno()])
    assert b"Support vectors" in done.stderr
    assert Path("log").read_text().startswith('precious\n"mass"')
    assert Path("log").read_text().endswith('"dog"\n')
    assert Path("other").read_text().startswith("precious\n-1 1:3.0")


@posix
def test_a_named_pipe_and_the_null_device_take_results(run):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    run("learn pets.csv --save pipe --export-csv /dev/null --export-sklearn /dev/null")
    Path("got").write_bytes(os.read(reader, 10_000))
    os.close(reader)
    assert len(open_points(Path("got")).board) == 5 and Path("pipe").is_fifo()


def test_the_file_on_standard_input_is_not_overwritten():
    with Path("pets.csv").open() as table:
        done = command("learn - --export-csv pets.csv", stdin=table)
    assert (done.returncode, Path("pets.csv").read_text()) == (2, PETS)


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = command("learn pets.csv", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("system", "status"), [("win32", 141), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(run, monkeypatch, system, status):
    def write(argv):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(cli, "_run", write)
    monkeypatch.setattr(cli, "_drop_output", lambda: None)
    monkeypatch.setattr(sys, "platform", system)
    assert bool(run("learn", status).err) == (status == 2)
