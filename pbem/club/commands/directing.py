"""The director runs a tournament, from its opening to its awards."""

import re
import secrets
from dataclasses import replace
from functools import partial

from pbem.club import entries, knockout, rounds, seated
from pbem.club.accounts import terms
from pbem.club.commands.entering import DETAILS, bracket_of, form
from pbem.club.entries import Form
from pbem.club.results import Scores
from pbem.errors import Mistake
from pbem.judge import houserules, limits
from pbem.judge.commands.common import as_setting, founder, variant_and_rules
from pbem.judge.commands.registry import Who, command, describe
from pbem.judge.houserules import Settings
from pbem.judge.open_game import OpenGame
from pbem.judge.request.call import Call
from pbem.judge.seats import seating
from pbem.judge.transaction import say
from pbem.ruleset import Duel
from pbem.scoring.systems import system_name
from pbem.store import club, games, people
from pbem.store.club import Tournament
from pbem.store.games import RoleKind
from pbem.store.outbox import MailKind

_ROUNDS, _SCORING, _LAST_YEAR = 3, "sum-of-squares", 1908
_MOST_ROUNDS = 7  # or somebody would have to play a country twice
_LONGEST_NAME = 20  # which leaves room in a game's name for the round and the board


@command(
    "CREATE TOURNAMENT <name> [<variant>] [<rules>]",
    Who.ANYONE,
    "Opens a tournament for entries, with you as its director, if the host allows you to. "
    'It is of Diplomacy or, with the variant "match", a knockout of matches.',
    leads=True,
)
def create(call: Call, name: str, variant: str = "", rules: str = "") -> None:
    tx, sender = call.tx, founder(call)
    his = [
        tournament
        for tournament in club.tournaments(tx.db)
        if tournament.director.address == sender
    ]
    if (
        sum(not (tournament.rounds or tournament.ended_at) for tournament in his)
        >= limits.GAMES_FORMING
    ):
        raise Mistake(say("club:directing.too_many", limits.GAMES_FORMING))
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]*", name) or len(name) > _LONGEST_NAME:
        raise Mistake(say("club:directing.bad_name", _LONGEST_NAME))
    if club.tournament_named(tx.db, name) or games.game_named(tx.db, name):
        raise Mistake(say("club:directing.name_taken"))
    variant, rules = variant_and_rules(tx.rulesets.names(), variant, rules) or ("", "")
    ruleset = rounds.ruleset(tx, variant)
    if not (variant == seated.STANDARD or isinstance(ruleset, Duel)):
        raise Mistake(say("club:directing.bad_rules", houserules.shipped()))
    settings = houserules.load(rules, ruleset)
    director = seating.appoint(tx, RoleKind.DIRECTOR, seating.usable_address(tx, sender))
    tournament = Tournament(name=name, key=name.lower(), director=director)
    tournament.length, tournament.scoring = _ROUNDS, _SCORING
    if isinstance(ruleset, Duel):
        tournament.variant, tournament.round_days = variant, knockout.ROUND_DAYS
        tournament.rules = settings.rules | {"standbys": False, "anonymous": False}
        tournament.options = {**settings.options, **ruleset.knockout_options}
    else:
        tournament.rules = settings.rules | {"standbys": True}
        tournament.options = settings.options | {"last_year": _LAST_YEAR}
    tx.db.add(tournament)
    call.state.deferred.append(lambda: _welcome(call, tournament))  # after any SET below it
    call.tell(say("club:directing.created", tournament), "club:headlines.created", tournament)
    call.state.sets = partial(_set, call, tournament)
    call.state.stopped_by = "CREATE TOURNAMENT"  # the rest would go to whatever his code is for


def _welcome(call: Call, tournament: Tournament) -> None:
    tx, director = call.tx, tournament.director
    code = seating.issue_code(tx, director)
    welcome = say("club:mails.welcome", tournament, code, terms(tournament), tx.address)
    tx.post(MailKind.WELCOME, director.address, welcome, role_id=director.id)


@command(
    "STATUS",
    Who.DIRECTOR,
    "Shows the entries, the games and the secret scores.",
    basic=True,
    only_shows=True,
)
def status(call: Call) -> None:
    tx, tournament = call.tx, _his(call)
    opened = [OpenGame(tx, game.id, lock=False) for game in entries.games_in_play(tournament)]
    scores, drawn = Scores(tx, tournament), bracket_of(tx, tournament)
    text = say("club:directing.status", tournament, terms(tournament), scores, opened, drawn)
    call.tell(text, "club:headlines.tournament", tournament)


