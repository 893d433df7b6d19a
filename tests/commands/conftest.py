import json
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]
PETS = "mass,height,kind\n3,23,cat\n4,25,cat\n3.5,,cat\n4.5,22.5,cat\n8,41,dog\n9.5,52,dog\n"
WIDE = "a,b,c,kind\n1.5,2.5,3.5,p\n2.5,1.5,0.5,q\n3.5,4.5,1.5,r\n4.5,0.5,2.5,p\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pets.csv").write_text(PETS)
    Path("wide.csv").write_text(WIDE)
    Path("one.csv").write_text(PETS.replace("dog", "cat"))


@pytest.fixture
def run(capsys):
    def run(command, status=0):
        assert main(command.split()) == status, capsys.readouterr().err
        return capsys.readouterr()

    return run


@pytest.fixture
def results(run):
    return lambda command: json.loads(run(f"{command} --json").out)
