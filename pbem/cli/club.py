"""The rating list, and the games played elsewhere that count towards it."""

from pathlib import Path

import click

from pbem.cli.shell import FILE, name_ignored, open_app, pbem
from pbem.errors import Mistake


@pbem.group(invoke_without_command=True)
@click.pass_context
def ratings(context: click.Context) -> None:
    """Print the rating list, or import games for it."""
    if context.invoked_subcommand is None:
        from pbem.club.ratings import rating_table
        from pbem.judge.transaction import say

        with open_app().transaction() as tx:
            click.echo(say("club:ratings.table", *rating_table(tx)))


@ratings.command("import")
@click.argument("file", type=FILE)
def import_games(file: Path) -> None:
    """Add games played elsewhere, from a CSV file with a row for each player."""
    from pbem.club import elsewhere
    from pbem.scoring.importing import COLUMNS, read_games
    from pbem.text.spreadsheet import other_columns
    from pbem.text.wording import counted

    data = file.read_bytes()
    try:
        games = read_games(data)
    except Mistake as mistake:
        raise Mistake(f"{file}: {str(mistake).rstrip('.')}. Nothing was imported.") from None
    name_ignored(file, list(other_columns(data, COLUMNS)))
    with open_app().transaction() as tx:
        new = elsewhere.keep(tx.db, games)
    click.echo(f"Read {counted(len(games), 'game')}: {new} new, {len(games) - new} known already.")


@ratings.command()
@click.argument("game")
def forget(game: str) -> None:
    """Take out the imported games of this name."""
    from pbem.club import elsewhere
    from pbem.text.wording import counted

    with open_app().transaction() as tx:
        if not (forgotten := elsewhere.forget(tx.db, game)):
            raise Mistake(f'No game "{game}" has been imported.')
    click.echo(f"Forgot {counted(forgotten, 'game')}.")
