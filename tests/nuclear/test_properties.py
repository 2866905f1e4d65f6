"""Seeded random games: secrets are kept, and the books balance."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from pbem.nuclear.ruleset import with_world, world_of
from pbem.nuclear.world import INCOME
from pbem.ruleset import Audience
from tests.nuclear.games import GAME, play

SEATS = ["Oz", "Narnia", "New Spain", "Utopia"]


def random_mail(chance, world):
    def anyone():
        return chance.choice(list(world.countries))

    def some():
        return chance.choice([1, 2, 3, 5, 10, 20, 200])

    forms = [
        lambda: f"BUILD {some()} {chance.choice(['missiles', 'ABM', 'thirds'])}",
        lambda: f"GIVE {some()} TO {anyone()}",
        lambda: f"GIVE 10 TO {chance.choice(world.minors).name}",
        lambda: f"GIVE {some()} missiles TO {anyone()}",
        lambda: f"SPY {anyone()}, {anyone()}",
        lambda: chance.choice(["SELL", "SELL", "HOLD", "HOLD", "WAR"]),
        lambda: f"FIRE {some()} AT {anyone()}",
        lambda: f"FIRE {some()} AT {chance.choice(SEATS)}",
        lambda: f"{chance.choice(world.minors).name} FIRE {some()} AT {anyone()}",
        lambda: f"BONUS {some()} AT {anyone()}",
        lambda: f"MESSAGE TO {anyone()}\nnumber {chance.random()}\nEND",
    ]
    return "\n".join(chance.choice(forms)() for _ in range(chance.randrange(10)))


def random_game(seed, turns=10):
    chance = random.Random(seed)
    states = [GAME.start(SEATS, {"population": "drawn", "minors": 4}, seed)]
    while len(states) <= turns and (owing := GAME.turn(states[-1]).owing):
        world = world_of(states[-1])
        states.append(play(states[-1], **{seat: random_mail(chance, world) for seat in owing}))
    return states


GAMES = [random_game(seed) for seed in range(12)]
IN_PLAY = [state for states in GAMES for state in states if not GAME.outcome(state)]


def own_orders(state, seat):
    conduct = state["annals"][-1]["conduct"] if state["annals"] else []
    return [step["order"] for each in conduct if each["name"] == seat for step in each["steps"]]


def with_other_secrets(state, seat, chance):
    """A state that differs in all that the rules do not tell this seat. None is the public."""
    world = world_of(state)
    spied = {order["target"] for order in own_orders(state, seat) if order["verb"] == "spy"}

    def other(country, *fields):
        unseen = (*fields, *(() if world.has_seen_battle else ("people",)))
        return replace(country, **{field: chance.randint(1, 60) for field in unseen})

    def player(p):
        arsenal = () if p.name in spied else ("missiles", "antis")
        return p if p.name == seat else other(p, "began_with", "cash", "thirds", *arsenal)

    def told(m):
        own = m.indexes.get(seat, 0)
        above = sum(index > own for index in m.indexes.values())
        level = sum(index == own for index in m.indexes.values())
        if not own or above > (0 if world.is_battle else 1):
            return "nothing"
        return ("tied" if level > 1 else "obeys") if world.is_battle else "first or second"

    def minor(m):
        obeys = told(m) == "obeys"
        m = other(m, "cash", "factories", *(() if obeys else ("missiles",)))
        for _ in range(0 if m.name in spied else 50):
            indexes = {name: n for name in world.survivors if (n := chance.randrange(4))}
            if told(replace(m, indexes=indexes)) == told(m):
                return replace(m, indexes=indexes)
        return m

    players = tuple(player(p) if p.people else p for p in world.players)
    minors = tuple(minor(m) if m.people else m for m in world.minors)
    annals = [{"turn": 0, "is_battle": False, "conduct": []} for _ in state["annals"][:-1]]
    annals += [with_other_deeds(last, seat, chance) for last in state["annals"][-1:]]
    return with_world(state | {"annals": annals}, replace(world, players=players, minors=minors))


def with_other_deeds(record, seat, chance):
    """Of others' orders he learns only of gifts and messages to him, and which countries fired."""

    def kept(name, order):
        if order.get("target") != seat or order["verb"] == "spy":
            return {"verb": "give", "target": name, "amount": chance.randint(1, 9), "good": "cash"}
        shot = order["verb"] in ("fire", "bonus")
        return order | {"amount": chance.randint(1, 99)} if shot else order

    conduct = [
        each
        if each["name"] == seat
        else {
            "name": each["name"],
            "missed": chance.random() < 0.5,
            "steps": [{"order": kept(each["name"], step["order"])} for step in each["steps"]],
        }
        for each in record["conduct"]
    ]
    own = [step["order"]["verb"] for c in conduct if c["name"] == seat for step in c["steps"]]
    return record | {"conduct": conduct} | ({} if "sell" in own else {"price": chance.randrange(9)})


