"""What the parts of the ruleset have in common."""

from collections.abc import Sequence

from pbem import ruleset
from pbem.diplomacy import exchange
from pbem.diplomacy.model.board import Board, load_board
from pbem.diplomacy.turns.game import Game
from pbem.diplomacy.wording import mistake, templates
from pbem.errors import Mistake
from pbem.ruleset import Ruleset, State


class DiplomacyRuleset(
    ruleset.Configurable,
    ruleset.NamedTurns,
    ruleset.Phased,
    ruleset.MissRules,
    ruleset.UnsureTexts,
    ruleset.OrderSheets,
    ruleset.OwnCommands,
    ruleset.Datelined,
    ruleset.Replayable,
    ruleset.Pictured,
    ruleset.OrderPage,
    ruleset.Chronicled,
    ruleset.Exported,
    ruleset.Exchanged,
    ruleset.Rated,
    ruleset.Taught,
    ruleset.ComputerPlayed,
):
    """The protocols that Diplomacy shares with the rulesets that wrap it."""

    minor_kinds = ("retreat", "adjustment")
    picture_is_public = True
    formats = tuple(exchange.WRITERS)
    _board: Board

    def order_page(self, address: str, others: Sequence[Ruleset] = (), fragment: str = "") -> str:
        from pbem.diplomacy import page  # most mail needs none

        boards = [each._board for each in (self, *others) if isinstance(each, DiplomacyRuleset)]
        return page.write(boards, address, fragment)


class OnBoard(DiplomacyRuleset):
    _last_opened: tuple[State, Game] | None = None

    def __init__(self, board: Board | None = None) -> None:
        self._board = board or load_board("standard")
        self._say = templates(self._board).say
        self._briefing = templates(self._board).render("variant.txt", board=self._board)
        self._seats = {id: it.name for id, it in self._board.powers.items() if not it.neutral}
        self.title, self.about = self._board.title or "Diplomacy", self._board.about
        self.is_variant = self._board.name != "standard"

    def _open(self, state: State) -> Game:
        # The judge asks many things of one state in a row, and never changes it.
        last = self._last_opened
        if last is None or last[0] is not state:
            known = last[1] if last and last[0] == state else None
            last = self._last_opened = state, known or Game.open(self._board, state)
        return last[1]

    def _mistake(self, macro: str, *values: object) -> Mistake:
        return Mistake(mistake(self._board, macro, *values))