@command(
    "SET <setting> <value>",
    Who.DIRECTOR,
    'Changes "rounds", "scoring", or a house rule for the games to come, such as "last_year".',
    also=(r"SET <setting>\s*=\s*<value>", "SET <setting> TO <value>"),
    basic=True,
)
def set_term(call: Call, setting: str, value: str) -> None:
    if call.state.sets:
        call.state.sets(setting, value)
    else:
        _set(call, _unfinished(call), setting, value)


def _set(call: Call, tournament: Tournament, setting: str, value: str) -> None:
    setting, value = as_setting(setting, value)
    if tournament.is_knockout and setting in knockout.OWN_SETTINGS:
        knockout.change(call.tx, tournament, setting, value)
    elif setting == "rounds":
        least = max(1, len(tournament.rounds))
        if value not in map(str, range(least, _MOST_ROUNDS + 1)):
            raise Mistake(say("club:directing.bad_rounds", least, _MOST_ROUNDS))
        tournament.length = int(value)
    elif setting == "scoring":
        if tournament.rounds:
            raise Mistake(say("club:directing.scoring_stays"))
        tournament.scoring = system_name(value)
    else:
        old = Settings(tournament.rules, tournament.options)
        new = houserules.changed(old, rounds.ruleset(call.tx, tournament.variant), setting, value)
        if tournament.rounds and tournament.rules["anonymous"] and not new.rules["anonymous"]:
            raise Mistake(say("club:directing.stays_anonymous"))
        tournament.rules, tournament.options = new.rules, new.options
    headline = "" if call.state.sets else "club:headlines.changed"
    call.tell(say("club:directing.set", tournament, setting, value), headline, tournament)


@command(
    f"ADD ENTRANT <address> {DETAILS}",
    Who.DIRECTOR,
    "Enters someone, or corrects his entry. He is told.",
    basic=True,
)
def add_entrant(call: Call, address: str, **details: str) -> None:
    _add(call, form(address, standby=False, **details))


@command(f"ADD STANDBY <address> {DETAILS}", Who.DIRECTOR, "Adds a standby. He is told.")
def add_standby(call: Call, address: str, **details: str) -> None:
    _add(call, form(address, standby=True, **details))


@command(
    "REMOVE ENTRANT <address>",
    Who.DIRECTOR,
    "Keeps an entrant or a standby out of the rounds still to be drawn. He is told.",
    also=("REMOVE STANDBY <address>",),
)
def remove(call: Call, address: str) -> None:
    tx, tournament = call.tx, _unfinished(call)
    entry = entries.entry_of(tournament, people.person_at(tx.db, address))
    if entry is None or entry.withdrawn_at:
        raise Mistake(say("club:entries.not_in", tournament))
    entries.withdraw(tx, tournament, entry)
    tx.post(MailKind.NOTICE, entry.address, say("club:mails.removed", tournament))
    call.tell(
        say("club:directing.removed", tournament, entry), "club:headlines.withdrawn", tournament
    )


@command(
    "START ROUND [SEED <number>]",
    Who.DIRECTOR,
    "Draws the boards of the next round and starts its games, with you as their GM.",
    also=("START (?:THE )?NEXT ROUND",),
    basic=True,
    leads=True,
    final=True,
)
def start_round(call: Call, number: str = "") -> None:
    tournament = _between_rounds(call, _unfinished(call))
    if len(tournament.rounds) >= tournament.length:
        raise Mistake(say("club:directing.no_more_rounds", tournament))
    if not re.fullmatch(r"[0-9]{0,9}", number):
        raise Mistake(say("club:directing.bad_seed"))
    round = rounds.start_next(call.tx, tournament, int(number or secrets.randbelow(10**9)))
    text = say("club:directing.drawn", tournament, round, bracket_of(call.tx, tournament))
    call.tell(text, "club:headlines.drawn", tournament)


describe(
    "PRESS TO ALL",
    Who.DIRECTOR,
    "Sends the lines below it, up to ENDPRESS, to every entrant and standby.",
    basic=True,
)


