"""What Priority adds to receipts and views. A function that takes a `Clerk` tells secrets."""

from pbem.diplomacy.model.board import Board
from pbem.diplomacy.priority.catalogue import Catalogue
from pbem.diplomacy.priority.choices import Change, Clerk
from pbem.diplomacy.priority.ledger import Ledger, Wishes
from pbem.diplomacy.priority.wording import templates
from pbem.ruleset import Outcome


def receipt(clerk: Clerk, change: Change) -> tuple[str, str, str]:
    """The listing, the echo and the remarks."""
    say, wishes = templates(clerk.catalogue.board).say, change.wishes
    kinds = {item.kind for item in change.taken}
    choices = clerk.choices(wishes) if clerk.may_choose else {}
    # The GM may see the echo of what he enters, so it is worked out from that text alone.
    given = Wishes(
        choices={rank: numbers for rank, numbers in wishes.choices.items() if rank in kinds},
        partner=wishes.partner if "partner" in kinds else None,
        neutralise=wishes.neutralise if "neutralise" in kinds else (),
        stop=wishes.stop if kinds & {"stop", "play_on"} else None,
    )
    return (
        say("receipt.txt", "listing", clerk, list(choices.values()), wishes),
        say("receipt.txt", "echo", clerk, given),
        say("receipt.txt", "remarks", change.refusals),
    )


def standing(clerk: Clerk) -> str:
    ledger, say = clerk.ledger, templates(clerk.catalogue.board).say
    choices = ledger.chosen(clerk.power).values()
    return say("report.txt", "standing", clerk.catalogue, choices, max(ledger.years, default=0))


def news(catalogue: Catalogue, ledger: Ledger, outcome: Outcome | None) -> str:
    say = templates(catalogue.board).say
    decided = ledger.winners is not None or ledger.news.reverted
    return say("report.txt", "news", ledger.news, catalogue.board, outcome if decided else None)


def land(catalogue: Catalogue, ledger: Ledger) -> str:
    """The land without centres that is not with its first holder, which all can work out."""
    if ledger.reverted:
        return ""
    first = {at: power for power, homes in catalogue.homes.items() for at in homes}
    changed = [
        at
        for at in sorted({*first, *ledger.land} - catalogue.board.centres)
        if first.get(at) != ledger.land.get(at)
    ]
    by_holder = {
        holder: held
        for holder in (*catalogue.board.powers, None)
        if (held := [at for at in changed if ledger.land.get(at) == holder])
    }
    return templates(catalogue.board).say("report.txt", "land", by_holder)


def outcome(board: Board, ledger: Ledger) -> Outcome:
    winners = ledger.winners or ()
    met = [each for each in ledger.choices if each.accomplished and each.power in winners]
    points = max((each.points for each in met), default=None)
    year = max(ledger.years)
    return Outcome(winners, templates(board).say("report.txt", "outcome", winners, points, year))
