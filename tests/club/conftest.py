import pytest

from pbem.demo.servers import MailServers
from tests.world import JUDGE, PEOPLE, address


@pytest.fixture
def mail_servers():
    """With mailboxes for a tournament's field."""
    field = [f"p{number}" for number in range(1, 36)]
    with MailServers([JUDGE, *map(address, (*PEOPLE, *field))], "pw-of-the-judge") as servers:
        yield servers
