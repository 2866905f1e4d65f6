"""Draws, concessions, resignations and statements."""

from collections.abc import Sequence

from pbem.errors import Mistake
from pbem.judge import orders, press, seating, standbys, turns, votes
from pbem.judge.call import Call
from pbem.judge.commands.gm_clock import IN_PLAY, table_in
from pbem.judge.commands.registry import Takes, Who, command
from pbem.judge.desk import say
from pbem.judge.table import Table
from pbem.store import people
from pbem.store.games import Parting, Status
from pbem.store.outbox import Kind
from pbem.store.papers import Letter, Proposal
from pbem.store.people import Wish


@command(
    "DRAW [<powers>]",
    Who.PLAYER | Who.GM,
    "Proposes a draw, and votes for it. All are told, but not who proposed it.",
    also=("PROPOSE (?:A )?DRAW [<powers>]", "PROPOSE <powers> DRAW"),
    common_word=True,
)
def draw(call: Call, powers: Sequence[str] = ()) -> None:
    _propose(call, _drawing(call, powers))


@command(
    "CONCEDE TO <power>",
    Who.PLAYER | Who.GM,
    "Proposes that one power be the winner, and votes for that.",
    also=("CONCEDE <power>", "PROPOSE (?:A )?CONCESSION TO <power>"),
)
def concede(call: Call, power: str) -> None:
    _propose(call, _proposal(call, [power]))


@command(
    "VOTE YES [<number>]",
    Who.PLAYER,
    "Votes for the proposal, or the one of that number. Votes are secret.",
    also=("VOTE <number> YES", "I VOTE YES"),
)
def vote_yes(call: Call, number: str = "") -> None:
    chosen = _numbered(call.table, number)
    if len(chosen) > 1:
        raise Mistake(say("votes.which", call.table, chosen))
    _vote(call, chosen[0], yes=True)


@command("VOTE NO [<number>]", Who.PLAYER, "Votes against.", also=("VOTE <number> NO", "I VOTE NO"))
def vote_no(call: Call, number: str = "") -> None:
    for proposal in _numbered(call.table, number):
        _vote(call, proposal, yes=False)


@command("SET DRAW [<powers>]", Who.PLAYER, "", also=("VOTE DRAW [<powers>]",))
def set_draw(call: Call, powers: Sequence[str] = ()) -> None:
    """As on the old judges: a vote that nobody hears of."""
    _vote(call, _drawing(call, powers), yes=True)


@command("SET CONCEDE <power>", Who.PLAYER, "")
def set_concede(call: Call, power: str) -> None:
    _vote(call, _proposal(call, [power]), yes=True)


@command("SET NO(?: )?(?:DRAW|CONCEDE) [<word>]", Who.PLAYER, "")
def set_no_draw(call: Call, word: str = "") -> None:
    votes.refuse_all(table_in(call, *IN_PLAY), call.writer)
    call.tell(say("votes.against_all"), "voted")


@command(
    "RESIGN",
    Who.SEAT,
    "Gives up your seat. Orders on file, or in the same mail, are still played.",
    also=("I RESIGN", "WITHDRAW"),
)
def resign(call: Call) -> None:
    table_in(call, *IN_PLAY)
    call.lastly.append(lambda: _leave_seat(call))  # after any final orders below it


@command(
    "EJECT <power>", Who.GM, "Removes a player and his orders, and seats a standby if there is one."
)
def eject(call: Call, power: str) -> None:
    table = table_in(call, *IN_PLAY)
    if table.roles[power].until:
        raise Mistake(say("gm.already_empty", table, power))
    seating.remove_player(table, power)
    call.tell(say("gm.all_told", _refill(call, power, "record.ejected")), "replaced")


@command(
    "END GAME [<powers>]",
    Who.GM,
    "Ends the game: won by one power, drawn by several, or with no result if you name none.",
    also=("END GAME (?:DRAW|WIN|WON BY|DRAWN BY) <powers>", "TERMINATE"),
)
def end_game(call: Call, powers: Sequence[str] = ()) -> None:
    table = call.table
    if table.game.status is Status.FORMING:
        _call_off(call, table)
        return
    table_in(call, *IN_PLAY)
    _check_alive(table, powers)
    turns.conclude(table, powers, call.arrival.mail.received_at, "record.ended")
    call.tell(say("gm.ended", table), "ended")


