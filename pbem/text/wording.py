"""Jinja, set up for plain-text mail. Each package keeps its sentences in its own `templates/`.

A paragraph is mailed as one line. To break it in a template, end the line with a backslash: the
next line goes on from there, less its indentation. Inside a Jinja tag no backslash is needed.
`marks` tells how a template declares headings, lists, tables and the like.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.ext import Extension
from jinja2.filters import do_indent, sync_do_join
from jinja2.lexer import Token, TokenStream
from jinja2.utils import pass_context, pass_eval_context

from pbem.text import marks
from pbem.text.marks import MARKS


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """Join as in prose: "A, B and C"."""
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 build", "2 builds"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


class _ContinuedLines(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # The line break moves into a tag that prints nothing, so errors name the right line.
        return re.sub(r"\\\n *", "{{ ''\n}}", source)


class _Marks(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\[\[([a-z]+|/)\]\]", lambda mark: MARKS[mark[1]], source)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                token = token._replace(value=re.sub("  +", rf"\g<0>{MARKS['gap']}", token.value))
            yield token


def _quote(text: str, margin: str = "  | ") -> str:
    """Someone's own words, set off from ours."""
    lines = text.splitlines() or [""]
    return "\n".join(
        f"{margin if line or margin.strip() else ''}{MARKS['quote']}{line}" for line in lines
    )


def _entries(text: str) -> str:
    return do_indent(marks.source(text), f"  {MARKS['gap']}", first=True)


def _picture(name: str) -> str:
    return "{picture}{plain}[Picture: {/}{0}{plain}]{/}".format(name, **MARKS)


@pass_eval_context
def _join(context: Any, texts: Iterable[object], *args: Any, **how: Any) -> str:
    return sync_do_join(context, map(marks.source, texts), *args, **how)


class _KeptLikeBytecode(FileSystemBytecodeCache):
    """Compiling a receipt's templates takes as long as judging fifty mails."""

    def __init__(self) -> None:
        super().__init__(str(Path(cache_from_source(__file__)).parent), "%s.jinja")

    def get_source_checksum(self, source: str) -> str:
        code = (Path(each or "").read_text("utf-8") for each in (__file__, marks.__file__))
        return super().get_source_checksum("".join([source, *code]))

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _when_rendered(filter: Callable[..., object]) -> Callable[..., object]:
    """Or Jinja would work it out on compiling, and keep what one board's filter had said."""
    return pass_context(lambda _, *values, **named: filter(*values, **named))


class Templates:
    """The templates of one package, with the filters above."""

    def __init__(self, package: str, **filters: Callable[..., object]) -> None:
        self._jinja = Environment(
            loader=PackageLoader(package),
            extensions=[_ContinuedLines, _Marks],
            finalize=marks.source,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_KeptLikeBytecode(),
        )
        self._jinja.filters.update(series=series, counted=counted, join=_join)
        self._jinja.filters.update(quote=_quote, entries=_entries, picture=_picture)
        self._jinja.filters.update({name: _when_rendered(it) for name, it in filters.items()})

    def render(self, template: str, /, **values: Any) -> str:
        """A whole template, with no run of blank lines and none at either end."""
        return _tidy(self._jinja.get_template(template).render(values))

    def say(self, template: str, macro: str, /, *args: Any, **values: Any) -> str:
        """One macro of a template that holds many short texts."""
        module = self._jinja.get_template(template).module
        return _tidy(getattr(module, macro)(*args, **values))

    def phrase(self, name: str, /, *args: Any, **values: Any) -> str:
        """A macro named as "file.macro"."""
        file, macro = name.split(".")
        return self.say(f"{file}.txt", macro, *args, **values)


def _tidy(text: str) -> str:
    return marks.marked(re.sub(r"\n{3,}", "\n\n", text).strip("\n"))
