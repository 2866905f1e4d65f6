"""Setting the judge up and keeping it running."""

import logging
import signal
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import click

from pbem.cli.shell import FILE, explain, open_app, pbem, table_named
from pbem.errors import Mistake
from pbem.resources import resource


@pbem.command()
@click.option("--stay", is_flag=True, help="Then keep a new game running for you to play.")
@click.option("--play", is_flag=True, help="Play against the computer at this terminal instead.")
def demo(stay: bool, play: bool) -> None:
    """Play a game by mail on embedded mail servers."""
    if play:
        from pbem.demo.terminal import play_at_terminal

        play_at_terminal()
        return
    from pbem.demo.show import run_demo

    run_demo(click.echo, stay=stay)


@pbem.command()
@click.pass_obj
def init(config: Path) -> None:
    """Write a config file, never over an existing one."""
    try:
        config.parent.mkdir(parents=True, exist_ok=True)
        config.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise Mistake(f"{config} already exists, and was left as it is.") from None
    config.write_bytes(resource("config.example.toml").read_bytes())
    click.echo(f'Wrote {config}. Fill in the address and both servers, then run "pbem doctor".')


@pbem.command()
@click.option("--once", is_flag=True, help="Do all that is due, send, and exit (for cron).")
@click.pass_obj
def run(config_path: Path, once: bool) -> None:
    """Run the judge: read mail, meet deadlines, send results."""
    from pbem.config.host import load_config
    from pbem.service.alarm import DatabaseAlarm
    from pbem.service.clock import utc_now
    from pbem.service.processor import DATABASE_DOWN

    _log_to_stderr()
    try:
        _run(once)
    except DATABASE_DOWN as error:  # before any job has begun
        raise Mistake(DatabaseAlarm(load_config(config_path), utc_now).fail(error)) from None


def _run(once: bool) -> None:
    from pbem.service.jobs import AlreadyRunning

    jobs = open_app().jobs()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: jobs.stop.set())
    if not once:
        from pbem.service.daemon import Daemon

        Daemon(jobs).run()
        return
    try:
        faults = jobs.once()
    except AlreadyRunning as running:
        click.echo(f"{running} It will do what is due.", err=True)
        return
    if faults:
        raise Mistake(" ".join(faults))


@pbem.command()
@click.option("--wait", default=30.0, metavar="SECONDS", help="For a test mail; 0 sends none.")
@click.pass_obj
def doctor(config_path: Path, wait: float) -> int:
    """Check the config, the database and the mail, and say how to mend them."""
    from pbem.config.host import load_config
    from pbem.service import doctor
    from pbem.service.clock import utc_now

    config = load_config(config_path)
    findings = list(doctor.check_config(config, config_path))
    if unfilled := list(doctor.check_placeholders(config)):
        click.echo("\n".join(map(str, unfilled)))
        return 1
    clock: Callable[[], datetime] = utc_now
    try:
        clock = (judge := open_app().judge).clock
        findings += doctor.check_store(judge, config)
    except Exception as error:
        findings.append(doctor.Finding(doctor.Grade.FAIL, " ".join(explain(error).split())))
    click.echo("\n".join(map(str, findings)))
    for finding in doctor.check_mail(config, clock, wait=wait):
        findings.append(finding)
        click.echo(finding)
    return any(finding.grade is doctor.Grade.FAIL for finding in findings)


@pbem.command()
@click.pass_obj
def login(config_path: Path) -> None:
    """Get an OAuth token for Gmail or Microsoft 365."""
    from pbem.config.host import load_config
    from pbem.mail.transport import oauth

    config = load_config(config_path)
    accounts = [account for account in (config.imap, config.smtp) if account.oauth]
    if not accounts or oauth.shares_login(config.imap, config.smtp):
        accounts = [config.imap]
    for account in accounts:
        oauth.login(account, click.echo, lambda question: click.prompt(question, prompt_suffix=" "))


@pbem.command()
@click.argument("file", type=FILE)
@click.pass_obj
def backup(config: Path, file: Path) -> None:
    """Save all that a restore needs, while the judge runs."""
    from pbem.service.backup import back_up

    judge = open_app().judge
    back_up(judge.database, config, file, judge.clock())
    click.echo(f"Wrote {file}. It holds secret orders, the key and the config: keep it private.")


@pbem.command()
@click.argument("file", type=FILE)
@click.pass_obj
def restore(config: Path, file: Path) -> None:
    """Put a backup in place, in a new folder or an empty database."""
    from pbem.service.backup import restore

    restore(file, config)
    click.echo(
        'Restored. Stop the old judge, then start "pbem run". Each game will wait for its GM.'
    )


@pbem.command()
@click.argument("number", type=click.IntRange(1, 2**31 - 1))
@click.option("--drop", is_flag=True, help="Give the mail up instead.")
def replay(number: int, drop: bool) -> None:
    """Read a mail again that was set aside."""
    if fault := open_app().jobs().processor.replay(number, drop=drop):
        raise Mistake(f"Mail {number} failed again ({fault}), and stays set aside.")
    click.echo(f"Mail {number} is given up." if drop else f"Mail {number} is read and answered.")


@pbem.command()
@click.argument("game", required=False)
@click.argument("who", required=False)
@click.option("--address", metavar="ADDR", help="Register this address, and mail the code there.")
@click.option("--all", "everyone", is_flag=True, help="Make a new key, and new codes for everyone.")
def newcode(game: str | None, who: str | None, address: str | None, everyone: bool) -> None:
    """Mail a new code to a power or to GM. The old one stops working."""
    from pbem.judge.seats import seating

    if everyone and not (game or address):
        count = open_app().reissue_all_codes()
        click.echo(f"Made a new key, and queued {count} new codes. Restart the judge to send them.")
        return
    if everyone or not (game and who):
        raise click.UsageError("Give a game and a power or GM, or else only --all.")
    with open_app().transaction() as tx:
        opened = table_named(tx, game)
        seat = opened.seat_named(who) if opened.started else None
        if seat is None and who.lower() != "gm":
            raise Mistake(
                f'"{who}" is not GM, nor one of {", ".join(opened.titles(opened.seats))}.'
            )
        role = opened.roles[None if who.lower() == "gm" else seat]
        if role.is_computer:
            raise Mistake(f"The computer is {who} in {game}, and has no code.")
        if address:
            seating.change_address(opened, role, seating.usable_address(tx, address), by_host=True)
        seating.send_new_code(tx, role, at_once=True)
    click.echo(f"Queued a new code for {role.address}. The judge will send it.")


def _log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.formatter = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%FT%TZ")
    handler.formatter.converter = time.gmtime
    logging.getLogger("pbem").handlers = [handler]
    logging.getLogger("pbem").setLevel(logging.INFO)
