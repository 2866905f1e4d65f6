import random

import pytest

from pbem.judge.seats.preferences import deal, read
from tests.world import POWERS, address


@pytest.fixture
def forming(world):
    return world.create("alpha")


def test_only_those_whom_the_host_allows_may_create(world):
    world.run()
    assert "has not allowed" in world.ask("GM", "CREATE alpha")
    world.configure(gms=["g*@example.test"])
    assert "has not allowed" in world.ask("stranger", "CREATE alpha")
    assert "may come one variant" in world.ask("GM", "CREATE alpha ./config.toml")
    for name in ("Great War", "The Great War Again"):
        assert "name is one word" in world.ask("GM", f"CREATE {name}")
    sent = world.send("GM", "create alpha 1898 judge\nSET zone Europe/Paris\nSET nmr sometimes")
    assert sent.one("GM", "welcome").code
    answer = sent.one("GM", "not carried out")
    assert "Times are those of Europe/Paris" in answer and "'hold' or 'ask'" in answer
    assert "as soon as all orders are in" in world.ask("stranger", "RULES alpha")
    assert "already a game" in world.ask("GM", "CREATE Alpha")


def test_a_join_counts_only_once_confirmed_from_its_address(forming):
    request = forming.ask("France", "JOIN alpha France, Italy")
    assert "France, then Italy" in request
    forming.send("stranger", "YES", reply_to=request)
    forming.send("France", "YES", f"Re: {request.subject}")
    assert "0 of 7 have joined" in forming.ask("stranger", "LIST")
    sent = forming.send("France", "Yes please", reply_to=request)
    assert "You have joined" in sent.one("France") and not sent.to("GM")
    assert "1 of 7 has joined. To play, send: JOIN alpha" in forming.ask("stranger", "LIST")
    assert "you have joined" in forming.ask("France", "GAMES")
    forming.confirm("France", "LEAVE alpha")
    assert "0 of 7" in forming.ask("stranger", "LIST alpha")


def test_a_refusal_drops_the_request(forming):
    request = forming.ask("France", "JOIN alpha")
    assert "done nothing" in forming.ask("France", "No, not me", reply_to=request)
    assert "0 of 7" in forming.ask("stranger", "LIST")


def test_a_full_game_starts_with_powers_dealt_by_preference_and_the_draw_recorded(forming):
    forming.gm("PLAYER Turkey turkey@example.test")
    forming.confirm("England", "SIGNON ?alpha secret\nSET PREFERENCE E[FG]*\nSIGNOFF")
    for power in POWERS[1:6]:
        sent = forming.confirm(power, f"JOIN alpha Turkey {power}")
    for power in POWERS:
        assert sent.one(power, "welcome").subject.endswith(f"you are {power}")
    assert "seed" in sent.one("GM", "started") and "given by the GM" in forming.ask("GM", "STATUS")
    assert "no longer forming" in forming.ask("stranger", "JOIN alpha")


def test_uncontested_choices_are_met_and_contests_go_by_lot():
    lists = [read(POWERS, text) for text in ("France, Italy", "FI", "Tur", "", "[EG]", "", "")]
    deals = [deal(POWERS, lists, random.Random(seed)) for seed in range(20)]
    assert all(sorted(each) == sorted(POWERS) and each[2] == "Turkey" for each in deals)
    assert {tuple(each[:2]) for each in deals} == {("France", "Italy"), ("Italy", "France")}
    assert {each[4] for each in deals} == {"England", "Germany"}


def test_a_private_game_is_unlisted_and_needs_its_password(world):
    world.create("hidden", "SET private yes\nSET join_word sesame")
    assert "hidden" not in world.ask("stranger", "LIST")
    for command in ("LIST hidden", "RULES hidden", "JOIN hidden", "OBSERVE hidden"):
        assert "no game of that name" in world.ask("stranger", command)
    assert "have joined" in world.confirm("France", "JOIN hidden sesame France").one("France")