@command(
    "BOARD <boards>",
    Who.DIRECTOR,
    "Makes you the GM of those boards for the lines below it, such as EXTEND 2 days. Give numbers "
    "in this round or games' names, or write ALL BOARDS.",
    also=("BOARDS <boards>", "ALL BOARDS", "(?-i:GAME) <boards>"),
    basic=True,
    leads=True,
)
def board(call: Call, boards: str = "") -> None:
    """Only a wrong one gets here: the judge has cut the mail at the others."""
    raise Mistake(say("club:directing.no_such_board", _his(call)))


@command(
    "STALEMATE <game>",
    Who.DIRECTOR,
    "Notes that a game's leader was stopped, which denies him Walker's win with 13 centres. "
    "NO STALEMATE takes that back.",
)
def stalemate(call: Call, game: OpenGame, stopped: bool = True) -> None:
    tournament = _his(call)
    boards = (board for round in tournament.rounds for board in round.boards)
    if (board := next((each for each in boards if each.game is game.row), None)) is None:
        raise Mistake(say("club:directing.not_his_game", tournament))
    board.stalemate = stopped
    call.tell(say("club:directing.stalemate", board), "club:headlines.changed", tournament)


@command("NO STALEMATE <game>", Who.DIRECTOR, "")
def no_stalemate(call: Call, game: OpenGame) -> None:
    stalemate(call, game, stopped=False)


@command(
    "AWARDS",
    Who.DIRECTOR,
    "After the last round, sends everyone the scores and the awards, and makes them public.",
    basic=True,
    common_word=True,
    final=True,
)
def awards(call: Call) -> None:
    tx, tournament = call.tx, _between_rounds(call, _his(call))
    if tournament.is_knockout:
        if not tournament.ended_at:
            raise Mistake(say("club:knockout.unfinished", tournament))
        call.tell(bracket_of(tx, tournament), "club:headlines.over", tournament)
        return
    if len(tournament.rounds) < tournament.length:
        raise Mistake(say("club:directing.rounds_to_go", tournament))
    corrected, tournament.ended_at = tournament.ended_at is not None, tx.now
    scores = Scores(tx, tournament)
    final = say("club:tournament.final", scores)
    for entry in tournament.entries:
        if scores.of(entry) or not entry.withdrawn_at:
            mail = say("club:mails.awards", tournament, entry, scores, final, corrected)
            tx.post(MailKind.NOTICE, entry.address, mail)
    call.tell(say("club:directing.awarded", final), "club:headlines.over", tournament)


@command("CANCEL TOURNAMENT", Who.DIRECTOR, "Calls it off, before its first round.", final=True)
def cancel(call: Call) -> None:
    tournament = _unfinished(call)
    if tournament.rounds:
        raise Mistake(say("club:directing.under_way", tournament))
    tournament.ended_at = call.tx.now
    for entry in (*entries.entrants(tournament), *entries.reserves(tournament)):
        call.tx.post(MailKind.NOTICE, entry.address, say("club:mails.called_off", tournament))
    call.tell(say("club:directing.called_off", tournament), "club:headlines.over", tournament)


def _add(call: Call, form: Form) -> None:
    tx, tournament = call.tx, _his(call)
    if (person := people.person_at(tx.db, form.address)) and person.name:
        form = replace(form, name="")  # which is for him alone to change
    entries.check(tx, tournament, form)
    entry = entries.enter(tx, tournament, form)
    tx.post(
        MailKind.NOTICE,
        entry.address,
        say("club:mails.added", tournament, entry, terms(tournament)),
    )
    call.tell(say("club:directing.added", entry), "club:headlines.entered", tournament)


def _his(call: Call) -> Tournament:
    assert call.sender.officer is not None
    return club.directed_by(call.tx.db, call.sender.officer)


def _unfinished(call: Call) -> Tournament:
    if (tournament := _his(call)).ended_at:
        raise Mistake(say("club:entries.over", tournament))
    return tournament


def _between_rounds(call: Call, tournament: Tournament) -> Tournament:
    if in_play := entries.games_in_play(tournament):
        raise Mistake(say("club:directing.in_play", in_play))
    if tournament.rounds and not tournament.rounds[-1].ended_at:  # its last game ended a moment ago
        rounds.close(call.tx, tournament.rounds[-1])
    return tournament
