"""The reply to a mail, as it grows while the mail is obeyed."""

from dataclasses import dataclass, field

from pbem.judge.open_game import OpenGame
from pbem.mail.link import Link
from pbem.mail.reading.parts import MimePart
from pbem.ruleset import Reading
from pbem.store.outbox import MailKind
from pbem.store.submissions import Submission


@dataclass
class Reply:
    BAD_NEWS = ("nothing", "not_done", "needs_code", "confirm", "late", "which", "not_sent")

    kind: MailKind  # which rises as the mail proves itself
    headline: str = ""  # for its subject
    bad_news: bool = False  # the headline says that something was not done
    notes: list[str] = field(default_factory=list)  # its first paragraphs
    asides: list[str] = field(default_factory=list)  # its last
    unused: list[str] = field(default_factory=list)  # text that nothing was made of
    enclosures: list[int] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    listed: OpenGame | None = None  # the game that it is about, if not the sender's own
    reading: Reading | None = None  # of the orders that the mail filed for its own seat
    understood: bool = False
    shows_file: bool = False  # he may see what is on file although he gave no code
    relays_files: bool = False  # the mail's attachments go on to the other players
    files_read: list[MimePart] = field(default_factory=list)  # attachments that a command took
    wants_yes: bool = False  # it asks for something to be confirmed
    cut_short: bool = False  # the mail had more text than is read as orders
    holds: bool = False  # orders of the mail were held
    asks_again: int | None = None  # the earlier mail whose held orders it is about
    entered: list[Submission] = field(default_factory=list)  # by the GM, with unsure orders

    def rise_to_echo(self) -> None:
        if self.kind is MailKind.COURTESY:
            self.kind = MailKind.ECHO

    def show_filed(self, reading: Reading) -> None:
        if self.reading and self.reading.refused:  # an earlier part's refusals must not be lost
            self.asides.append(self.reading.remarks)
        self.reading, self.understood = reading, True
        if not self.bad_news:
            self.headline = ""  # the subject counts the orders on file
