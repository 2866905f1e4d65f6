"""For a GM who writes a variant."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbem.cli.shell import FILE, pbem, save_picture

if TYPE_CHECKING:
    from pbem.diplomacy.model.board import Board


@pbem.group()
def variant() -> None:
    """List the variants, or import or check one of your own."""


@variant.command("list")
def list_shipped() -> None:
    """Name the variants that come with the judge."""
    from pbem.diplomacy.model.board import load_board
    from pbem.diplomacy.variants import shipped

    for name in shipped():
        click.echo(f"{name:16}{load_board(name).title or 'Diplomacy'}")


@variant.command()
@click.argument("file")
@click.option(
    "--map", "drawing", type=FILE, help="A .png or .svg file; otherwise a PNG beside FILE."
)
def check(file: str, drawing: Path | None) -> int:
    """Name each mistake in a variant file or, if it has none, draw its board."""
    from pbem.diplomacy import Position, variants
    from pbem.diplomacy.model import boards
    from pbem.diplomacy.model.board import board_from
    from pbem.diplomacy.picture import draw_position
    from pbem.text.wording import counted

    path = variants.locate(file)
    data, mistakes = variants.inspect(path)
    if mistakes:
        click.echo("\n".join(f"{path}: {mistake}" for mistake in mistakes))
        click.echo(f"{counted(len(mistakes), 'mistake')}, so the board is not drawn.")
        return 1
    board = board_from(data)
    click.echo(
        f"{board.title or board.name} has no mistakes: {len(board.powers)} powers, "
        f"{len(board.provinces)} provinces, {len(board.centres)} centres, {board.victory} to win."
    )
    beside = Path(path.name) if path in boards.files().values() else path
    drawing = drawing or beside.with_suffix(".png")
    save_picture(draw_position(Position.opening_on(board)), drawing)
    click.echo(f"The board is drawn in {drawing}.")
    _remark_on_map(board)
    return 0


@variant.command("import")
@click.argument("source", type=FILE)
@click.argument("out", type=FILE)
@click.option("--variant", "name", help="Which of a pack's variants; otherwise its default.")
@click.option("--artwork", type=FILE, help="A jDip pack whose map the board is to be drawn on.")
def import_board(source: Path, out: Path, name: str | None, artwork: Path | None) -> int:
    """Write a variant file from a DPjudge or python-diplomacy .map file, or a jDip pack."""
    from pbem.diplomacy import variants
    from pbem.diplomacy.variants.importing import convert
    from pbem.errors import Mistake

    if out.suffix.lower() != ".toml":
        raise Mistake(f"{out}: the name of a variant file ends in .toml.")
    beside = out.with_suffix(".shapes.json")
    text, shapes, remarks = convert(source, beside.name, name, artwork)
    if shapes:
        beside.write_text(shapes, "utf-8")
        remarks.append(f"Its map is in {beside}: keep the two files together.")
    out.write_text(text, "utf-8")
    mistakes = variants.inspect(out).mistakes
    for line in (*remarks, *(f"{out}: {mistake}" for mistake in mistakes)):
        click.echo(line)
    then = "Mend those mistakes there, and" if mistakes else "To see its board,"
    click.echo(f'Wrote {out}. {then} run "pbem variant check {out}".')
    return 1 if mistakes else 0


def _remark_on_map(board: Board) -> None:
    from pbem.diplomacy.picture import chart_for

    chart = chart_for(board)
    if chart.roads or chart.lanes:
        click.echo("It is a diagram. For a map, give most of the provinces a point: at = [x, y].")
    guessed = [id for id, province in board.provinces.items() if province.at is None]
    if chart.undrawn and 0 < len(guessed) < len(board.provinces):
        click.echo(f"I had to guess where these lie, so give them points: {', '.join(guessed)}.")
    for one, other in chart.undrawn:
        click.echo(f"{one} and {other} cannot be made to touch, so their border is a dotted line.")
