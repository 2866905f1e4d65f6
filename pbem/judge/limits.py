"""Limits on what one sender can make the judge do. The host's guide lists them."""

from datetime import timedelta

from pbem.store.outbox import MailKind

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)

# Answers to a role, or to a stranger's address: (in an hour, in a day).
# Orders past them are still filed or held.
ANSWERS = {MailKind.RECEIPT: (300, 2000), MailKind.ECHO: (120, 240), MailKind.COURTESY: (10, 20)}
ANSWERS_TO_ALL_STRANGERS_A_DAY = 200
NEW_CODES_A_DAY = 3

WRONG_CODES_BEFORE_DELAY = 3  # in an hour; then answers wait 1, 2, 4... minutes
LONGEST_DELAY = HOUR

SILENT_TURNS = 4  # main turns without a person's orders, two years of Diplomacy; then a game waits

GAMES_FORMING = 10  # for one GM
CODES_IN_A_MAIL = 20
MAILS_CAUSED = 150  # by one mail, after which no more of it is read
COMMANDS_IN_A_MAIL = 100
LETTERS_IN_A_MAIL = 20
LETTERS_A_DAY = 500
LETTER_CHARACTERS = 20_000
PUBLIC_CHARACTERS = 25_000  # of a seat's press in one turn's results
ORDER_CHARACTERS = 5_000  # of a mail that are read as commands and orders
SHORTEST_LINE = 16  # what a line counts for at least, since each takes time
REREAD_CHARACTERS = 10_000  # of later orders, when earlier ones are filed or answered for
WORK_IN_A_MAIL = 1_400  # on texts, pictures and files, reckoned in milliseconds from their sizes
SHOWN_IN_A_MAIL, SHOWN_CHARACTERS = 10, 100_000  # commands such as HISTORY, and their answers
NOTICES_IN_A_MAIL, MERGED_CHARACTERS = 3, 100_000  # to one reader; more are merged into one
UNUSED_LINES, UNUSED_WIDTH = 12, 66  # how much an answer shows of what was not used
