"""Who may do what. Whether a character is a player's own is checked where it is looked up."""

from dataclasses import dataclass

from fieldapp.play.events.actions import Action
from fieldapp.refusal import Refusal
from fieldapp.store.models import Role
from fieldapp.systems.seam import OwnAct

PLAYERS: frozenset[Role] = frozenset({"player"})
STAFF: frozenset[Role] = frozenset({"storyteller", "head"})
HEAD: frozenset[Role] = frozenset({"head"})
EVERYONE = PLAYERS | STAFF

MAY_SEND: dict[str, frozenset[Role]] = {
    "roll.made": EVERYONE,
    "challenge.opened": EVERYONE,
    "challenge.drawn": EVERYONE,
    "challenge.answered": EVERYONE,
    "challenge.scanned": EVERYONE,
    "challenge.heard": EVERYONE,
    "challenge.shared": EVERYONE,
    "challenge.abandoned": EVERYONE,
    "roll.disputed": EVERYONE,
    "pool.changed": EVERYONE,
    "call.made": EVERYONE,
    "call.closed": EVERYONE,
    "device.revoked": EVERYONE,
    "character.proposed": PLAYERS,
    "roll.ruled": STAFF,
    "sheet.edited": STAFF,
    "character.added": STAFF,
    "character.reviewed": STAFF,
    "rules.changed": STAFF,
    "call.claimed": STAFF,
    "notice.sent": STAFF,
    "notice.ended": STAFF,
    "ask.made": STAFF,
    "ask.closed": STAFF,
    "effect.given": STAFF,
    "effect.ended": STAFF,
    "character.retired": STAFF,
    "character.lent": STAFF,
    "badge.reissued": STAFF,
    "attendance.marked": STAFF,
    "night.closed": STAFF,
    "night.begun": STAFF,
    "places.changed": STAFF,
    "flag.closed": STAFF,
    "player.erased": HEAD,
}

TITLES: dict[Role, str] = {
    "player": "Player",
    "storyteller": "Storyteller",
    "head": "Head storyteller",
}


@dataclass(frozen=True)
class Member:
    """Someone in one game: a phone, or with no device the command line."""

    game: str
    role: Role
    label: str
    device: str | None = None
    character: str | None = None
    lent: tuple[str, ...] = ()
    revoked: bool = False

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF

    @property
    def characters(self) -> list[str]:
        return list(dict.fromkeys(id for id in (self.character, *self.lent) if id))


def console(game: str) -> Member:
    """Whoever can run commands beside the database already has all of it."""
    return Member(game=game, role="head", label="Command line")


def revocation(member: Member) -> Refusal | None:
    message = "This phone has been taken out of the game. Ask for a new invite."
    return Refusal("revoked", message) if member.revoked else None


def check_not_revoked(member: Member) -> None:
    if refusal := revocation(member):
        raise refusal


def check_may_send(member: Member, action: Action) -> None:
    check_not_revoked(member)
    if isinstance(action, OwnAct):
        allowed = STAFF if action.STORYTELLERS_ONLY else EVERYONE
    else:
        allowed = MAY_SEND[action.type]
    if member.role not in allowed:
        others = {PLAYERS: "a player", STAFF: "a storyteller", HEAD: "the head storyteller"}
        raise Refusal("forbidden", f"Only {others[allowed]} can do this.")


def check_staff(member: Member) -> None:
    check_not_revoked(member)
    if not member.is_staff:
        raise Refusal("forbidden", "This is for storytellers.")


def check_head(member: Member) -> None:
    check_staff(member)
    if member.role != "head":
        raise Refusal("forbidden", "This is for the head storyteller.")


def check_may_admit(member: Member, role: Role) -> None:
    """Covers both inviting someone to a role and taking their phone out of it."""
    check_staff(member)
    if role != "player" and member.role != "head":
        raise Refusal("forbidden", "Only the head storyteller can add or remove storytellers.")


def check_plays(member: Member, character: str | None) -> None:
    """Storytellers act for anyone."""
    if not member.is_staff and character not in member.characters:
        raise Refusal("forbidden", "That is not your character.")