def test_the_random_games_reach_the_cases_that_matter():
    reports = "".join(GAME.view(state, seat).report for state in IN_PLAY for seat in SEATS)
    cases = ["obeys you,", "just as well", "was sold", "no sale", "gave you", "out of the game"]
    assert [case for case in cases if case not in reports] == []


@pytest.mark.parametrize("seat", SEATS)
def test_a_player_sees_no_change_in_what_he_may_not_know(seat):
    chance = random.Random(seat)
    for state in IN_PLAY:
        other = with_other_secrets(state, seat, chance)
        text = random_mail(chance, world_of(state))
        assert other != state
        assert GAME.view(other, seat) == GAME.view(state, seat)
        assert GAME.read(other, seat, None, text) == GAME.read(state, seat, None, text)


def test_the_public_and_the_gm_see_no_change_in_any_secret():
    def seen(state):
        views = [GAME.view(state, viewer) for viewer in Audience]
        return views, GAME.turn(state), GAME.tallies(state), GAME.picture(state, Audience.GM)

    chance = random.Random(0)
    for state in IN_PLAY:
        assert seen(with_other_secrets(state, None, chance)) == seen(state)


def test_the_chronicle_and_export_keep_the_secrets_too():
    chance = random.Random(0)
    for state in IN_PLAY:
        other = with_other_secrets(state, None, chance)
        assert GAME.export([other]) == GAME.export([state])
        assert GAME.chronicle([other | {"annals": state["annals"]}]) == GAME.chronicle([state])


@pytest.mark.parametrize("states", GAMES)
def test_the_books_balance(states):
    def total(world, asset):
        return sum(getattr(country, asset, 0) for country in world.countries.values())

    def thirds(world):
        return total(world, "thirds") + 3 * sum(minor.factories for minor in world.minors)

    worlds = [world_of(state) for state in states]
    for before, after in pairwise(worlds):
        for name, country in after.countries.items():
            assert all(value >= 0 for value in vars(country).values() if isinstance(value, int))
            assert country.people <= before.countries[name].people
        for was, now in zip(before.minors, after.minors, strict=True):
            living = after.survivors if now.people else ()
            assert all(now.indexes.get(name, 0) >= was.indexes.get(name, 0) for name in living)
            assert set(now.indexes) <= set(living)
        assert after.is_battle == bool(after.starters and not before.is_battle)
        if before.is_battle:
            assert total(after, "missiles") <= total(before, "missiles")
            continue
        income = 0 if after.is_battle or after.is_over else INCOME * len(after.survivors)
        assert total(after, "cash") == total(before, "cash") + income
        made = thirds(after) - thirds(before)
        made += sum(total(after, each) - total(before, each) for each in ("missiles", "antis"))
        assert made == total(before, "factories")


def test_every_example_is_legal():
    for state in IN_PLAY:
        for seat in GAME.turn(state).owing:
            reading = GAME.read(state, seat, None, GAME.view(state, seat).example)
            assert (reading.complete, reading.refused) == (True, 0)
