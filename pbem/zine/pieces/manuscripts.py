"""Taking a piece from its mail: what was typed, with its formatting, and what was attached."""

import re
from dataclasses import dataclass, field
from itertools import count
from urllib.parse import unquote

from pbem.errors import Mistake
from pbem.judge import codes
from pbem.judge.mailed_orders import orders
from pbem.judge.press import freetext
from pbem.judge.request.call import Call
from pbem.judge.transaction import say
from pbem.mail.reading.incoming import LineKind
from pbem.mail.reading.parts import MimePart
from pbem.mail.reference import mask_references
from pbem.store.zine import Piece
from pbem.zine import prose
from pbem.zine.pieces import markup, photos

LONGEST_NOTE = 300  # characters typed beside an attached piece; more is a part of the piece

_BYLINE = re.compile(r"\s*[*_]*(?:BY:? |[Bb]y: |[Bb]y (?=[A-Z]))([^\n,;]{1,44}?)[*_]* *(?:\n|$)")
_TITLE = re.compile(r"\s*+# ++[*_]*+([^\n]{1,100}?)[*_]*+ *+\n")
_PICTURE_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|bmp|hei[cf]|tiff?)$", re.I)


@dataclass
class Manuscript:
    """What it cannot use of the attachments is named in `faults`, and the rest is kept."""

    call: Call
    note: str = ""  # to the editor, and not for print
    from_file: bool = False
    faults: list[str] = field(default_factory=list)
    pictures: dict[str, int] = field(default_factory=dict)

    def fill(self, piece: Piece, typed: str, *, signed: bool = True, covered: bool = False) -> None:
        """With `covered`, a few lines beside a file are a covering note. Raises Mistake."""
        self.pictures = _still_shown(piece, typed, piece.answer, self.call.state.command.attached)
        text, byline = self._formatted(prose.checked_source(typed)), ""
        if signed:
            text, byline = _less_top(_BYLINE, text)
        if attached := self._attached(has_text=bool(text.strip()), covered=covered):
            self.from_file = True
            if covered and len(text.strip()) <= LONGEST_NOTE:
                self.note, text = prose.masked(text.strip()), ""
            text = f"{text}\n\n{attached}".strip("\n")
        text, title = _less_top(_TITLE, text, only=piece.title)
        if signed and not byline:
            text, byline = _less_top(_BYLINE, text)
        text = prose.checked_source(mask_references(codes.mask(self._with_pictures(text, typed))))
        if not text.strip():
            raise Mistake(" ".join([say("zine:pieces.empty"), *self.faults]))
        arrival = self.call.arrival
        arrival.effort.spend(markup.work(text))
        is_open = not (self.call.state.command.closed or arrival.incoming.envelope.is_reply)
        if is_open and typed and arrival.text(LineKind.QUOTED) and not attached:
            self.faults.append(say("zine:pieces.quotes_left_out"))
        if markup.is_too_marked(text):
            self.faults.append(say("zine:pieces.unformatted", markup.MOST_MARKS))
        piece.text, piece.pictures = text, self.pictures
        piece.title = piece.title or prose.checked_title(codes.mask(title))
        piece.byline = prose.masked(codes.mask(byline)) or piece.byline or ""

    def answer(self, piece: Piece, typed: str) -> None:
        self.pictures = _still_shown(piece, typed, piece.text)
        self.call.arrival.effort.spend(markup.work(typed))
        piece.answer = codes.mask(self._formatted(prose.checked_source(typed)))
        piece.pictures = self.pictures

    def _formatted(self, typed: str) -> str:
        from pbem.zine.pieces import converting  # slow to load, and most mail needs none

        command = self.call.state.command
        parts = list(self.call.arrival.incoming.whole.walk())
        html = "".join(part.text() for part in parts if part.type == "text/html" and not part.name)
        embedded = {f"cid:{part.headers.get('content-id').strip('<> ')}": part for part in parts}

        def name(source: str) -> str:
            part = embedded.get(unquote(source))
            return self._take_picture(part) if part else ""

        if not (html and typed) or html.count("<") > converting.MOST_TAGS:
            return typed
        self.call.arrival.effort.spend(html.count("<") / 30 + len(html) / 10_000)
        return converting.from_mail(html, command.line, typed, name, closed=command.closed)

    def _attached(self, *, has_text: bool, covered: bool) -> str:
        from pbem.zine.pieces import converting

        call, texts = self.call, [self.call.state.command.attached]
        for file in self._unread():
            if file.name.lower().endswith(".docx") and (covered or not has_text):
                call.reply.files_read.append(file)
                try:
                    texts.append(
                        converting.from_word(file.data(), self._keep_picture, call.arrival.effort)
                    )
                except Mistake as fault:
                    self.faults.append(str(fault))
        attached = mask_references(codes.mask("\n\n".join(filter(None, texts))))
        if has_text and _is_orders(call, attached):
            orders.take_in_doubt(call, call.seat, attached)
            return ""
        return attached

    def _with_pictures(self, text: str, typed: str) -> str:
        """One that no piece of the mail has placed goes under the first."""
        rest = self.call.arrival.text(LineKind.OWN).replace(typed, "")
        may_be_orders = bool(self._unread()) and freetext.reads_as_orders(self.call, rest)
        files = list(filter(is_picture, self._unread()))
        emblem = re.search(r"(?im)^picture: *(?!no(?:ne)?$)(.+)", rest)  # the masthead's
        for file in files:
            if emblem and (len(files) == 1 or emblem[1].lower() == file.name.lower()):
                continue
            placed = f"]({file.name})"
            if placed in text:
                text = text.replace(placed, f"]({self._take_picture(file)})")
            elif placed not in rest and not may_be_orders and (name := self._take_picture(file)):
                text += f"\n\n![]({name})"
        return text

    def _unread(self) -> list[MimePart]:
        return [f for f in self.call.arrival.incoming.files if f not in self.call.reply.files_read]

    def _take_picture(self, file: MimePart) -> str:
        self.call.reply.files_read.append(file)
        return self._keep_picture(file.data())

    def _keep_picture(self, data: bytes) -> str:
        """The name by which the text knows it, or nothing."""
        try:
            if len(self.pictures) + len(self.faults) >= photos.MOST_IN_A_PIECE:
                raise Mistake(say("zine:pieces.many_pictures", photos.MOST_IN_A_PIECE))
            picture = photos.keep(self.call, data)
        except Mistake as fault:
            self.faults.append(str(fault))
            return ""
        name = next(it for n in count(1) if (it := f"picture-{n}") not in self.pictures)
        self.pictures[name] = picture.id
        return name


def is_picture(file: MimePart) -> bool:
    return file.type.startswith("image/") or bool(_PICTURE_FILE.search(file.name))


def _still_shown(piece: Piece, *texts: str | None) -> dict[str, int]:
    kept = "".join(filter(None, texts))
    return {name: each for name, each in (piece.pictures or {}).items() if f"({name})" in kept}


def _less_top(pattern: re.Pattern[str], text: str, only: str = "") -> tuple[str, str]:
    """The text without such a first line, and what that says."""
    found = pattern.match(text)
    if not found or (only and only.casefold() != found[1].casefold()):
        return text, ""
    return text[found.end() :], found[1].strip()


def _is_orders(call: Call, text: str) -> bool:
    """An article may well quote its writer's moves, but is not mostly made of them."""
    lines = [line for line in text.splitlines() if line.strip()][:40]
    return 2 * sum(freetext.reads_as_orders(call, line) for line in lines) > len(lines)
