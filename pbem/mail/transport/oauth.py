"""OAuth2 for Gmail and Microsoft 365: the first authorisation, and a live token ever after."""

import contextlib
import logging
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from pbem.config.account import Account, OAuth, is_loopback
from pbem.config.transport_error import TransportError, TransportFault, quote_server
from pbem.errors import Mistake
from pbem.mail.transport.oauth_tokens import LOG_IN_AGAIN, Grant, TokenFile

if TYPE_CHECKING:
    from authlib.integrations.requests_client import OAuth2Session

MARGIN = 120  # seconds before its expiry at which a token is renewed
USUAL_LIFETIME = 3600

INSTRUCTIONS = """\
Open this address in a browser on any machine, and sign in as {user}:

{url}

The browser ends on a page at {landing} that fails to load. That is as it should be."""

TOKEN_REFUSED = (
    "Run `pbem login` and sign in as the config's user; "
    "if that fails too, have the provider allow IMAP and SMTP for this mailbox."
)
CLIENT_REFUSED = "Correct client_id and client_secret in the oauth table, then run `pbem login`."

logging.getLogger("authlib").setLevel(logging.WARNING)


@dataclass(frozen=True)
class Provider:
    authorize_url: str
    token_url: str
    scope: str
    extras: Mapping[str, Any]


PROVIDERS = {
    "google": Provider(
        "https://accounts.google.com/o/oauth2/v2/auth",
        "https://oauth2.googleapis.com/token",
        "https://mail.google.com/",
        # Without these, a second login brings no refresh token.
        {"access_type": "offline", "prompt": "consent"},
    ),
    "microsoft": Provider(
        "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/authorize",
        "https://login.microsoftonline.com/{tenant}/oauth2/v2.0/token",
        "https://outlook.office.com/IMAP.AccessAsUser.All"
        " https://outlook.office.com/SMTP.Send offline_access",
        {"response_mode": "query"},
    ),
}


def login(account: Account, show: Callable[[str], None], ask: Callable[[str], str]) -> None:
    """Have the owner authorise the judge. No browser or open port is needed on this machine."""
    oauth = _settings(account)
    provider = PROVIDERS[oauth.provider]
    verifier = secrets.token_urlsafe(64)
    with _client(account) as client:
        url, state = client.create_authorization_url(
            oauth.authorize_url or provider.authorize_url.format(tenant=oauth.tenant),
            code_verifier=verifier,
            login_hint=account.user,
            **provider.extras,
        )
        show(INSTRUCTIONS.format(user=account.user, url=url, landing=oauth.redirect_url))
        code = _code_in(ask("Paste that page's whole address"), state)
        with _token_errors(account):
            answer = client.fetch_token(
                _token_url(oauth), code=code, code_verifier=verifier, allow_redirects=False
            )
            grant = _grant(account, answer)
    with TokenFile(account, oauth) as tokens:
        tokens.save(grant)


def shares_login(one: Account, other: Account) -> bool:
    """Whether `login` for one account also serves the other."""
    if not (one.oauth and other.oauth):
        return False
    return TokenFile(one, one.oauth).place == TokenFile(other, other.oauth).place


def access_token(account: Account, *, refused: str | None = None) -> str:
    """A token that is not about to expire, and is not the one that a server has just `refused`."""
    oauth = _settings(account)
    with TokenFile(account, oauth) as tokens:
        grant = tokens.load()
        if grant.expires_at - MARGIN <= time.time() or grant.access_token == refused:
            with _client(account) as client, _token_errors(account):
                answer = client.refresh_token(
                    _token_url(oauth), refresh_token=grant.refresh_token, allow_redirects=False
                )
                grant = _grant(account, answer)
            tokens.renew(grant)
        return grant.access_token


def _settings(account: Account) -> OAuth:
    if account.oauth is None:
        raise Mistake(f"[{account.PROTOCOL.lower()}] logs in by password: it has no oauth table")
    return account.oauth


def _token_url(oauth: OAuth) -> str:
    return oauth.token_url or PROVIDERS[oauth.provider].token_url.format(tenant=oauth.tenant)


def _client(account: Account) -> "OAuth2Session":
    from authlib.integrations.requests_client import OAuth2Session

    oauth = _settings(account)
    secret = oauth.read_client_secret(account.server)
    client = OAuth2Session(
        oauth.client_id,
        secret,
        token_endpoint_auth_method="client_secret_post" if secret else "none",
        scope=PROVIDERS[oauth.provider].scope,
        redirect_uri=oauth.redirect_url,
        code_challenge_method="S256",
        default_timeout=account.timeout,
    )
    # Plain HTTP is allowed because it stays on this machine, so it must not go to a proxy.
    client.trust_env = not is_loopback(urlsplit(_token_url(oauth)).hostname or "")
    return client


def _code_in(pasted: str, state: str) -> str:
    query = "".join(pasted.split()).strip("\"'<>").partition("?")[2].partition("#")[0]
    fields = dict(parse_qsl(query))
    if "error" in fields:
        why = quote_server(fields.get("error_description") or fields["error"])
        raise Mistake(f"the provider did not authorise the judge: {why}")
    if "code" not in fields:
        raise Mistake(
            "that address has no code= in it: paste all of the one that the browser ends on"
        )
    if fields.get("state") != state:
        raise Mistake("that address is cut short or from another attempt: run `pbem login` again")
    return fields["code"]


def _grant(account: Account, answer: Mapping[str, Any]) -> Grant:
    if not answer.get("refresh_token"):
        what = f"the login for {account.server} would not last: it came with no refresh token"
        raise TransportError(
            TransportFault.LOGIN, what, "Allow the app offline access, and run `pbem login`."
        )
    return Grant(
        access_token=answer["access_token"],
        refresh_token=answer["refresh_token"],
        expires_at=time.time() + float(answer.get("expires_in") or USUAL_LIFETIME),
    )


@contextlib.contextmanager
def _token_errors(account: Account) -> Iterator[None]:
    from authlib.common.errors import AuthlibBaseError
    from requests.exceptions import RequestException, SSLError

    host = urlsplit(_token_url(_settings(account))).netloc
    server = f"the token server {host} for {account.server}"
    wait = "Check this machine's network and any token_url; the judge tries again by itself."
    try:
        yield
    except TransportError:
        raise
    except AuthlibBaseError as error:
        what = f"{server} refused: {quote_server(f'{error.error}: {error.description}')}"
        if error.error in ("temporarily_unavailable", "server_error"):
            raise TransportError(TransportFault.UNREACHABLE, what, wait) from None
        bad_client = error.error in ("invalid_client", "unauthorized_client", "invalid_request")
        raise TransportError(
            TransportFault.LOGIN, what, CLIENT_REFUSED if bad_client else LOG_IN_AGAIN
        ) from None
    except SSLError:
        remedy = "Check this machine's clock, and any proxy that stands in the way."
        raise TransportError(
            TransportFault.CERTIFICATE, f"{server} cannot be verified", remedy
        ) from None
    except Exception as error:  # its own message may quote a token
        silent = isinstance(error, RequestException) and not isinstance(error, ValueError)
        what = "is down or out of reach" if silent else "gave an answer that cannot be read"
        raise TransportError(TransportFault.UNREACHABLE, f"{server} {what}", wait) from None
