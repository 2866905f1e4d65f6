"""Which orders each condition governs: to the end of its sentence, its paragraph or its ENDIF."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from pbem.diplomacy.board import Board
from pbem.diplomacy.conditions.refusal import Why
from pbem.diplomacy.conditions.sentences import Part, Role, cut

DEEPEST = 4
_LOOK_AHEAD = 40  # parts
_GOING_ON = ("then", "and", "in that case", "in which case")
_AFTERTHOUGHT = ("if", "but", "only", "Only", "unless", "Unless", "provided", "Provided")


class Branch(NamedTuple):
    head: Part
    below: "tuple[Node, ...]"


Choice: TypeAlias = tuple[Branch, ...]
Node: TypeAlias = Part | Choice


@dataclass(frozen=True)
class Passage:
    """Conditional orders that are filed together or not at all."""

    nodes: tuple[Node, ...]
    parts: tuple[Part, ...]

    @property
    def written(self) -> str:
        return " ".join(part.written for part in self.parts)

    @property
    def line(self) -> int:
        return self.parts[0].line


def outline(board: Board, text: str) -> list[Part | Passage]:
    return _Outliner(_with_afterthoughts(cut(board, text))).items()


def _with_afterthoughts(parts: list[Part]) -> list[Part]:
    """In "A Par-Bur. But only if ...", the condition governs the sentence before it."""
    done: list[Part] = []
    for part, next in zip(parts, [*parts[1:], None], strict=False):
        governs_nothing = part.written.endswith(".") or next is None or next.role is not Role.TEXT
        if part.role is Role.IF and part.is_heading and governs_nothing:
            start = len(done)
            while start and done[start - 1].sentence == part.sentence:
                start -= 1
            own = " ".join(each.written for each in (*done[start:], part))
            last = done[start - 1] if start else None
            apart = part.line - last.line if last and last.role is Role.TEXT else 2
            only_words = all(each.role is Role.TEXT for each in done[start:])
            if (
                last
                and only_words
                and (apart == 0 or (apart == 1 and own.startswith(_AFTERTHOUGHT)))
            ):
                whole = f"{last.written} {own}"
                done[start - 1 :] = [
                    replace(part, written=whole, orders=last.written, trailing=True)
                ]
                continue
        done.append(part)
    return done


class _Outliner:
    def __init__(self, parts: list[Part]) -> None:
        self.parts, self.at = parts, 0
        self.last_endif = max((n for n, p in enumerate(parts) if p.role is Role.ENDIF), default=-1)

    @property
    def next(self) -> Part | None:
        return self.parts[self.at] if self.at < len(self.parts) else None

    def items(self) -> list[Part | Passage]:
        items: list[Part | Passage] = []
        while first := self.next:
            start, nodes = self.at, [self._node(0, in_block=False)]
            while self.next and self.next.sentence == self.parts[self.at - 1].sentence >= 0:
                nodes.append(self._node(0, in_block=False))
            if nodes != [first]:
                items.append(Passage(tuple(nodes), tuple(self.parts[start : self.at])))
            elif first.role is Role.TEXT:
                items.append(first)
        return items

    def _node(self, depth: int, *, in_block: bool) -> Node:
        first = self._take()
        if first.role in (Role.TEXT, Role.ENDIF):
            return first
        if first.role is not Role.IF:
            first = self._flaw(Why.NO_IF)
        if depth == DEEPEST:  # nothing below it is safe to read, as its end cannot be told
            self._flaw(Why.TOO_INTRICATE)
            self.at = len(self.parts)
            return first
        return self._choice(first, depth, in_block)

    def _choice(self, first: Part, depth: int, in_block: bool) -> Choice:
        block = self._opens_block(first)
        choice = [Branch(first, self._below(first, depth, block, runs_on=False))]
        while (part := self.next) and choice[-1].head.role is not Role.ELSE:
            outer = (
                not block
                and depth
                and (part.is_heading if in_block else part.indent < first.indent)
            )
            if outer or part.role not in (Role.ELSE, Role.ELSE_IF):
                break
            runs_on = bool(choice[0].below)
            choice.append(Branch(self._take(), self._below(part, depth, block, runs_on=runs_on)))
        if self.next and self.next.role is Role.ENDIF and (block or not in_block):
            self._take()
        return tuple(choice)

    def _opens_block(self, head: Part) -> bool:
        """njudge's form, which only ENDIF or the end of the mail closes."""
        bare = head.test is not None and not any(head.test.tree.find_data("statement"))
        counts = head.test is not None and head.test.tree.data == "count"
        formal = (
            head.written.startswith("IF") or (bare and not counts)
        ) and ":" not in head.written
        return head.is_heading and (formal or self.last_endif >= self.at)

    def _below(self, head: Part, depth: int, block: bool, *, runs_on: bool) -> tuple[Node, ...]:
        nodes: list[Node] = []
        while (part := self.next) and part.role in (Role.TEXT, Role.IF):
            if not (block or self._belongs(head, part, nodes, runs_on)):
                break
            nodes.append(self._node(depth + 1, in_block=block))
        return tuple(nodes)

    def _belongs(self, head: Part, part: Part, so_far: list[Node], runs_on: bool) -> bool:
        last = self.parts[self.at - 1]
        if head.trailing:
            return False
        if head.is_heading and not so_far:
            return not head.written.endswith(".")
        if part.line > last.line + 1:
            return False
        if part.indent > head.indent or (so_far and part.sentence == last.sentence):
            return True
        if part.role is Role.IF or self._opens_sentence():
            return False
        if self._else_follows() or part.written.lower().startswith(_GOING_ON):
            return True
        outdented = part.indent < last.indent
        return (head.is_heading or runs_on) and not outdented and not part.written.endswith(":")

    def _opens_sentence(self) -> bool:
        """Whether the next part is only the words before another IF."""
        pair = self.parts[self.at : self.at + 2]
        return len(pair) == 2 and pair[0].sentence == pair[1].sentence and pair[1].role is Role.IF

    def _else_follows(self) -> bool:
        line = self.parts[self.at].line
        for part in self.parts[self.at : self.at + _LOOK_AHEAD]:
            if part.role is not Role.TEXT:
                return part.role is not Role.IF
            if part.line > line + 1:
                break
            line = part.line
        return False

    def _take(self) -> Part:
        self.at += 1
        return self.parts[self.at - 1]

    def _flaw(self, why: Why) -> Part:
        self.parts[self.at - 1] = replace(self.parts[self.at - 1], flaw=why)
        return self.parts[self.at - 1]
