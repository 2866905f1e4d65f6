"""Finding a tournament and getting into it. A From line can be forged, so entrants confirm."""

from pbem.club import entries
from pbem.club.accounts import terms
from pbem.club.bracket import bracket
from pbem.club.commands.ratings import person_behind
from pbem.club.entries import Form
from pbem.club.results import Scores
from pbem.errors import Mistake
from pbem.judge.commands.common import sender_of
from pbem.judge.commands.registry import Who, command
from pbem.judge.request.call import Call
from pbem.judge.transaction import Transaction, say
from pbem.store import club, people
from pbem.store.club import Tournament

DETAILS = "[AS <player>] [FAMILY <family>] [FROM <place>]"


@command("LIST TOURNAMENTS", Who.ANYONE, "Lists the tournaments here.", also=("TOURNAMENTS",))
def list_tournaments(call: Call) -> None:
    public = club.public_tournaments(call.tx.db)
    call.tell(say("club:tournament.list", public), "club:headlines.tournaments")


@command(
    "LIST TOURNAMENT <name>",
    Who.ANYONE,
    "Shows a tournament's terms and boards, your own scores, and at its end everyone's.",
)
def show_tournament(call: Call, name: str) -> None:
    tournament = named(call, name)
    own = entries.entry_of(tournament, person_behind(call))
    scores, drawn = Scores(call.tx, tournament), bracket_of(call.tx, tournament)
    text = say("club:tournament.public", tournament, terms(tournament), scores, own, drawn)
    call.tell(text, "club:headlines.tournament", tournament)


@command(
    f"ENTER TOURNAMENT <name> {DETAILS}",
    Who.ANYONE,
    "Enters you for a tournament, under the name after AS. The draw keeps apart those who give "
    "the same FAMILY, or are FROM the same town or ZIP code.",
)
def enter(call: Call, name: str, **details: str) -> None:
    _apply(call, named(call, name), form(sender_of(call), standby=False, **details))


@command(
    f"STANDBY TOURNAMENT <name> {DETAILS}",
    Who.ANYONE,
    "Offers you to fill a tournament's boards and replace its dropouts, for no prize.",
)
def stand_by(call: Call, name: str, **details: str) -> None:
    _apply(call, named(call, name), form(sender_of(call), standby=True, **details))


@command("LEAVE TOURNAMENT <name>", Who.ANYONE, "Keeps you out of the rounds still to be drawn.")
def leave(call: Call, name: str) -> None:
    tournament = named(call, name)
    entry = entries.entry_of(tournament, people.person_at(call.tx.db, sender_of(call)))
    if entry is None or entry.withdrawn_at:
        raise Mistake(say("club:entries.not_in", tournament))
    if not call.needs_confirming(say("club:entries.confirm_leave", tournament)):
        entries.withdraw(call.tx, tournament, entry)
        call.tell(say("club:entries.left", tournament), "club:headlines.withdrawn", tournament)


def named(call: Call, name: str) -> Tournament:
    """A private tournament is as good as absent to all but its own people."""
    tournament, person = club.tournament_named(call.tx.db, name.strip("[]")), person_behind(call)
    if tournament:
        members = [
            tournament.director.person_id,
            *(entry.person_id for entry in tournament.entries),
        ]
        if not tournament.rules["private"] or (person and person.id in members):
            return tournament
    raise Mistake(say("club:tournament.unknown"))


def bracket_of(tx: Transaction, tournament: Tournament) -> str:
    if not tournament.is_knockout:
        return ""
    return say("club:knockout.bracket", tournament, bracket(tx, tournament))


def form(
    address: str, *, standby: bool, player: str = "", family: str = "", place: str = ""
) -> Form:
    return Form(address, standby, *(words.strip(',;"') for words in (player, family, place)))


def _apply(call: Call, tournament: Tournament, form: Form) -> None:
    entries.check(call.tx, tournament, form)
    if not call.needs_confirming(say("club:entries.confirm", tournament, form.standby)):
        entry = entries.enter(call.tx, tournament, form)
        text = say("club:entries.entered", tournament, entry, terms(tournament))
        call.tell(text, "club:headlines.entered", tournament)
