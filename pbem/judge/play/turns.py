"""Playing a turn, ending a game, and taking a turn back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from pbem.errors import Mistake
from pbem.judge import buttons, hooks, pictures
from pbem.judge.open_game import OpenGame
from pbem.judge.orders import advance, computer, submit
from pbem.judge.play import corrections, endgame, misses, standbys, votes
from pbem.judge.seats import teams
from pbem.judge.transaction import close_mail, say
from pbem.ruleset import Clocked, Filing, MissRules, Reading, State
from pbem.store import enclosures, games, outbox, people, submissions
from pbem.store.games import Adjudication, Role, Status, Turn
from pbem.store.outbox import MailKind, SendStatus
from pbem.store.people import Wish
from pbem.store.submissions import Letter, Submission, SubmissionStatus
from pbem.text import marks

_PROMPTS = (MailKind.REMINDER, MailKind.QUESTION)  # of no use once their turn is not the open one


@dataclass
class News:
    """All that the results tell beside the game's own report."""

    played: Turn
    corrected: bool
    has_report: bool = True
    missing: Sequence[str] = ()
    blameless: bool = False  # the mailbox was down, and orders may be on their way
    excuses: Mapping[str, misses.Excuse] = field(default_factory=dict)
    all_missed: bool = False
    empty_seats: Sequence[str] = ()
    unfiled: Mapping[str, Sequence[Submission]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # for everyone
    left_on_file: Mapping[str, str] = field(default_factory=dict)
    press: Sequence[Letter] = ()
    summary: dict[bool, str] = field(default_factory=dict)  # by whether the reader took part
    correction: corrections.Correction | None = None


def play(game: OpenGame, closed_at: datetime, *, blameless: bool = False) -> None:
    """Adjudicate with what is on file, open the next turn, and queue everyone's results."""
    if game.tx.rereading:  # only the GM knows whether it came to that the first time
        game.row.status, game.row.paused_at = Status.PAUSED, game.tx.now
        game.turn.closed_at = game.turn.closed_at or closed_at
        return
    if proposal := votes.carried(game, closed_at):
        conclude(game, proposal.winners, closed_at, "record.voted")
        return
    news = _news(game)
    filings, stand_ins = filings_to_play(game)
    if isinstance(game.ruleset, Clocked):
        state = game.ruleset.resolve_timed(game.state, filings, time_left(game, closed_at))
    else:
        state = game.ruleset.resolve(game.state, filings)
    # A turn that goes on, as when a Winter is separated from it, has not been missed yet.
    same_turn = game.turn_info.goes_on_in(game.ruleset.turn(state))
    goes_on = same_turn and not game.ruleset.outcome(state)
    news.missing = [] if goes_on or submit.ends_turn(game) else game.missing()
    news.blameless = blameless
    news.all_missed = len(news.missing) > 1 and news.missing == game.awaited()
    news.unfiled = {seat: held for seat in news.missing if (held := submit.held_for(game, seat))}
    if votes.announced(game):
        news.notes.append(say("votes.lapsed"))
    if neutral := [seat for seat in news.missing if seat in filings and seat not in stand_ins]:
        news.notes.append(game.record("record.neutral", neutral))
    news.excuses = misses.charge(game, news.missing, closed_at, unheard=blameless)
    if not (blameless or goes_on):
        taken = standbys.settle(game, stand_ins, excused=news.excuses)
        news.notes += [game.record("record.took_over", seat) for seat in taken]

    _open_next(game, state, closed_at, filings)
    game.record("record.played", news.played, news.missing, news.corrected)
    if not game.outcome and not blameless:
        absent = [seat for seat in news.missing if seat not in (*stand_ins, *news.excuses)]
        if called := standbys.call_for(game, news.played, absent):
            news.notes.append(say("results.standbys_called", game, called))
        if fallen := [seat for seat in absent if game.in_disorder(seat)]:
            news.notes.append(game.record("record.disorder", fallen))
    if standing_in := computer.stands_in_for(game):
        news.notes.append(say("computer.standing_in", game, standing_in))
    _publish(game, news)


def filings_to_play(game: OpenGame) -> tuple[dict[str, Filing], list[str]]:
    """What the turn would be played with now, and the seats for which a standby has ordered."""
    stand_ins, own = standbys.orders_to_use(game), game.ruleset
    filings = {seat: on_file for seat in game.seats if (on_file := game.filing(seat))}
    if game.rules.first_turn == "neutral" and not game.last_played and isinstance(own, MissRules):
        for seat in game.missing():
            if neutral := game.try_out(seat, own.neutral_orders(game.state, seat)).filing:
                filings[seat] = neutral
    return filings | computer.stand_in_filings(game) | stand_ins, list(stand_ins)


def time_left(game: OpenGame, at: datetime) -> timedelta:
    row = game.row
    return (row.deadline or at) - min(at, row.paused_at or at)


def conclude(game: OpenGame, winners: Sequence[str], at: datetime, how: str, *args: object) -> None:
    """End the game without playing the open turn."""
    news = _news(game)
    news.has_report = False
    _open_next(game, game.ruleset.conclude(game.state, winners), at, None)
    news.notes.append(game.record(how, *args))
    _publish(game, news)


def rule(game: OpenGame, ruling: str, at: datetime) -> None:
    """Close the open turn with the GM's ruling, in a game that takes one."""
    if not isinstance(game.ruleset, Clocked):
        raise Mistake(f"A game of {game.ruleset.title} takes no rulings.")
    news = _news(game)
    _open_next(game, game.ruleset.rule(game.state, ruling, time_left(game, at)), at, None)
    game.record("record.ruled", news.played)
    _publish(game, news)


def roll_back(game: OpenGame, reason: str = "", *, quietly: bool = False) -> None:
    """Return to the turn last played, with its orders on file, and hold it for the GM."""
    db, row, now, undone, again = game.db, game.row, game.tx.now, game.turn, game.last_played
    assert again is not None
    undone.voided_at, undone.void_reason = now, reason or None
    for miss in games.misses_in(db, again):
        miss.voided_at = miss.voided_at or now
    was_played = game.was_played
    set_aside = {
        role: game.on_file(role.seat, role.is_standby).orders for role in game.everyone if role.seat
    }
    for held in game.held(turn=undone):
        held.standing = SubmissionStatus.SPENT
    for proposal in submissions.proposals(db, again):
        proposal.votes, proposal.announced_at = {}, None  # or it would end the game once more
    _withdraw(game, undone, MailKind.RESULTS, MailKind.BULLETIN, MailKind.ECHO, *_PROMPTS)

    game.reload()
    standbys.undo(game, undone)
    submit.offer_as_late(game, undone)
    row.status, row.deadline = Status.ROLLED_BACK, again.closed_at
    row.remind_at = row.ready_at = row.paused_at = row.unannounced_since = None
    for role in game.everyone:
        if role.seat and not quietly:
            told = undone, set_aside.get(role), was_played
            game.hold_back(game.post(MailKind.NOTICE, role, "mails.rollback", *told))


def _news(game: OpenGame) -> News:
    return News(
        game.turn,
        corrected=any(each.filings is not None for each in games.adjudications(game.db, game.turn)),
        notes=[say("restore.again", game)] if game.awaits_replay else [],
    )


def _open_next(
    game: OpenGame, state: State, closed_at: datetime, filings: dict[str, Filing] | None
) -> None:
    db, row, now, played = game.db, game.row, game.tx.now, game.turn
    was_paused = row.status is Status.PAUSED and not game.awaits_replay
    played.closed_at = played.closed_at or closed_at
    played.due_at = played.due_at or row.deadline
    _withdraw(game, played, *_PROMPTS)
    game.add_turn(state)
    db.add(Adjudication(turn_id=played.id, next_turn_id=game.turn.id, filings=filings, at=now))
    if game.outcome:
        row.status = Status.ENDED
        row.deadline = row.remind_at = row.ready_at = None
    else:
        # Where players set off turns themselves, that must not end the GM's pause.
        paused = was_paused and game.turn_info.runs_on_receipt
        game.run_until()
        row.unannounced_since = now
        if paused:
            row.status, row.paused_at, row.unannounced_since = Status.PAUSED, now, None


def _publish(game: OpenGame, news: News) -> None:
    news.press = submissions.public_press(game.db, game.row, news.played)
    for letter in news.press:
        letter.printed_in = news.played.id
    if game.outcome:
        news.notes += [text for hook in hooks.SEQUELS for text in hook(game.tx, game.row)]
        news.summary = {own: endgame.summary(game, for_players=own) for own in (True, False)}
    else:
        news.empty_seats = game.empty_seats()
        news.left_on_file = advance.file_those_due(game)
        if game.is_minor() and not game.awaited() and not game.standbys:
            game.row.ready_at = game.tx.now
    if news.corrected and (correction := corrections.make(game, news.played)):
        news.correction, left_on_file = correction, dict(news.left_on_file)
        for seat, told in correction.orders.items():
            left_on_file[seat] = marks.joined([left_on_file.get(seat), told])
        news.left_on_file = left_on_file
    filed = game.filed(turn=news.played)
    files = enclosures.files_from(game.db, [each.mail_id for each in filed if each.mail_id])
    if game.commanders and game.was_played:
        news.notes += teams.credits(game, filed)
    for role in game.everyone:
        picture = pictures.of_turn(game, game.turn, role)
        left = None
        if role.seat and role.seat in news.left_on_file:
            left = game.on_file(role.seat, role.is_standby)
        post = game.post(MailKind.RESULTS, role, "results.mail", news, picture, left)
        post.enclosures = [picture.id, *files, *game.calendar()]
        post.short_body = _without_press(game, role, news, left)
        if role.seat in news.left_on_file:
            post.asks_about = submit.to_ask_about(game, role)
        buttons.offer_sheet(game, post, role, left.filing if left else None)
        buttons.offer_answers(game.tx, post)
    if observers := people.enlisted(game.db, game.row, Wish.OBSERVE):
        picture = pictures.of_turn(game, game.turn)
        mail = say("results.mail", game, None, news, picture)
        short_body = _without_press(game, None, news, None)
        for observer in observers:
            post = game.tx.post(MailKind.BULLETIN, observer.address, mail, turn_id=game.turn.id)
            post.enclosures, post.list_name, post.short_body = [picture.id], game.name, short_body


def _without_press(
    game: OpenGame, role: Role | None, news: News, left: Reading | None
) -> str | None:
    """The results as they go if a server finds them too big."""
    if not news.press:
        return None
    short = replace(news, press=(), notes=[*news.notes, say("fairness.shortened", press=True)])
    return say("results.mail", game, role, short, None, left).partition("\n")[2].strip("\n") + "\n"


def _withdraw(game: OpenGame, turn: Turn, *kinds: MailKind) -> None:
    """Void unsent mail that is out of date."""
    for post in outbox.of_turn(game.db, turn, kinds, SendStatus.QUEUED):
        close_mail(post, SendStatus.VOID)
