from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest

from pbem.errors import Mistake
from pbem.scoring.criteria import why_unrated
from pbem.scoring.dragonsteeth import rating_list
from pbem.scoring.importing import read_games
from pbem.scoring.records import Ending, Standby, Unrated, When

SAMPLE = Path(__file__).with_name("games.csv").read_text("utf-8")
HEADER, *ROWS = SAMPLE.splitlines()


def with_column(heading, first_cell, sample=SAMPLE):
    header, first, *rest = sample.splitlines()
    return "\n".join([f"{header},{heading}", f"{first},{first_cell}", *rest])


def points(games):
    return {each.player: each.points for each in rating_list(games, date(2025, 1, 1))}


def test_games_are_read_into_records_that_rate():
    draw, solo = read_games(SAMPLE)
    assert (draw.ending, solo.ending) == (Ending.VOTE, Ending.VICTORY)
    assert draw.seats[4].standbys == (Standby("player-8", When(1905)),)
    expected = ["-7", "77.3", "30.3", "2", "-8", "11.3", "-12", "0"]
    assert points([draw, solo]) == {f"player-{n}": Fraction(p) for n, p in enumerate(expected, 1)}


def test_importing_twice_counts_once_and_a_correction_replaces():
    corrected = read_games(SAMPLE.replace("player-3,9", "player-3,8").replace("2024B", "2024b"))
    assert points(read_games(SAMPLE) + corrected) == points(corrected)


@pytest.mark.parametrize(
    "saved",
    [
        "\n".join([HEADER, *ROWS[7::-1], *ROWS[8:]]),
        "\n".join([HEADER, *ROWS[:9], *(",," + row.split(",", 2)[2] for row in ROWS[9:])]),
        SAMPLE.replace("Centres", "SCs").replace("Country", "POWER").replace("Turkey", "tur"),
        SAMPLE.replace("drew", "3-way draw").replace("survived", "").replace("won", "Solo"),
        SAMPLE.replace("Turkey,player-1", "Turkey,PLAYER-1").replace("Spring 1905", "S'05"),
        SAMPLE.replace("2024-03-25", "3/25/24").replace("2024-11-02", "11/2/24"),
        ("Club results\n\n" + SAMPLE.replace(",", ";").replace(";18;", ";18,0;")).encode("utf-16"),
    ],
)
def test_the_same_games_written_otherwise(saved):
    assert read_games(saved) == read_games(SAMPLE)


@pytest.mark.parametrize(
    ("heading", "cell", "reasons"),
    [
        ("GM", "Player-8", (Unrated.GM_PLAYED,)),
        ("Variant", "Fleet Rome", (Unrated.VARIANT,)),
        ("Variant", "Standard", ()),
        ("Unrated", "face to face", (Unrated.GM_RULING,)),
        ("Unrated", "FALSE", ()),
        ("Last year", "1908", ()),
    ],
)
def test_facts_about_a_game(heading, cell, reasons):
    assert why_unrated(read_games(with_column(heading, cell))[0]) == reasons


@pytest.mark.parametrize(("year", "reasons"), [("1903", (Unrated.EARLY_DRAW,)), ("1904", ())])
def test_an_early_draw(year, reasons):
    early = SAMPLE.replace("1904", "1903").replace("Spring 1905", "Spring 1903")
    assert why_unrated(read_games(with_column("Last year", year, early))[0]) == reasons


def test_resigning_while_losing_is_an_elimination():
    draw, _ = read_games(SAMPLE.replace("resigned", "resigned losing"))
    assert points([draw])["player-5"] == -2


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("player-3,9", "player-3,nine", 'line 11: Centres is "nine"'),
        ("player-3,9", ",9", "line 11: Player is empty"),
        ("player-3,9", "player-3,0", 'line 11: Result "survived" does not go with 0'),
        ("player-3,9", "player-3,12", "line 10: 2024B has 37 centres"),
        ("player-3,9", "player-3,19", 'line 11: Result "survived" does not go with 19'),
        ("9,survived", "9,second", 'line 11: Result is "second"; write one of won'),
        ("9,survived", "9,won", 'line 11: 2024B needs one Result of "won"'),
        ("drew", "survived", 'line 2: 2024A needs one Result of "won"'),
        ("Russia,player-7", "Prussia,player-7", 'line 15: Country is "Prussia"'),
        ("Russia,player-7", "Italy,player-7", "line 15: Italy is also on line 14"),
        (ROWS[-1], "", "line 10: 2024B has no row for Turkey"),
        ("1908", "", "line 16: give the year in which he was eliminated"),
        ("1908", "2008", 'line 16: Year is "2008"'),
        ("1905,6", "1905,", "line 6: give the number of units"),
        ("2024-11-02,Turkey", "2024-11-03,Turkey", "line 16: Date .* on line 10"),
        ("2024-11-02", "02/11/2024", 'Date "02/11/2024" may .* 2024-02-11 or 2024-11-02'),
        ("\n".join(ROWS), "", "no games"),
    ],
)
def test_a_bad_row_is_named(right, wrong, message):
    with pytest.raises(Mistake, match=message):
        read_games(SAMPLE.replace(right, wrong))
