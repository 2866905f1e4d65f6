"""A judge on real mail servers and a real database, with a clock that the test winds on."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from functools import cached_property, lru_cache

from pbem.app import App
from pbem.config.host import load_config
from pbem.diplomacy.model.board import load_board
from pbem.diplomacy.model.codec import decode
from pbem.diplomacy.model.notation import short_order
from pbem.judge.open_game import OpenGame
from pbem.judge.play.founding import start_game
from pbem.store import games

POWERS = ("England", "France", "Germany", "Italy", "Austria", "Russia", "Turkey")
_SEVEN = {power: power for power in POWERS}
JUDGE = "judge@example.test"
PEOPLE = (*POWERS, "GM", "host", "stranger", "standby", "phone")
START = datetime(2027, 1, 8, 12, 0, tzinfo=UTC)  # a Friday
FIRST_DEADLINE = datetime(2027, 1, 15, 18, 0, tzinfo=UTC)
# The usual policy parses a header afresh each time that it is looked at.
_POLICY = policy.default.clone(header_factory=lru_cache(1024)(policy.default.header_factory))


def address(who):
    return who if "@" in who or who in ("computer", "nobody") else f"{who.lower()}@example.test"


def write_config(path, imap, smtp, **judge):
    tables = {"judge": {"address": JUDGE, **judge}, "imap": imap, "smtp": smtp}
    path.write_text(
        "".join(
            f"[{name}]\n"
            + "".join(f"{key} = {json.dumps(value)}\n" for key, value in opened.items())
            for name, opened in tables.items()
        )
    )
    return path


def letter(sender, text, subject="Orders", *, date, reply_to=None, headers=()):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Date"] = address(sender), JUDGE, date
    mail["Subject"] = f"Re: {reply_to.subject}" if reply_to else subject
    mail["Message-ID"] = make_msgid(domain="example.test")
    if reply_to:
        mail["In-Reply-To"] = reply_to.message["Message-ID"]
    for name, value in dict(headers).items():
        del mail[name]
        if value is not None:
            mail[name] = value
    mail.set_content(text)
    return mail


@dataclass(frozen=True, repr=False)
class Received:
    to: str
    raw: bytes

    @cached_property
    def message(self):
        return message_from_bytes(self.raw, policy=_POLICY)

    @cached_property
    def subject(self):
        return str(self.message["Subject"])

    @cached_property
    def text(self):
        """Without the last line, whose random number may spell a year."""
        text = self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")
        return re.sub(r"\nMail no\. \d+\n$", "", text)

    @cached_property
    def answers(self):
        parent = self.message["In-Reply-To"]
        return None if str(parent).startswith("<press.") else parent  # a thread, and no mail

    @cached_property
    def code(self):
        found = re.search(r"^CODE (\S+)$", self.text, re.MULTILINE)
        return found and found[1]

    @cached_property
    def quoted(self):
        return "".join(f"> {line}\n" for line in self.text.splitlines())

    def __contains__(self, words):
        # The random reference may spell a short word, such as NMR.
        text = re.sub(r"ref\. \S+", "", self.text) if len(words) <= 5 else self.text
        return words in f"{self.subject}\n{text}"

    def __repr__(self):
        return f"\nTo: {self.to}\nSubject: {self.subject}\n{self.text}"


class Batch(list):
    """The mail that one run of the judge sent."""

    def to(self, who, subject=""):
        return Batch(m for m in self if m.to == address(who) and re.search(subject, m.subject))

    def one(self, who, subject=""):
        found = self.to(who, subject)
        assert len(found) == 1, f"{len(found)} mails to {who} match {subject!r} in {self.subjects}"
        return found[0]

    @property
    def subjects(self):
        return [(mail.to.partition("@")[0], mail.subject) for mail in self]

    def about(self, subject):
        return Batch(mail for mail in self if re.search(subject, mail.subject))


class World:
    def __init__(self, folder, servers, database):
        self.folder = folder
        self.servers = servers
        self.database = database
        self.now = START
        self.host_skew = timedelta()
        self.codes = {}
        self.mail = Batch()
        self.faults = []
        self.app = None
        self._seen = 0
        servers.clock = lambda: self.now.replace(microsecond=0)
        self.configure()

    def configure(self, *, imap=(), smtp=(), **judge):
        """Write the config and start a judge on it, as a new process would."""
        login = {"host": self.servers.host, "security": "none", "user": JUDGE}
        login["password"] = self.servers.password
        self.config = write_config(
            self.folder / "config.toml",
            login | {"port": self.servers.imap_port} | dict(imap),
            login | {"port": self.servers.smtp_port} | dict(smtp),
            **{"database": self.database, "host_address": address("host")} | judge,
        )
        self.restart()

    def restart(self):
        self.close()
        self.app = App(load_config(self.config), lambda: self.now + self.host_skew)

    def close(self):
        if self.app:
            self.app.close()

    def wait(self, **time):
        self.now += timedelta(**time)

    def run(self, *, healthy=True):
        """`pbem run --once`, a second from now."""
        self.wait(seconds=1)
        self.faults = self.app.jobs().once()
        assert not (healthy and self.faults), self.faults
        self.wait(seconds=1)
        sent = self.collect()
        assert not (healthy and sent.to("host")), sent.to("host")
        return sent

    def collect(self):
        new, self._seen = self.servers.delivered[self._seen :], len(self.servers.delivered)
        sent = Batch(Received(to, raw) for to, raw in new if to != JUDGE)
        self.mail += sent
        return sent

    def start(self, name="1978IM", rules="postal", *, players=None, **more):
        """Start a game and send its welcomes. `rules` may be the text of a file."""
        self.seat(name, rules, players=players, **more)
        return self.welcome(name, players)

    def seat(self, name="1978IM", rules="postal", *, players=None, variant="standard", **more):
        if "=" in rules:
            (self.folder / "rules.toml").write_text(rules)
            rules = str(self.folder / "rules.toml")
        seated = [(seat, address(who)) for seat, who in (players or _SEVEN).items()]
        with self.app.transaction() as tx:
            start_game(tx, name, address("GM"), seated, variant=variant, rules=rules, **more)

    def welcome(self, name="1978IM", players=None):
        self.game = name
        self.welcomes = self.run()
        for seat, who in (*(players or _SEVEN).items(), ("GM", "GM")):
            for welcome in self.welcomes.to(who, f"you are (the )?{seat}$"):
                self.codes[seat] = welcome.code
        return self

    def create(self, words, settings=""):
        """Have the GM create a game by mail."""
        self.configure(gms=[address("GM")])
        self.run()
        self.game = words.split()[0]
        sent = self.send("GM", f"CREATE {words}\n{settings}", code=None)
        self.codes["GM"] = sent.one("GM", "welcome").code
        return self

    def confirm(self, who, text):
        """Send a request, and reply to the judge's question about it."""
        request = self.ask(who, text, code=None)
        assert "reply to confirm" in request.subject, request
        return self.send(who, "YES", reply_to=request, code=None)

    def post(self, who, text, subject="Orders", *, code=True, sender=None, folder="INBOX", **how):
        """Deliver a mail to the judge, by default with its writer's code on top."""
        code = self.codes.get(who) if code is True else code
        text = f"CODE {code}\n{text}" if code else text
        mail = letter(sender or who, text, subject, **{"date": self.now} | how)
        self.deliver(mail.as_bytes(policy=policy.SMTP), folder)
        return mail

    def deliver(self, raw, folder="INBOX"):
        self.servers.deliver(JUDGE, raw, folder=folder)
        self.wait(seconds=1)

    def send(self, who, text, *args, **how):
        """Post a mail and run the judge."""
        self.post(who, text, *args, **how)
        return self.run()

    def ask(self, who, text, *args, **how):
        """Send a mail, and give back the answer to it."""
        mail = self.post(who, text, *args, **how)
        answers = self.run().to(how.get("sender") or who)
        return Batch(m for m in answers if m.answers == mail["Message-ID"]).one(
            how.get("sender") or who
        )

    def gm(self, text, **how):
        return self.send("GM", text, "For the judge", **how)

    def play(self, **orders):
        """Have these powers order, and the GM play the turn."""
        for power, text in orders.items():
            self.post(power, text)
        return self.gm("PROCESS")

    def to_deadline(self, **after):
        self.now = self.look(lambda opened: opened.row.deadline) + timedelta(**after)

    def meet_deadline(self, **how):
        self.to_deadline(seconds=1)
        return self.run(**how)

    def look(self, at, game=None):
        with self.app.transaction() as tx:
            return at(OpenGame(tx, games.game_named(tx.db, game or self.game).id))

    @property
    def turn(self):
        return self.look(lambda opened: opened.turn.title)

    @property
    def deadline(self):
        return self.look(lambda opened: opened.row.deadline)

    def units(self, power):
        return self.look(lambda opened: opened.view().data["units"].get(power.upper(), []))

    def on_file(self, power, game=None):
        """The orders of a standard game's stored filing, in short. Unsure ones are left out."""
        filing = self.look(lambda opened: opened.filing(power.upper()), game)
        orders = map(decode, filing["orders"] if filing else ())
        return sorted(short_order(load_board("standard"), order) for order in orders)

    def misses(self, power):
        def titles(opened):
            return [
                miss.turn.title for miss in games.misses_of(opened.db, opened.roles[power.upper()])
            ]

        return self.look(titles)
