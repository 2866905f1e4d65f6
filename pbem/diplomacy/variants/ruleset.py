"""Diplomacy on a variant's board, telling its players how the variant differs."""

from dataclasses import replace

from pbem.diplomacy.board import Board
from pbem.diplomacy.ruleset import Diplomacy
from pbem.ruleset import Audience, State, View
from pbem.wording import Templates


class Variant(Diplomacy):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._briefing = Templates(__package__).render("briefing.txt", board=board)

    @property
    def title(self) -> str:
        return self._board.title or super().title

    def guide(self) -> str:
        return f"{super().guide()}\n\n{self._briefing}".strip()

    def view(self, state: State, viewer: str | Audience) -> View:
        return replace(super().view(state, viewer), briefing=self._briefing)
