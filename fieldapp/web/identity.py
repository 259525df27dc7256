"""Who is asking, and at which address."""

from collections.abc import Callable
from datetime import timedelta

from flask import current_app, request
from sqlalchemy.exc import NoResultFound
from werkzeug import Response

from fieldapp.play.events.ids import hashed
from fieldapp.play.events.roles import Member
from fieldapp.play.games import devices
from fieldapp.play.sync import readmission
from fieldapp.play.sync.exchange import Caller

COOKIE = "fieldapp"
LONGEST_THAT_BROWSERS_KEEP = timedelta(days=400)


def member() -> Member:
    token = request.cookies.get(COOKIE)
    return devices.find(token) or readmission.readmit(token) or devices.identify(token)


def as_caller(work: Callable[[Caller], str]) -> str:
    """A sync reads its own device, so a token's game is looked up only when that finds none."""
    games: dict[str, str] = current_app.extensions.setdefault("game_of_token", {})
    token_hash = hashed(request.cookies.get(COOKIE, ""))
    if game := games.get(token_hash):
        try:
            return work(Caller(game, token_hash))
        except NoResultFound:  # The token has been replaced, or a restore has lost it.
            games.pop(token_hash, None)
    game = games[token_hash] = member().game
    return work(Caller(game, token_hash))


def member_if_any() -> Member | None:
    return devices.find(request.cookies.get(COOKIE))


def remember(response: Response, token: str) -> Response:
    response.set_cookie(
        COOKIE,
        token,
        max_age=LONGEST_THAT_BROWSERS_KEEP,
        httponly=True,
        samesite="Lax",
        # A proxy that is not trusted leaves the request looking like plain HTTP.
        secure=request.is_secure or public_url() == f"https://{request.host}",
    )
    return response


def public_url() -> str:
    return str(current_app.config["PUBLIC_URL"] or request.host_url.rstrip("/"))
