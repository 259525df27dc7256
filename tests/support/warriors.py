"""A game of Warriors of the Covenant, and its moves as a phone would write them."""

from fieldapp.demo.warriors import ROSTER
from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.roster.importing import import_sheets
from fieldapp.roster.reading import read
from fieldapp.store.database import transaction
from fieldapp.systems.warriors.character import conditions_of
from tests.support.tables import Table, new_id

TAMAR, JORAM, KEEPER = "Tamar Ashgrove", "Joram Reed", "The Toll Keeper"


class Band(Table):
    def __init__(self, app, name="The Ford"):
        self.app, self.new_client = app, app.test_client
        with app.app_context():
            with transaction():
                self.id = games.create(games.NewGame(name=name, system="warriors")).id
            import_sheets(console(self.id), read(ROSTER.encode()).sheets)
        self.head = self.seat(role="head")
        self.tamar, self.joram, self.keeper = map(self.seat, (TAMAR, JORAM, KEEPER))


def tracks(caller):
    """Grace, boxes of Stress and of Conscience Stress that are left, and then any Conditions."""
    sheet = caller.sheet()
    return (*(pool.current for pool in sheet.pools), *conditions_of(sheet))


def pieces(caller, kind):
    return [record["piece"] for record in caller.all("piece") if record["piece"]["kind"] == kind]


def dice(total):
    faces = [1 if total > 0 else -1] * abs(total)
    return {"method": "dice", "values": faces + [0] * (4 - len(faces))}


def move(kind, by, **fields):
    return {"id": new_id()[:4], "kind": kind, "by": by, "via": "own"} | fields


def rolled(by, total, trait=None, rating=0, **more):
    figures = {"trait": trait, "rating": rating, "effects": 0, "stunts": [], "draw": dice(total)}
    return move("roll", by, **figures | more)


def invoked(by, aspect, side="actor", source=None, **more):
    pay = "free" if source else "grace"
    plain = {"owner": None, "source": source, "pay": pay, "effect": "bonus", "draw": None}
    return move("invoke", by, side=side, aspect=aspect, **plain | more)


def scanned(*moves):
    return [one | {"via": "scanned"} for one in moves]


def terms(actor, target=None, action="overcome", **more):
    aim = "Off Balance" if action == "create-advantage" else None
    against = {"target": target, "difficulty": None if target else 2}
    plain = {"aim": aim, "known": False, "scene": "at-large"}
    return {"actor": actor, "action": action} | against | plain | more


class Roll:
    """One roll, which any phone can add moves to."""

    def __init__(self, *sides, **more):
        self.id, self.terms = new_id(), terms(*sides, **more)

    def fields(self, caller, *moves):
        sender = {
            "character": caller.character,
            "sheet": None,
            "rules": caller.game["rules_digest"],
        }
        return {"roll": self.id, "terms": self.terms, "moves": list(moves), **sender}

    def send(self, caller, *moves):
        return caller.send("warriors.played", **self.fields(caller, *moves))

    def do(self, caller, *moves):
        caller.do("warriors.played", **self.fields(caller, *moves))
        return self

    def seen_by(self, caller):
        return caller.get("roll", self.id)


def framed(table, *cast, free=1):
    """A new scene, with Thick Fog on it."""
    scene = new_id()
    table.head.do("warriors.framed", scene=scene, name="The ford", cast=list(cast))
    fog = {"id": "thick-fog", "name": "Thick Fog", "free": free}
    table.head.do("warriors.placed", scene=scene, aspect=fog)
    return scene


def an_offer(character, conscience=0):
    words = {"aspect": "Old Soldier", "complication": "An order comes."}
    return {"id": new_id(), "character": character, "conscience": conscience} | words
