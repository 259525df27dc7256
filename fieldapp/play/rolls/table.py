"""The game as a system's own events see it."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import select

from fieldapp.play.characters import characters, flags, sheets
from fieldapp.play.characters.characters import effects_on, sheet_of
from fieldapp.play.events.entry import Doubt, Entry
from fieldapp.play.events.roles import check_plays
from fieldapp.play.events.whole_roll import Side
from fieldapp.play.games import games
from fieldapp.play.rolls import requests, rolls
from fieldapp.play.views import visibility
from fieldapp.play.views.publishing import publish
from fieldapp.refusal import Refusal
from fieldapp.store.database import db
from fieldapp.store.models import Affair, Character
from fieldapp.systems import WITH_OWN_EVENTS, Piece
from fieldapp.systems.seam import Rolled
from fieldapp.systems.sheet import Effect, Sheet, Trait

_PIECE: TypeAdapter[Piece] = TypeAdapter(Piece)


def apply(entry: Entry, action: Any) -> None:
    name = entry.game.system
    if not action.type.startswith(f"{name}."):
        raise Refusal("malformed", "That action belongs to another game system.")
    WITH_OWN_EVENTS[name].apply(GameTable(entry), action)


@dataclass(frozen=True)
class GameTable:
    entry: Entry

    @property
    def by_storyteller(self) -> bool:
        return self.entry.sender.is_staff

    @property
    def at(self) -> int:
        return self.entry.at

    def rules(self, digest: str | None = None) -> Any:
        game = self.entry.game
        return (digest and games.rules_by_digest(game, digest)) or games.current_rules(game)

    def plays(self, character: str) -> bool:
        return self.by_storyteller or character in self.entry.sender.characters

    def check_plays(self, character: str) -> None:
        check_plays(self.entry.sender, character)

    def characters(self) -> list[str]:
        active = select(Character.id).filter_by(game_id=self.entry.game.id, standing="active")
        return list(db.session.scalars(active.order_by(Character.name_key)))

    def sheet(self, character: str) -> Sheet:
        return sheet_of(self._character(character))

    def traits(self, character: str, digest: str) -> list[Trait]:
        return rolls.traits_as_claimed(self.entry, None, self._character(character), digest)

    def effects(self, character: str) -> list[Effect]:
        return effects_on(self._character(character))

    def revise(self, character: str, sheet: Sheet) -> None:
        characters.revise(self.entry, self._character(character), sheet)

    def move_pool(self, character: str, pool: str, by: int) -> None:
        sheets.move_pool(self.entry, self._character(character), pool, by)

    def doubt(self, text: str, character: str | None = None, roll: str | None = None) -> None:
        self.entry.doubts.append(Doubt(text, character, roll))

    def confide(self, text: str, character: str | None = None, roll: str | None = None) -> None:
        flags.raise_flag(self.entry, Doubt(text, character, roll))

    def piece(self, id: str) -> Any | None:
        row = self._row(id)
        return _PIECE.validate_python(row.state) if row else None

    def pieces(self, prefix: str) -> dict[str, Any]:
        every = select(Affair).filter_by(game_id=self.entry.game.id, kind="piece")
        chosen = every.where(Affair.id.startswith(prefix, autoescape=True)).order_by(Affair.id)
        # SQLite's own match takes no notice of case.
        rows = [row for row in db.session.scalars(chosen) if row.id.startswith(prefix)]
        return {row.id: _PIECE.validate_python(row.state) for row in rows}

    def put(self, id: str, piece: Any | None) -> None:
        game, system = self.entry.game, WITH_OWN_EVENTS[self.entry.game.system]
        before, row = self.piece(id), self._row(id)
        if piece is not None:
            state = piece.model_dump(mode="json")
            db.session.merge(Affair(game_id=game.id, kind="piece", id=id, open=True, state=state))
        elif row:
            db.session.delete(row)
            db.session.flush()
        was, now = (None if one is None else system.shown(one) for one in (before, piece))
        for record, views in visibility.of_piece(id, was, now).items():
            publish(game, "piece", record, views)

    def roll(self, id: str) -> Rolled | None:
        roll = rolls.find(self.entry.game, id)
        if not roll:
            return None
        target = roll.target.character if roll.target else None
        return Rolled(
            roll.actor.character, roll.terms, roll.state, target, roll.outcome, roll.trust
        )

    def record(self, id: str, rolled: Rolled, ask: str | None = None) -> None:
        game = self.entry.game
        roll = rolls.find(game, id) or rolls.enter(
            self.entry, id, rolled.actor, rolled.terms, game.rules_digest
        )
        if roll.actor.character != rolled.actor:
            raise Refusal("conflict", "That roll has already been made.")
        rolls.save(
            game,
            roll,
            actor=self._side(roll.actor, rolled.actor),
            target=rolled.target and self._side(roll.target, rolled.target),
            terms=rolled.terms,
            state=rolled.state,
            outcome=rolled.outcome,
            trust=rolled.trust,
        )
        if ask:
            requests.answer(game, ask, rolled.actor, id)

    def _side(self, known: Side | None, character: str) -> Side:
        """It keeps the sheet as it was when the character came into the roll."""
        if known and known.character == character and known.traits is not None:
            return known
        sheet = self.sheet(character)
        return Side(character=character, traits=sheet.traits, pools=sheet.pools)

    def _character(self, id: str) -> Character:
        return characters.involved(self.entry, id)

    def _row(self, id: str) -> Affair | None:
        return db.session.get(Affair, (self.entry.game.id, "piece", id))
