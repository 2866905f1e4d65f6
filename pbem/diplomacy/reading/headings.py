"""Part of stage 3: what a heading says of the orders under it.

"Last turn:", "Germany" and "Do not use these" all stand over orders that are not to be filed.
"""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from pbem.diplomacy.phase import Phase, PhaseKind, Season
from pbem.diplomacy.reading.clauses import Clause, Line
from pbem.diplomacy.reading.tokens import TRANSPARENT, Tag, Token, tags

_CORRECTING = tags("FIX CHANGE AGAIN")
_POINTING = tags("THOSE FOLLOWING SUBORDINATE ORDERS")
_OWNERS = tags("POWER NATION")
_CLAIMS = {"my", "mine", "our", "real", "actual", "final", "now", "official", "this turn"}
_HANGING = {"to", "that", "about", "do", "doing", "try", "play", "playing", "order", "move", "use"}
_SUBHEADINGS = tags("TYPES FILLER NUMBER BUILD DISBAND SUPPORT HOLD")
_THEATRES = {"front", "border", "theatre", "theater", "campaign", "flank"}
_SALUTATIONS = {"dear", "hi", "hello", "hey", "hiya", "to", "message to", "letter to", "note to"}
_SHORT_TITLE = 4


class When(Enum):
    NOW = auto()
    OTHER = auto()  # past, or too far ahead
    FUTURE = auto()


def when(tokens: tuple[Token, ...], phase: Phase) -> When | None:
    """Which turn some words name, if any. Retreats and builds go by many names."""
    named = "".join(token.value for token in tokens if token.tag is Tag.PHASE)
    if not named:
        return None
    seasons = [Season(letter) for letter in named if letter.isalpha()]
    digits = "".join(filter(str.isdigit, named))
    years = [int(digits[at : at + 2]) for at in range(0, len(digits), 2)]
    year = phase.year % 100
    if (not years or year in years) and (not seasons or phase.season in seasons):
        return When.NOW
    if phase.kind is not PhaseKind.MOVEMENT:
        return When.NOW if not years or abs(years[0] - year) <= 1 else When.OTHER
    order = list(Season)
    written = (years[0] if years else year, order.index(seasons[0] if seasons else phase.season))
    now = (year, order.index(phase.season))
    # Nobody orders a whole year ahead, so such a heading is a slip or a date.
    return When.FUTURE if now < written < (year + 1, now[1]) else When.OTHER


def names_other_power(tokens: tuple[Token, ...], power: str) -> bool:
    powers = {token.value for token in tokens if token.tag in _OWNERS}
    return bool(powers) and power not in powers


def _said(clause: Clause) -> tuple[Token, ...]:
    """The words of a clause up to any reason: "My orders as Germany suggested" claims them."""
    return tuple(takewhile(lambda token: token.tag is not Tag.REASON, clause.lead))


def disowns(clause: Clause, *, colon: bool) -> bool:
    """Whether words that lead up to an order say that it is not meant, or not meant now."""
    tokens = _said(clause)
    present = {token.tag for token in tokens}
    if Tag.OLD in present:
        return all(token.word == ">" for token in tokens)
    if not tokens or present & _CORRECTING or _is_polite(tokens):
        return False
    if Tag.CANCEL in present:
        backward = present & {Tag.IT, Tag.ELSEWHEN, Tag.ALL} or _words(tokens) & _BACKWARD
        return colon and not backward and Tag.WORD not in present
    if Tag.FRAME in present or (Tag.IF in present and (colon or clause.opener.tag is Tag.IF)):
        return True
    if colon and any(_is_other_turn(token) for token in tokens):
        return True
    # The weaker words count only if nothing unknown follows: not in "I haven't a clue".
    known = tuple(takewhile(lambda token: token.tag is not Tag.WORD, reversed(tokens)))
    weak = any(token.tag in (Tag.NOT, Tag.MAYBE, Tag.ELSEWHEN) for token in known)
    if colon or not weak:
        return weak
    # Before a comma, "No moves this turn" is a remark, and "Do not, I repeat" is not.
    said = [token.tag for token in tokens if token.tag not in TRANSPARENT]
    return (
        Tag.WORD not in present
        and tokens[0].word != "no"
        and said[-1]
        in (
            Tag.NOT,
            Tag.MAYBE,
            Tag.ELSEWHEN,
            Tag.TO,
            Tag.MOVE,
        )
    )


_BACKWARD = {"those", "above", "all that", "all of that", "them", "all of it"}


def _words(tokens: tuple[Token, ...]) -> set[str]:
    return {token.word for token in tokens}


def _is_polite(tokens: tuple[Token, ...]) -> bool:
    return tokens[0].tag is Tag.COURTESY or tokens[0].word == "sorry"


def _is_other_turn(token: Token) -> bool:
    return token.tag is Tag.ELSEWHEN and token.word.startswith(("last", "next", "previous"))


