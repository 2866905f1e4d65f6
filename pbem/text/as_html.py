"""A document as HTML: with classes for a style sheet, or with styles written in for mail."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import zip_longest

from pbem.text import document as doc
from pbem.text.document import Block, Text

_SPANS = {
    "emphasis": "em",
    "strong": "strong",
    "code": "code",
    "label": "b",
    "alert": "b.alert",
    "failed": "u.failed",
    "detail": "span",
    "unbroken": "span.unbroken",
}
_SPACING = re.compile(r" (?= )|(?<=\n) ")
_SIDES = {"c": "center", "r": "right"}


@dataclass(frozen=True)
class Image:
    source: str
    description: str = ""
    size: tuple[int | None, int | None] = None, None


@dataclass(frozen=True)
class Html:
    """A picture that is not in `images` is left out. `styles` are by "tag" or "tag.class"."""

    images: Mapping[str, Image] = field(default_factory=dict)
    archive: str | None = None
    styles: Mapping[str, str] | None = None

    def render(self, blocks: Sequence[Block]) -> str:
        sections = doc.sections(blocks)
        anchors = iter(sections)
        parts = []
        for block in blocks:
            if isinstance(block, doc.Contents):
                parts.append(self._contents(block.title, sections))
            elif isinstance(block, doc.Heading) and block.level == 1:
                parts.append(self._tag("h2", self._title(block.text), id=next(anchors)))
            else:
                parts.append(self._block(block))
        return "\n".join(filter(None, parts))

    def _tag(self, name: str, inner: str | None, **attributes: object) -> str:
        tag, _, kind = name.partition(".")
        looks = {"class": kind} if self.styles is None else {"style": self.styles.get(name)}
        said = "".join(
            f' {key}="{escape(str(value), quote=False).replace(chr(34), "&quot;")}"'
            for key, value in (attributes | looks).items()
            if value or key == "alt"
        )
        return f"<{tag}{said}>" if inner is None else f"<{tag}{said}>{inner}</{tag}>"

    def _blocks(self, blocks: Sequence[Block]) -> str:
        return "".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:  # noqa: C901
        match block:
            case doc.Heading(text, level):
                return self._tag(f"h{min(level, 4) + 1}", self._title(text))
            case doc.Paragraph(text, tone):
                return self._tag("p" if tone == "plain" else f"p.{tone}", self._text(text))
            case doc.Items(items, start):
                inner = "".join(map(self._item, items))
                return self._tag("ul.items" if start is None else "ol.items", inner, start=start)
            case doc.Quotation(blocks):
                return self._tag("blockquote", self._blocks(blocks))
            case doc.Orders(entries):
                return self._tag("div.entries", "".join(map(self._entry, entries)))
            case doc.Lines(text):
                return self._tag("pre", f"\n{escape(text, quote=False)}")
            case doc.Table():
                return self._table(block)
            case doc.Picture(name, caption, link):
                below = self._tag("p.caption", self._text(caption)) if caption else ""
                if not (image := self._image("img", name)):
                    return below
                return self._tag("div.picture", self._link(link, image) + below)
            case doc.Rule():
                return self._tag("hr", None)
            case doc.Buttons(labels, mails):
                named = zip(mails, map(self._text, labels), strict=True)
                return self._tag("p", " ".join(self._link(*each, "a.button") for each in named))
            case doc.Masthead():
                return self._masthead(block)
            case doc.Contents():
                return ""

    def _item(self, blocks: doc.Blocks) -> str:
        match blocks:
            case [doc.Paragraph(text), *rest]:
                return self._tag("li", self._text(text) + self._blocks(rest))
        return self._tag("li", self._blocks(blocks))

    def _entry(self, entry: doc.Entry) -> str:
        inner = self._text(entry.text)
        if entry.notes:
            notes = self._tag("small", self._text(doc.joined("\n", entry.notes)))
            inner = f"{self._tag('b', inner)}<br>{notes}"
        return self._tag("div.under" if entry.depth else "div.entry", inner)

    def _table(self, table: doc.Table) -> str:
        def row(tag: str, cells: tuple[Text, ...]) -> str:
            sided = zip_longest(cells, table.align[: len(cells)], fillvalue="")
            left = "left" if tag == "th" else None
            inner = (self._tag(tag, self._text(c), align=_SIDES.get(s, left)) for c, s in sided)
            return self._tag("tr", "".join(inner)) if cells else ""

        rows = row("th", table.header) + "".join(row("td", each) for each in table.rows)
        padding = None if self.styles is None else 5  # far shorter than a style in each cell
        return self._tag("div.wide", self._tag("table", rows, cellpadding=padding))

    def _masthead(self, top: doc.Masthead) -> str:
        details = doc.joined("\n", top.details)
        lines = {"h1": top.title, "p.subtitle": top.subtitle, "p.dateline": top.dateline}
        said = (
            self._tag(k, self._text(v)) for k, v in (lines | {"p.details": details}).items() if v
        )
        return self._tag("div.nameplate", self._image("img.emblem", top.picture) + "".join(said))

    def _contents(self, title: str, sections: Mapping[str, doc.Heading]) -> str:
        links = [
            self._tag("a", self._text(doc.words(heading.text)), href=f"#{anchor}")
            for anchor, heading in sections.items()
        ]
        listed = self._tag("p.contents", " · ".join(links))
        return self._tag("h4", self._text(title)) + listed if links else ""

    def _image(self, tag: str, name: str) -> str:
        if not (image := self.images.get(name)):
            return ""
        width, height = image.size
        return self._tag(
            tag, None, src=image.source, alt=image.description, width=width, height=height
        )

    def _title(self, text: Text) -> str:
        if isinstance(text, doc.Link):
            return self._link(text.url, self._text(text.text), "a.title")
        return self._text(text)

    def _link(self, url: str, inner: str, tag: str = "a") -> str:
        to = doc.followed(url, self.archive)
        return self._tag(tag, inner, href=to) if to else inner

    def _text(self, text: Text) -> str:
        match text:
            case str():
                return _SPACING.sub("&nbsp;", escape(text, quote=False)).replace("\n", "<br>")
            case tuple():
                return "".join(map(self._text, text))
            case doc.Span(style, inner):
                return self._tag(_SPANS[style], self._text(inner))
            case doc.Link(url, inner):
                return self._link(url, self._text(inner))