POSITION = """Fall 1905
Units
England: F Nth, A Yor
France: A Par
Centres
England: Edi, Lon, Lvp
France: Par
"""


def test_a_game_in_progress_is_moved_here_by_mail(forming):
    assert "Not done" in forming.ask("GM", "POSITION\nUnits\nEngland: A Nth\nEND")
    seats = "\n".join(f"PLAYER {power} {address(power)}" for power in POWERS[:2])
    sent = forming.gm(f"POSITION\n{POSITION}END\n{seats}")
    assert "Fall 1905" in sent.one("England").subject
    assert forming.units("England") == ["A YOR", "F NTH"]


def test_no_line_of_a_position_is_dropped_in_silence(forming):
    assert '"Our old game" for a title' in forming.ask(
        "GM", f"POSITION\nOur old game\n{POSITION}END"
    )
    assert "Not done" in forming.ask("GM", f"POSITION\nPosition after {POSITION}END")


def test_a_forming_game_can_be_called_off(forming):
    forming.confirm("France", "JOIN alpha")
    assert "has not started" in forming.ask("GM", "PROCESS\nROLLBACK\nEXCUSE France\nSUMMARY")
    assert "called off" in forming.gm("END GAME").one("France")
    assert "no longer forming" in forming.ask("Italy", "JOIN alpha")


def test_an_observer_gets_the_public_results(game):
    game.confirm("stranger", "OBSERVE 1978IM")
    results = game.play(France="A Par-Bur\nPRESS\nHello all\nENDPRESS").one("stranger")
    assert "A Par-Bur" in results and "Hello all" in results and "ROLLBACK" not in results


def test_games_says_what_each_awaits(game):
    game.send("France", "A Par-Bur")
    game.start("second")
    games = game.ask("France", "GAMES", code=None)
    assert "1 of 3 orders on file" in games and "second: you are France" in games
    assert "6 powers have yet to order" in game.ask("GM", "GAMES")


def test_handover_passes_the_game_to_another_gm(game):
    sent = game.gm("HANDOVER standby@example.test")
    assert sent.one("France", "new GM")
    assert "no longer works" in game.ask("GM", "PROCESS")
    assert game.send("standby", "PROCESS", code=sent.one("standby").code).about("results")


def test_set_changes_a_rule_in_play_and_all_are_told(game):
    sent = game.gm("SET nmr = ask\nset last_year 1910\nSET weekdays Mon, Tue")
    assert "waits for the GM" in sent.one("Italy") and "1910" in sent.one("Italy")
    assert "Deadlines fall on Mon or Tue" in game.ask("France", "RULES")
    assert 'no setting "colour"' in game.ask("GM", "SET colour red")
    assert game.meet_deadline().one("GM", "decision")
    assert "Monday" in game.gm("PROCESS").one("France").subject


def test_a_stranger_cannot_get_into_a_private_game_that_has_no_password(world):
    world.start(rules="private = true\nstandbys = true")
    for command in ("STANDBY", "OBSERVE", "JOIN", "LEAVE"):
        hidden, absent = (world.ask("stranger", f"{command} {name}") for name in ("1978IM", "x"))
        assert hidden.text.split("\n")[1:] == absent.text.split("\n")[1:]
    assert not world.send("France", "RESIGN").to("stranger")


def test_a_game_that_was_called_off_wants_no_players(forming):
    forming.gm("END GAME")
    for command in ("LIST", "LIST alpha"):
        answer = forming.ask("stranger", command)
        assert "called off" in answer and "JOIN alpha" not in answer


def test_he_who_fills_the_game_is_told_that_it_has_started(forming):
    forming.gm("\n".join(f"PLAYER {power} {address(power)}" for power in POWERS[1:]))
    answer = forming.confirm(POWERS[0], "JOIN alpha").one(POWERS[0], "you have joined")
    assert "it has now started" in answer and "LEAVE" not in answer