def is_for_another(clause: Clause, power: str, *, colon: bool) -> bool:
    """Whether a heading is about somebody else: "Germany:", "His orders"; not "Death to Italy:"."""
    tokens = _said(clause)
    if not tokens or _is_polite(tokens) or (Tag.WORD in clause.around and not colon):
        return False
    if ("my" in _words(tokens) and Tag.ORDERS in clause.around) or _words(tokens) & _THEATRES:
        return False
    subject = tuple(takewhile(lambda token: token.tag not in (Tag.WORD, Tag.TAKE), tokens))
    they = any(token.tag is Tag.THEY and not token.word.startswith("you") for token in subject)
    return names_other_power(subject, power) or (they and colon)


def addressee(line: Line, power: str) -> str:
    """The other power to whom a line starts a letter, as in "Dear France"; else nothing."""
    first, *rest = line.sentences[0].clauses
    *before, last = [token for token in first.tokens if token.tag is not Tag.FILLER] or first.tokens
    if last.tag is not Tag.POWER or last.value == power:
        return ""
    opening = " ".join(token.word for token in before)
    hailed = not before and rest and rest[0].opener.tag is Tag.WILL  # "France, I will..."
    return line.text[last.start : last.end].title() if hailed or opening in _SALUTATIONS else ""


def points_ahead(clause: Clause, end: Tag | None) -> bool:
    """Whether a sentence with no colon is a heading all the same."""
    around, words = clause.around, _words(clause.lead)
    if Tag.PLACE in around or words & _BACKWARD:
        return False
    if Tag.FOLLOWING in around or (end is None and clause.lead[-1].word in _HANGING):
        return True
    if end is not None:
        return Tag.THOSE in around and Tag.WORD not in around
    strong = any(token.tag is Tag.FRAME or _is_other_turn(token) for token in clause.lead)
    if Tag.WORD in around:
        title = len(clause.lead) <= _SHORT_TITLE and around.isdisjoint(tags("WILL AUX THEY"))
        return strong and title and "results" not in words
    return strong or bool(around & _POINTING) or around.isdisjoint(tags("NOT MAYBE ELSEWHEN IF"))


def claims(clause: Clause) -> bool:
    """Whether the writer turns to his own orders: "Anyway, my real orders"."""
    present = clause.around
    turning = present & tags("ORDERS FOLLOWING MOVE WILL") and _words(clause.lead) & _CLAIMS
    return bool(turning or present & _CORRECTING or "instead" in _words(clause.lead))


def _is_subheading(clause: Clause) -> bool:
    return clause.around != {Tag.FILLER} and clause.around <= _SUBHEADINGS


@dataclass
class Section:
    """The headings in force. A blank line ends them, once something has stood under them."""

    frame: str = ""  # the heading that disowns what follows
    owner: str = ""  # the heading that gives it to another power
    turn: When | None = None
    turn_heading: str = ""
    lines: int = 0  # under the latest of these
    spaced: bool = False  # a blank line came straight after it, so more may follow
    lists_powers: bool = False  # the frame has had a power's name under it
    dormant: str = ""  # such a frame after a blank line: another power's name revives it

    @property
    def heading(self) -> str:
        future = self.turn_heading if self.turn is When.FUTURE else ""
        return self.frame or self.owner or future

    def blank_line(self) -> None:
        if not self.lines:
            self.spaced = True
        elif not (self.spaced and self.lines == 1 and self.frame):
            self.dormant = self.frame if self.lists_powers else self.dormant
            self.frame = self.owner = ""
        else:
            self.lines = 0

    def read(self, clause: Clause, power: str, phase: Phase, *, colon: bool) -> None:
        """Take in a heading."""
        turn = when(clause.lead, phase)
        titled = colon or turn or Tag.ORDERS in clause.around
        only_names = clause.around <= tags("POWER NATION FILLER NUMBER")
        if (turn and Tag.WORD not in clause.around) or turn is When.NOW:
            self.turn, self.turn_heading = turn, clause.text
        if disowns(clause, colon=True):
            self._open(frame=clause.text)
        elif only_names and clause.around & _OWNERS:
            self.frame, self.lists_powers = self.frame or self.dormant, True
            self.owner = clause.text if names_other_power(clause.lead, power) else ""
            self.lines, self.spaced = 0, False
        elif is_for_another(clause, power, colon=colon):
            self._open(owner=clause.text)
        elif not _is_subheading(clause) and (claims(clause) or (self.lines and titled)):
            self.close(turn)

    def close(self, turn: When | None = None) -> None:
        self._open()
        if not turn and self.turn is not When.NOW:
            self.turn = None

    def _open(self, frame: str = "", owner: str = "") -> None:
        self.frame, self.owner, self.dormant = frame, owner, ""
        self.lines, self.spaced, self.lists_powers = 0, False, False
