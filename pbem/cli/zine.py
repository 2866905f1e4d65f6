"""The zine, its archive and its mailing list."""

from pathlib import Path

import click

from pbem.cli.shell import FILE, name_ignored, open_app, pbem
from pbem.errors import Mistake


@pbem.command()
@click.option("--proof", is_flag=True, help="Print the issue instead, and mail nothing.")
@click.option("--pdf", type=FILE, metavar="FILE", help="Write it for print, and mail nothing.")
def publish(proof: bool, pdf: Path | None) -> None:
    """Mail the next issue of the zine now."""
    from pbem.text.as_text import as_text
    from pbem.text.wording import counted
    from pbem.zine import layout, printing, publishing

    app = open_app()
    if pdf:
        printing.check_installed()
        with app.transaction() as tx:
            draft = layout.lay_out(tx)
        pictures = printing.drawn(app.judge, draft.pictures)
        pdf.write_bytes(printing.pdf(draft.blocks(), pictures, tx.zine, tx.address))
        click.echo(f"Issue {draft.number} is in {pdf}, as it stands. Nothing was mailed.")
        return
    with app.transaction() as tx:
        if proof:
            news = as_text(layout.lay_out(tx).blocks(), tx.zine.archive_url)
        else:
            issue, copies = publishing.publish(tx)
            news = (
                f"Issue {issue.number} of {tx.zine.title} is published, for "
                f'{counted(copies, "subscriber")}. It goes out when "pbem run" next sends.'
            )
    click.echo(news)


@pbem.command()
@click.argument("folder", type=FILE, metavar="DIR")
def archive(folder: Path) -> None:
    """Write the issues and the public games as a static web site."""
    from pbem.zine.site.archive import write

    click.echo(f"The archive is at {write(open_app().judge, folder).resolve().as_uri()}")


@pbem.group()
def subscribers() -> None:
    """Import or export the zine's mailing list, as CSV."""


@subscribers.command("import")
@click.argument("file", type=FILE)
@click.option("--next-issue", type=int, metavar="N", help="Give the next issue this number.")
def import_list(file: Path, next_issue: int | None) -> None:
    """Add the people in a CSV file or a list of addresses, who must have asked for the zine."""
    from pbem.zine.readers import books, mailing_list

    app = open_app()
    try:
        sheet = mailing_list.read(file.read_bytes())
        name_ignored(file, sheet.ignored)
        with app.transaction() as tx:
            if next_issue is not None:
                books.number_from(tx, next_issue)
            news = mailing_list.take_in(tx, sheet, numbered=bool(next_issue))
    except Mistake as mistake:
        raise Mistake(f"{file}: {mistake}") from None
    click.echo(news)


@subscribers.command("export")
@click.argument("file", type=FILE, required=False)
def export_list(file: Path | None) -> None:
    """Write the mailing list to FILE, or print it."""
    from pbem.zine.readers import mailing_list

    with open_app().transaction() as tx:
        data = mailing_list.export(tx)
    if file:
        file.touch(mode=0o600)
        file.write_bytes(data)
    else:
        click.echo(data, nl=False)
