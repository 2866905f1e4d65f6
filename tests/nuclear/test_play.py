"""The rules, from a worked game of three players and from single cases."""

import pytest

from pbem.nuclear.ruleset import world_of
from pbem.nuclear.world import INCOME, Player
from pbem.ruleset import Tally
from tests.nuclear.games import AFTER, GAME, OPENING, changed, country, play

# Players: people, cash before the next income, thirds, missiles, anti-missiles.
# Minors: people, cash, factories, missiles, and the indexes of Nigeria, Egypt and Peru.
WORKED = """
30 75 27 26 10|25 100 24 23 14|28 85 29 23 14|10 20 2 8 40 20 5|10 0 2 6 0 25 0|10 20 1 6 10 0 10
30 50 27 31 14|25 105 24 24 18|28 90 29 35 14|10 50 2 10 70 20 5|10 0 2 8 0 25 0|10 20 1 7 10 0 10
20 50 17 2 0|out|28 90 29 25 6|out|10 0 2 0 0 0 0|10 20 1 7 10 0 10
20 0 17 5 2|out|28 33 29 30 10|out|10 116 2 2 55 0 61|10 21 1 8 10 0 11
out|out|28 33 29 0 5|out|10 116 2 0 0 0 61|10 21 1 0 0 0 11
"""


def row(state):
    world = world_of(state)
    income = 0 if world.is_battle or world.is_over else INCOME

    def cell(c):
        if isinstance(c, Player):
            return c.people, c.cash - income, c.thirds, c.missiles, c.antis
        indexes = (c.indexes.get(player.name, 0) for player in world.players)
        return c.people, c.cash, c.factories, c.missiles, *indexes

    countries = world.countries.values()
    return "|".join(" ".join(map(str, cell(c))) if c.people else "out" for c in countries)


def report(state, seat):
    return GAME.view(state, seat).report


def at_war(**mails):
    return play(OPENING, **({"Nigeria": "WAR"} | mails))


def test_the_worked_game():
    assert [row(state) for state in AFTER[1:]] == WORKED.strip().splitlines()
    assert [GAME.turn(state).kind for state in AFTER[:5]] == [
        *("normal", "normal", "battle", "normal", "battle")
    ]
    assert GAME.outcome(AFTER[4]) is None
    assert GAME.outcome(AFTER[5]).winners == ("Peru",)
    assert GAME.tallies(AFTER[5]) == {
        "Nigeria": Tally(0, 5),
        "Egypt": Tally(0, 3),
        "Peru": Tally(1),
    }


@pytest.mark.parametrize(
    ("turn", "seat", "told"),
    [
        (1, "Nigeria", "Egypt has 23 missiles and 14 anti-missiles."),
        (1, "Nigeria", "Popularity in Chad: Nigeria 40, Egypt 20, Peru 5."),
        (1, "Nigeria", "Popularity in Togo: Nigeria 10, Peru 10."),
        (1, "Nigeria", "first or second in popularity in Chad and Togo."),
        (1, "Egypt", "first or second in popularity in Chad and Mali."),
        (1, "Egypt", "sold for $25."),
        (1, "Egypt", "BUILD 1 missile (in place of anti-missiles over the limit of 4)"),
        (1, "Peru", "first or second in popularity in Togo."),
        (1, "Peru", "Nigeria has 26 missiles and 10 anti-missiles."),
        (2, "Peru", "You sent no orders.\n  BUILD 9 missiles"),
        (2, "Peru", "Egypt gave you 3 missiles."),
        (2, "Peru", "WAR! Nigeria has started it."),
        (2, "Peru", "Togo likes another player just as well as you."),
        (2, "Egypt", "Nigeria has 31 missiles and 14 anti-missiles."),
        (2, "Egypt", "Mali obeys you, and has 8 missiles."),
        (2, "Nigeria", "Chad obeys you, and has 10 missiles."),
        (3, "Nigeria", "\nEgypt fired at you."),
        (3, "Peru", "\nMali fired at you."),
        (3, "Peru", "Players: Nigeria 20, Peru 28."),
        (3, "Egypt", "you are out of the game."),
        (4, "Nigeria", "GIVE $55 TO Mali (cut from 60"),
        (5, "Egypt", "Nigeria: 30, 20, out"),
        (5, "Egypt", "GIVE $61 TO Mali"),
    ],
)
def test_what_the_worked_game_tells(turn, seat, told):
    assert told in report(AFTER[turn], seat)


def test_only_a_starters_own_missiles_earn_surprise():
    after = play(AFTER[2], Nigeria="FIRE 3 Peru; Chad FIRE 10 Egypt", Peru="FIRE 1 Mali")
    assert country(after, "Peru").antis == 14 - 3 - 3
    assert country(after, "Mali").people == 9


