from fractions import Fraction

import pytest

from pbem.errors import Mistake
from pbem.scoring.figures import show
from pbem.scoring.systems import SYSTEMS, Finish, YearsNeeded, dropout_score, system_name

X = Finish((0, 10, 12, 0, 3, 4, 5), {0: 1904, 3: 1906})
Y = Finish((11, 0, 11, 6, 6, 0, 0), {1: 1905, 5: 1905, 6: 1903})


def figures(text):
    return tuple(Fraction(figure) for figure in text.split())


def won(centres, *winners):
    return Finish(centres, winners=frozenset(winners))


@pytest.mark.parametrize(
    ("name", "x", "y"),
    [
        ("draw-size", "0 20 20 0 20 20 20", "25 0 25 25 25 0 0"),
        ("sum-of-squares", "0 34.01 48.98 0 3.06 5.44 8.5", "38.54 0 38.54 11.46 11.46 0 0"),
        ("c-diplo", "1 25 51 1 4 5 13", "38 1 38 10.5 10.5 1 1"),
        ("c-diplo-100", "1 25 51 1 4 5 13", "38 1 38 10.5 10.5 1 1"),
        ("c-diplo-80", "0 24 37 0 3 4 12", "30.5 0 30.5 9.5 9.5 0 0"),
        ("carnage", "1000 6010 7012 2000 3003 4004 5005", "6511 2500 6511 4506 4506 2500 1000"),
        (
            "carnage-dead-tie",
            "1500 6010 7012 1500 3003 4004 5005",
            "6511 2000 6511 4506 4506 2000 2000",
        ),
        (
            "carnage-2023",
            "1000 6010 7612 2000 3003 4004 5005",
            "6511 2500 6511 4506 4506 2500 1000",
        ),
        ("tribute", "0 17.2 49.2 0 10.2 11.2 12.2", "32.5 0 32.5 17.5 17.5 0 0"),
        ("open-tribute", "0 62 120 0 34 38 42", "77 0 77 47 47 0 0"),
    ],
)
def test_modern_systems(name, x, y):
    for game, expected in ((X, x), (Y, y)):
        assert figures(" ".join(map(show, SYSTEMS[name](game)))) == figures(expected)


@pytest.mark.parametrize("centres", [(18, 10, 6, 0, 0, 0, 0), (11, 12, 11, 0, 0, 0, 0)])
def test_a_solo_or_a_concession_takes_all(centres):
    pots = {"calhamer": 1, "c-diplo-80": 80, "open-tribute": 340}
    for name in SYSTEMS.keys() - {"walker", "walker-dipcon-xi"}:
        pot = 28034 if name.startswith("carnage") else pots.get(name, 100)
        assert SYSTEMS[name](won(centres, 0)) == (pot, 0, 0, 0, 0, 0, 0), name


def test_calhamer_points_add_up_exactly():
    games = [won((18, 16), 0), Finish((12, 11, 11)), Finish((9, 9, 8, 8)), won((16, 18), 1)]
    assert sum(SYSTEMS["calhamer"](game)[0] for game in games) == Fraction(19, 12)


@pytest.mark.parametrize(
    ("game", "proposed", "dipcon"),
    [
        (won((18, 16), 0), "34 -32", "34 -16"),
        (Finish((10, 8, 6, 6, 4, 0)), "6.8 6.8 6.8 6.8 6.8 0", "6.8 6.8 6.8 6.8 6.8 0"),
        (won((18, 12, 4, 0), 0), "34 -24 -8 0", "34 -12 -4 0"),
        (Finish((15, 10, 5, 4)), "34 -20 -10 -8", "34 -10 -5 -4"),
        (Finish((15, 13, 3, 3)), "8.5 8.5 8.5 8.5", "8.5 8.5 8.5 8.5"),
        (Finish((15, 10, 5, 4), stalemate=True), "8.5 8.5 8.5 8.5", "8.5 8.5 8.5 8.5"),
        (Finish((13, 10, 10, 1)), "34 -20 -20 -2", "34 -10 -10 -1"),
        (won((12, 9, 9, 4), 0, 1), "8.5 8.5 8.5 8.5", "8.5 8.5 8.5 8.5"),
    ],
)
def test_walker(game, proposed, dipcon):
    assert SYSTEMS["walker"](game) == figures(proposed)
    assert SYSTEMS["walker-dipcon-xi"](game) == figures(dipcon)


def test_a_vote_can_leave_a_survivor_out_of_the_draw():
    assert SYSTEMS["draw-size"](won((14, 14, 6), 0, 1)) == (50, 50, 0)


def test_tribute_is_capped_by_the_survival_share():
    assert SYSTEMS["tribute"](Finish((17, 4, 4, 3, 2, 2, 2)))[:2] == (83, 4)


def test_carnage_needs_years_only_to_part_the_dead():
    assert SYSTEMS["carnage"](Finish((0, 10, 11, 1, 3, 4, 5)))[0] == 1000
    with pytest.raises(YearsNeeded):
        SYSTEMS["carnage"](Finish(X.centres, {0: 1904}))


def test_carnage_has_a_prize_for_every_seat_of_a_larger_board():
    assert SYSTEMS["carnage"](Finish(tuple(range(1, 11)))) == tuple(range(1001, 10011, 1001))


def test_a_dropout_scores_as_eliminated_whatever_his_country_did():
    assert dropout_score(SYSTEMS["carnage"], X, 2, 1905) == 2000
    assert dropout_score(SYSTEMS["c-diplo"], won((17, 9, 4, 4), 0, 1), 0, 1905) == 1
    assert dropout_score(SYSTEMS["c-diplo"], won((18, 16), 0), 0, 1905) == 0


@pytest.mark.parametrize(("centres", "winners"), [((0, 0), ()), ((3, -1), ()), ((3, 0), (1,))])
def test_an_impossible_finish_is_refused(centres, winners):
    with pytest.raises(Mistake):
        won(centres, *winners)


def test_names_are_forgiving():
    assert system_name("OpenTribute") == "open-tribute"
    assert system_name("C-Diplo 80") == "c-diplo-80"
    with pytest.raises(Mistake, match=r'no scoring system "berch".*sum-of-squares'):
        system_name("berch")


def test_halves_round_up():
    shown = [show(each) for each in figures("21.165 0.125 -0.125 -0.001 0 28034 2/3")]
    assert shown == ["21.17", "0.13", "-0.13", "0.00", "0.00", "28034.00", "0.67"]
