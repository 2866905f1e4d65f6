"""Making the bytes of a queued mail. Pictures are drawn here, once, outside any transaction."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pbem.errors import Mistake
from pbem.judge import drawing
from pbem.judge.transaction import Judge
from pbem.mail.writing.compose import File, compose
from pbem.store.enclosures import Enclosure, LongText
from pbem.store.outbox import MailKind, OutgoingMail
from pbem.text.document import Blocks, Paragraph
from pbem.zine import back_issues, printing

# Other mails stay plain, unless they have a picture or a button to show.
_WITH_HTML = (MailKind.RESULTS, MailKind.RECEIPT, MailKind.REMINDER, MailKind.BULLETIN)


@dataclass(frozen=True)
class _Shared:
    above: Blocks = ()
    files: tuple[File, ...] = ()


class Renderer:
    def __init__(self, judge: Judge, name: str) -> None:
        self._judge = judge
        self._name = name
        self._last: tuple[object, _Shared] = None, _Shared()  # the next copy will want it too

    def render(self, post: OutgoingMail) -> bytes:
        return self.prepare(post)()

    def prepare(self, post: OutgoingMail) -> Callable[[], bytes]:
        """Leaves a last step that needs no database, and that another process can take."""
        shared = self._shared(post)
        return partial(
            compose,
            sender=self._judge.address,
            sender_name=post.sender_name or self._name,
            to=post.recipient,
            subject=post.subject,
            body=post.marked_body,
            reference=post.reference,
            date=post.queued_at,
            in_reply_to=post.in_reply_to,
            html=post.kind in _WITH_HTML or bool(shared.files or post.links),
            above=shared.above,
            archive=self._judge.zine.archive_url,
            files=shared.files,
            links=post.links,
            list_name=post.list_name,
            is_letter=post.kind is MailKind.LETTER,
        )

    def _shared(self, post: OutgoingMail) -> _Shared:
        wanted = post.sheet_id, post.enclosures
        if not any(wanted):
            return _Shared()
        if self._last[0] != wanted:
            with self._judge.transaction() as tx:
                sheet = tx.db.get_one(LongText, post.sheet_id) if post.sheet_id else None
                ids = [*(sheet.enclosures if sheet else ()), *(post.enclosures or ())]
                enclosed = [tx.db.get_one(Enclosure, each) for each in dict.fromkeys(ids)]
            try:
                files = tuple(filter(None, map(self._file, enclosed)))
            except Mistake as mistake:  # a PDF that cannot be made
                return _Shared((Paragraph(str(mistake)),))
            self._last = wanted, _Shared(back_issues.stored(sheet) if sheet else (), files)
        return self._last[1]

    def _file(self, enclosure: Enclosure) -> File | None:
        if enclosure.sheet_id:
            data = printing.for_mail(self._judge, enclosure.sheet_id)
        else:
            data = drawing.data_of(self._judge, enclosure)
        if not data:
            return None
        return File(enclosure.name, enclosure.media_type, data, enclosure.description)
