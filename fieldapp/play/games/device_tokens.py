"""A device's token says whose it is, signed with the game's secret.

The server goes by its own row for the device, and reads a token only when a restore has lost that.
"""

import base64
import hmac

from fieldapp.play.events.ids import derived, new_token
from fieldapp.store.database import db
from fieldapp.store.models import Device, Game, Role
from fieldapp.values import Id, Moment, Value


class Pass(Value):
    game: Id
    epoch: str
    device: Id
    role: Role
    character: Id | None
    label: str
    joined: Moment
    # What makes a token unguessable even to someone who has the secret.
    random: str


def issue(game: Game, device: Device) -> str:
    claims = Pass(
        game=game.id,
        epoch=game.epoch,
        device=device.id,
        role=device.role,
        character=device.character_id,
        label=device.label,
        joined=device.joined,
        random=new_token(),
    )
    text = base64.urlsafe_b64encode(claims.model_dump_json().encode()).decode().rstrip("=")
    return f"{text}.{_signature(game, text)}"


def read(token: str) -> Pass | None:
    """None unless a game on this server issued it."""
    text, _, signature = token.partition(".")
    try:
        claims = Pass.model_validate_json(base64.urlsafe_b64decode(text + "=="))
    except ValueError:
        return None
    game = db.session.get(Game, claims.game)
    if not game or game.erased or not signature.isascii():
        return None
    return claims if hmac.compare_digest(signature, _signature(game, text)) else None


def _signature(game: Game, text: str) -> str:
    return derived(game.secret, "pass", text).hex()
