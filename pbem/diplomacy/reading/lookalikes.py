"""A phone turns "Rome" into "Roam" and "Ankara" into "Anchor". That is reported, never filed."""

from itertools import dropwhile
from typing import NamedTuple

from pbem.diplomacy.board import Unit
from pbem.diplomacy.orders import Order
from pbem.diplomacy.reading.clauses import Clause, cut
from pbem.diplomacy.reading.normalising import fold
from pbem.diplomacy.reading.settling import Settled, Settler
from pbem.diplomacy.reading.tokens import ARROWS, VERBS, Tag, tags
from pbem.diplomacy.reading.vocabulary import vocabulary

_NAME_LIKE = tags("WORD NUMBER PLACE")
_OPENING = tags("COURTESY WILL MOVE")  # "Please move..."
_MOST_WORDS = 2  # "Liver pool"
_ALIKE = 0.62  # "Anchor" is like Ankara, and "Peace" is not like Paris


class Lookalike(NamedTuple):
    written: str
    unit: Unit
    order: Order


def lookalike(clause: Clause, settler: Settler) -> Lookalike | None:
    """The legal order that a clause would be, if its first words named the writer's unit."""
    said = (token for token in clause.tokens if token.tag not in (Tag.TYPE, Tag.FILLER))
    tokens = list(dropwhile(lambda token: token.tag in _OPENING, said))
    count = next((at for at, token in enumerate(tokens) if token.tag in ARROWS | VERBS), 0)
    head = tokens[:count]
    if not 0 < count <= _MOST_WORDS or any(token.tag not in _NAME_LIKE for token in head):
        return None
    if all(token.name and token.name.provinces for token in head):
        return None
    # Imported here because most texts have no unknown word.
    from rapidfuzz.distance.JaroWinkler import similarity

    start = min(token.start for token in clause.tokens)
    written = clause.text[head[0].start - start : head[-1].end - start]
    rest, word = clause.text[head[-1].end - start :], fold(written).replace(" ", "")
    names = {unit: fold(settler.board.provinces[at].name) for at, unit in settler.active.items()}
    for unit in sorted(names, key=lambda unit: -similarity(word, names[unit])):
        name = names[unit]
        alike = word[:2] == name[:2] or (word[:1] == name[0] and similarity(word, name) >= _ALIKE)
        if alike and (order := _order_in(unit.province + rest, settler)):
            return Lookalike(written, unit, order)
    return None


def _order_in(text: str, settler: Settler) -> Order | None:
    clause = cut(text, vocabulary(settler.board)).sentences[0].clauses[0]
    outcome = settler.settle(clause.drafts[0]) if clause.is_whole and not clause.doubt else None
    return outcome.order if isinstance(outcome, Settled) else None
