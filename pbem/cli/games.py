"""Starting games and looking at them."""

import json
from datetime import datetime
from pathlib import Path

import click

from pbem.cli.shell import FILE, open_app, pbem, save_picture, table_named
from pbem.errors import Mistake
from pbem.text.textfile import read_text


@pbem.command()
@click.argument("name")
@click.option("--gm", required=True, metavar="ADDR", help="The GM's mail address.")
@click.option(
    "--player",
    "players",
    multiple=True,
    metavar="POWER=ADDR",
    help='One for each power. An address may have several, or be "computer" or "nobody".',
)
@click.option("--variant", default="standard", metavar="V", help="The game that is played.")
@click.option("--rules", default="postal", metavar="R", help="House rules: a name or a file.")
@click.option("--deadline", metavar="ISO8601", help="The first, such as 2027-01-15T18:00Z.")
@click.option("--position", type=FILE, metavar="FILE", help="Of a game in progress elsewhere.")
@click.argument("more_players", nargs=-1, metavar="")
def new(
    name: str,
    gm: str,
    players: tuple[str, ...],
    more_players: tuple[str, ...],
    variant: str,
    rules: str,
    deadline: str | None,
    position: Path | None,
) -> None:
    """Start a game, and queue everyone's welcome."""
    from pbem.judge.play.founding import from_position, start_game

    seated = [_player(text) for text in (*players, *more_players)]
    due = _time(deadline) if deadline else None
    moved = read_text(position) if position else None
    with open_app().transaction() as tx:
        game = start_game(
            tx, name, gm, seated, variant=variant, rules=rules, deadline=due, position=moved
        )
        news = f"{name} has started. Orders for {game.turn.title} are due {game.facts().due}."
        for remark in from_position(game).remarks_on(moved) if moved else ():
            click.echo(f"{position}: {remark}", err=True)
    click.echo(f'{news}\nThe welcomes go out when "pbem run" next sends.')


@pbem.command()
@click.argument("name")
@click.option("--json", "as_json", is_flag=True, help="For programs.")
@click.option("--map", "map_file", type=FILE, metavar="FILE", help="Also draw it, as PNG or SVG.")
def show(name: str, as_json: bool, map_file: Path | None) -> None:
    """Print a game's public state."""
    from pbem.judge.transaction import say

    with open_app().transaction() as tx:
        game = table_named(tx, name)
        row, outcome = game.row, game.outcome
        state = {
            "name": row.name,
            "status": game.status,
            "turn": game.turn.title if game.started else None,
            "position": game.view().data if game.started else None,
            "deadline": row.deadline and row.deadline.isoformat(),
            "winners": list(outcome.winners) if outcome else [],
        }
        click.echo(json.dumps(state, indent=2) if as_json else say("answers.game", game, "", ""))
    if map_file:
        picture = game.picture()
        if picture is None:
            raise Mistake(f"{game.name} has no map.")
        save_picture(picture, map_file)


@pbem.command()
@click.argument("name")
@click.option("--json", "as_json", is_flag=True, help="The orders and positions, for programs.")
@click.option("--format", metavar="F", help='Another program\'s: "njudge" or "saved-game".')
def export(name: str, as_json: bool, format: str | None) -> None:
    """Print a game's public record."""
    from pbem.judge.play import export

    with open_app().transaction() as tx:
        game = table_named(tx, name)
        if format and as_json:
            raise Mistake("Give --json or --format, and not both.")
        if format:
            click.echo(export.as_file(game, format).text, nl=False)
        else:
            click.echo(json.dumps(export.as_data(game)) if as_json else export.as_text(game))


@pbem.command()
@click.argument("file", type=FILE)
@click.option("--map", "map_file", type=FILE, metavar="FILE", help="Also draw it, as PNG or SVG.")
@click.option("--variant", default="standard", metavar="V", help="A name or a file.")
def adjudicate(file: Path, map_file: Path | None, variant: str) -> None:
    """Play a turn sheet or another judge's listing, and print the report and the next sheet."""
    from pbem.diplomacy import exchange, variants
    from pbem.diplomacy.sheets.play import play_lines, play_sheet

    text, board = read_text(file), variants.board_of(variants.define(variant))
    try:
        theirs = exchange.imported(board, text)
        played = play_lines(theirs.position, theirs.orders) if theirs else play_sheet(text, board)
    except Mistake as mistake:
        raise Mistake(f"{file}: {mistake}") from None
    for title in played.titles:
        click.echo(f'{file}: "{title}" was taken for a title, and not used.', err=True)
    for remark in theirs.remarks(to_play=True) if theirs else ():
        click.echo(f"{file}: {remark}", err=True)
    for line in played.unused:
        click.echo(f'{file}: "{line}" gives no order, and was not used.', err=True)
    for order in played.unsure:
        click.echo(f"{file}: {order} was played, but check the words around it.", err=True)
    click.echo(f"{played.report}\n\n{played.next_sheet}")
    if map_file:
        from pbem.diplomacy.picture import draw_results

        save_picture(draw_results([played.adjudication]), map_file)


def _player(text: str) -> tuple[str, str]:
    seat, equals, address = text.partition("=")
    if not (seat and equals):
        raise Mistake(
            f'Write --player as POWER=ADDR, such as France=you@example.org, not "{text}".'
        )
    return seat.strip(), address


def _time(text: str) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        time = None
    if time is None or not 1970 < time.year < 3000:  # beyond which a change of zone may overflow
        raise Mistake(f'Write --deadline like 2027-01-15T18:00Z, not "{text}".')
    return time
