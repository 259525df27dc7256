"""Lets a phone back in that joined after the backup from which its game was restored."""

from fieldapp.play.events.ids import hashed
from fieldapp.play.events.roles import Member
from fieldapp.play.games import device_tokens, devices, games, restoring
from fieldapp.play.games.device_tokens import Pass
from fieldapp.play.sync import held_events
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Character, Device, Game


def readmit(token: str | None) -> Member | None:
    """Enrols the phone again in its first role, and asks the head storyteller to confirm it."""
    claims = device_tokens.read(token or "")
    if not token or not claims or not _may_return(claims):
        return None
    with games.changing(claims.game) as game:
        if _may_return(claims):  # Another of its requests may have got here first.
            _enrol_again(game, claims, token)
    return devices.find(token)


def _may_return(claims: Pass) -> bool:
    game = db.session.get_one(Game, claims.game)
    if game.erased or game.epoch == claims.epoch or not restoring.was_restored(game.id):
        return False
    if db.session.get(Device, claims.device):
        return False
    # A storyteller's phone reads every secret, and its revocation may have been lost too.
    return claims.role == "player" or restoring.awaits_first_confirmation(game.id)


def _enrol_again(game: Game, claims: Pass, token: str) -> None:
    if claims.character and not db.session.get(Character, (game.id, claims.character)):
        # The phone keeps its copy of the game meanwhile, and keeps asking.
        raise Refusal(
            "unavailable",
            "The server was restored from a backup that is older than your character. "
            "Ask a storyteller to open the app, or to import the character's file again.",
        )
    device = Device(
        id=claims.device,
        game_id=game.id,
        token_hash=hashed(token),
        role=claims.role,
        character_id=claims.character,
        label=claims.label,
        joined=claims.joined,
    )
    devices.admit(game, device)
    restoring.ask_to_confirm(game, restoring.RETURNED)
    held_events.retry(game, [device.id])