@command("END GAME (?:IN A )?DRAW", Who.GM, "")
def end_in_draw(call: Call) -> None:
    end_game(call, call.table.survivors())


@command(
    "STATEMENT",
    Who.PLAYER | Who.GM,
    "Your statement for the end-game report: the lines below it, up to END. "
    "It stays secret until the game is over.",
    takes=Takes.TEXT,
)
def statement(call: Call, below: str) -> None:
    table = call.table
    press.check_length(call, below)
    letter = Letter(game_id=table.game.id, writer=call.writer, text=below, is_statement=True)
    letter.sent_at = call.desk.now
    table.db.add(letter)
    if over := table.game.status is Status.ENDED:
        table.announce("statement", say("results.statement", table, letter), but=[call.writer])
    call.tell(say("results.statement_kept", below, over), "statement")


def _drawing(call: Call, powers: Sequence[str]) -> Proposal:
    table = call.table
    if powers and table.rules.draws == "survivors" and set(powers) != set(table.survivors()):
        raise Mistake(say("votes.all_survivors"))
    return _proposal(call, powers or table.survivors())


def _proposal(call: Call, winners: Sequence[str]) -> Proposal:
    table = table_in(call, *IN_PLAY)
    _check_alive(table, [*winners, *filter(None, [call.writer.seat])])
    return votes.proposal_for(table, winners)


def _check_alive(table: Table, seats: Sequence[str]) -> None:
    if out := [seat for seat in seats if seat not in table.survivors()]:
        raise Mistake(say("votes.out", table, out))


def _propose(call: Call, proposal: Proposal) -> None:
    table = call.table
    if proposal.announced_at is None:
        proposal.number = len(votes.announced(table)) + 1
        proposal.announced_at = call.desk.now
        table.record("record.proposed", proposal)
        table.announce("proposal", say("votes.proposed", table, proposal), but=[call.writer])
    if call.is_gm:
        call.tell(say("gm.all_told", say("votes.proposed", table, proposal)), "proposal")
    else:
        _vote(call, proposal, yes=True)


def _vote(call: Call, proposal: Proposal, *, yes: bool) -> None:
    _check_alive(table_in(call, *IN_PLAY), [call.seat])
    votes.cast(proposal, call.writer, yes=yes)
    call.tell(say("votes.cast", call.table, proposal, yes), "voted")


def _numbered(table: Table, number: str) -> list[Proposal]:
    chosen = [each for each in votes.announced(table) if number in ("", str(each.number))]
    if not chosen:
        raise Mistake(say("votes.none_open", number))
    return chosen


def _leave_seat(call: Call) -> None:
    table, role = call.table, call.writer
    if role.until or table.outcome:
        return
    orders.take_pen(call)
    seating.unseat(table, role, Parting.RELEASED if role.is_standby else Parting.RESIGNED)
    for place in people.enlistments_of(table.db, role.address, table.game):
        place.until = call.desk.now
    if not role.is_standby:
        _refill(call, call.seat, "record.resigned")
    call.tell(say("answers.resigned", table, role), "resigned")


def _refill(call: Call, seat: str, why: str) -> str:
    table = call.table
    text = say("gm.refilled", table, table.record(why, seat), seat, standbys.fill(table, seat))
    table.announce("replaced", text, but=[call.writer, table.roles[seat]])
    return text


def _call_off(call: Call, table: Table) -> None:
    table.game.status = Status.ENDED
    text = table.record("record.called_off")
    for wish in Wish:
        for place in people.enlisted(table.db, table.game, wish):
            place.until = call.desk.now
            table.desk.post(Kind.NOTICE, place.address, say("forming.called_off", table))
    call.tell(say("gm.all_told", text), "ended")
