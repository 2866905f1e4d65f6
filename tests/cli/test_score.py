import subprocess
import sys

import pytest

from pbem.cli import main

X = "0 10 12 0 3 4 5"


@pytest.fixture(autouse=True)
def no_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "scores"),
    [
        (f"sum-of-squares {X}", "0.00 34.01 48.98 0.00 3.06 5.44 8.50"),
        (f"draw-size --draw 2,3 {X}", "0.00 50.00 50.00 0.00 0.00 0.00 0.00"),
        (f"tribute --concession 3 {X}", "0.00 0.00 100.00 0.00 0.00 0.00 0.00"),
        (
            f"carnage --eliminated 1906,1904 {X}",
            "2000.00 6010.00 7012.00 1000.00 3003.00 4004.00 5005.00",
        ),
        ("carnage 18 16 0 0 0 0 0", "28034.00 0.00 0.00 0.00 0.00 0.00 0.00"),
        ("walker 18,16", "34.00 -32.00"),
        ("walker --stalemate 15 10 5 4", "8.50 8.50 8.50 8.50"),
        ("calhamer --board 72 20 20 32", "0.33 0.33 0.33"),
    ],
)
def test_scores_come_one_a_line(arguments, scores, capsys):
    assert main(["score", "--system", *arguments.split()]) == 0
    assert capsys.readouterr().out.splitlines() == scores.split()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (X, "Give --system, as one of calhamer"),
        (f"--system berch {X}", 'no scoring system "berch"'),
        ("--system tribute", "Give each power's centres"),
        ("--system tribute 3 x", '"x" is not a number of centres'),
        ("--system tribute 3 -4", "-4"),
        ("--system tribute 0 0", "must have a centre"),
        ("--system tribute 17 17 1", "add up to 35"),
        (f"--system carnage {X}", "--eliminated 1904,1905"),
        (f"--system carnage --eliminated 1904 {X}", "a year for each power with 0 centres"),
        (f"--system carnage --eliminated 1904 1906 {X}", "Join years by commas"),
        (f"--system draw-size --draw 1,2 {X}", "power 1, which has no centres"),
        (f"--system draw-size --draw 2,8 {X}", "from 1 to 7"),
        (f"--system draw-size --draw 2 {X}", "two powers or more"),
        (f"--system draw-size --draw 2,3 --concession 3 {X}", "not both"),
        ("--system draw-size --draw 1,2 18 16", "18 centres has won"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause, capsys):
    assert main(["score", *arguments.split()]) != 0
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert cause in line
    assert not printed.out


def test_help_does_not_load_the_scoring_package():
    check = "import sys, pbem.cli; sys.exit('pbem.scoring' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