def test_surprise_may_be_aimed_and_the_rest_follows_the_first_of_the_largest_salvoes():
    after = play(AFTER[2], Nigeria="BONUS 2 Togo; FIRE 4 Peru, 4 Egypt")
    assert country(after, "Togo").people == 8
    assert (country(after, "Peru").antis, country(after, "Egypt").antis) == (14 - 7, 18 - 4)


def test_there_is_no_surprise_in_a_later_battle():
    assert GAME.read(AFTER[4], "Nigeria", None, "FIRE 1 Peru; BONUS 1 Peru").refused == 1


def test_a_silent_starter_fires_one_at_the_next_player():
    after = play(play(OPENING, Peru="WAR"))
    assert (country(after, "Peru").missiles, country(after, "Nigeria").antis) == (28, 8)


def test_all_who_declare_together_are_starters():
    assert world_of(at_war(Peru="DECLARE WAR")).starters == ("Nigeria", "Peru")


def test_a_declaration_needs_a_missile_at_the_end_of_the_turn():
    disarm = "BUILD 3 factories; GIVE 20 missiles Chad; WAR"
    assert "is void unless" in GAME.read(OPENING, "Nigeria", None, disarm).listing
    peace = play(OPENING, Nigeria=disarm)
    assert GAME.turn(peace).kind == "normal"
    assert "void: no missile" in report(peace, "Nigeria")
    assert GAME.turn(play(OPENING, Nigeria=disarm, Peru="G 1M Nigeria")).kind == "battle"


@pytest.mark.parametrize(
    ("bids", "sellers", "price", "factories"),
    [
        ((45, 25, 20), ["Nigeria"], 45, [2, 1, 1]),
        ((45, 25, 20), ["Nigeria", "Egypt", "Peru"], 20, [2, 2, 2]),
        ((45, 0, 0), ["Nigeria", "Egypt"], 0, [1, 1, 1]),
        ((5, 30, 30), ["Nigeria"], 30, [1, 2, 1]),
    ],
)
def test_the_auction(bids, sellers, price, factories):
    state = OPENING
    for minor, bid in zip(["Chad", "Mali", "Togo"], bids, strict=True):
        state = changed(state, minor, cash=bid)
    after = play(state, **dict.fromkeys(sellers, "SELL"))
    nigeria = country(after, "Nigeria")
    assert (nigeria.cash, nigeria.thirds) == (100 + price + INCOME, 24 if price else 27)
    assert [minor.factories for minor in world_of(after).minors] == factories
    assert ("no sale" in report(after, "Nigeria")) == (price == 0)


def test_one_hit_stops_a_factory():
    world = world_of(play(at_war(), Egypt="FIRE 11 AT Peru"))
    peru = world.survivors["Peru"]
    assert (peru.thirds, peru.factories, world.anti_cap(peru)) == (26, 8, 4)


def test_round_up_allows_a_fifth_anti_missile():
    generous = GAME.with_options(OPENING, OPENING["options"] | {"round_up": "yes"})
    assert country(play(generous, Peru="BUILD 9 ABM"), "Peru").antis == 15
    assert country(play(OPENING, Peru="BUILD 9 ABM"), "Peru").antis == 14


def test_nothing_built_or_received_can_be_passed_on():
    after = play(OPENING, Peru="BUILD 9M; GIVE 29 missiles Chad", Egypt="GIVE 5 missiles Peru")
    assert (country(after, "Peru").missiles, country(after, "Chad").indexes) == (14, {"Peru": 200})


def test_nobody_wins_if_the_last_players_die_together():
    state = play(play(GAME.start(["Oz", "Narnia"], {"population": 25}, 1), Oz="WAR"))
    state = play(state)
    for name in ("Oz", "Narnia"):
        state = changed(state, name, missiles=35, antis=10)
    end = play(state, Oz="FIRE 35 Narnia", Narnia="FIRE 35 Oz")
    assert GAME.outcome(end).winners == ()
    assert "nobody wins" in GAME.outcome(end).summary


@pytest.mark.parametrize(("minors", "winners"), [(0, ("Oz", "Narnia")), (1, None)])
def test_it_is_a_draw_when_nobody_can_fire_again(minors, winners):
    state = play(GAME.start(["Oz", "Narnia"], {"minors": minors}, 1), Oz="WAR")
    for name in ("Oz", "Narnia"):
        state = changed(state, name, thirds=5)
    assert world_of(play(state, Oz="FIRE ALL Narnia", Narnia="FIRE ALL Oz")).winners == winners


def test_a_message_comes_with_the_next_report_as_it_was_written():
    after = play(AFTER[2], Nigeria="Diplomatic message from Peru to Egypt\n{{ 7 * 7 }} <b>\nEND")
    assert "MESSAGE FROM Nigeria\n\n  | {{ 7 * 7 }} <b>\n" in report(after, "Egypt")
    assert "<b>" not in report(after, "Peru")
