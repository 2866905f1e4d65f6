import contextlib
import signal

import pytest

from pbem.diplomacy.phase import Phase
from tests.conquest import orders_for
from tests.live import Live
from tests.servers import real_servers
from tests.shared import records
from tests.world import POWERS


def test_1978im_is_played_through_postfix_and_dovecot_over_tls(tmp_path):
    (record,) = records("demo-1978IM.jsonl")
    with real_servers() as servers, contextlib.closing(Live(tmp_path, servers)) as live:
        assert "came round" in live.pbem("doctor")
        live.new("1978IM")
        judge = live.start_judge()
        codes = {who: live.code(who, "1978IM") for who in (*POWERS, "GM")}
        for step in record["steps"]:
            turn = Phase.parse(step["phase"]).title
            for power in POWERS:
                live.post(
                    power, "\n".join([f"CODE {codes[power]}", *step["orders"][power.upper()]])
                )
            for power in POWERS:
                live.wait_for(power, f"{turn}: .* on file")
            command = "DEADLINE 4 seconds" if turn == "Fall 1901" else "PROCESS"
            live.post("GM", f"CODE {codes['GM']}\n{command}")
            for who in codes:
                live.wait_for(who, f"{turn} results")
            assert live.show("1978IM")["position"]["units"] == step["units"]
        assert "Retreat A Hol to Kie" in live.wait_for("Germany", "Spring 1902 results")

        live.new("wild", England="bounce", France="reject", Germany="defer")
        for power in ("England", "France"):
            live.wait_for("GM", f"{power} cannot be reached")
        judge.send_signal(signal.SIGTERM)
        assert judge.wait(30) == 0
        live.new("cron", France="reject")
        live.pbem("run", "--once")  # whose status is 0 although a recipient is refused
        assert live.code("Italy", "cron")
    log = (tmp_path / "judge.log").read_text()
    assert "stopped" in log and "ERROR" not in log and codes["GM"] not in log


@pytest.mark.parametrize("database", ["sqlite:///pbem.db"])
def test_a_whole_game_is_played_through_the_judge_to_a_win(game):
    for _ in range(80):
        if game.look(lambda table: table.outcome):
            break
        position = game.look(lambda table: table.view().data)
        for power, orders in orders_for(position, "GERMANY").items():
            game.post(power.title(), orders)
        results = game.meet_deadline()
    assert game.look(lambda table: table.outcome.winners) == ("GERMANY",)
    assert len(results.about("results: the game is over")) == 8
    assert "Germany wins" in results.one("Turkey", "results")
    assert "is over" in game.ask("Germany", "A Ber-Kie")
    game.wait(days=30)
    assert not game.run()
