"""A game of Covenant with a map, played through the API."""

from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.roster.importing import import_sheets
from fieldapp.roster.reading import read
from fieldapp.store.database import transaction
from tests.support.tables import Table, new_id

JUNO, KESTREL, BRACK, LURKER = "Juno", "Kestrel", "Brack", "Lurker"
ROSTER = """\
Name,Alias,NPC,Athletics,Agility,Flying,Operation,Husbandry,Size,Height cm,Ride height cm,\
Velocity,Discipline,Vehicle,Mount,Circumstances,Secrets
Juno,,,2,,,2,,5,200,120,1,400/400,Skimmer,,Nimble ride,The parcel is empty.
Kestrel,The Bird,,,2,3,,1,4,140,160,2,400/400,,Strider,Wings,Paid by both sides.
Brack,,yes,3,,,,,6,210,,,100/100,,,Heavy build,
Lurker,,yes,,3,,,,5,175,,,80/80,,,,
"""
QUAY, MARKET, HANGAR, REEDS, WRECK = 1, 2, 3, 4, 5
AREAS = {
    QUAY: ("Quay", "clear"),
    MARKET: ("Market", "clear"),
    HANGAR: ("Hangar", "clear"),
    REEDS: ("Reeds", "rugged"),
    WRECK: ("Wreck", "broken"),
}
WAYS = {
    (QUAY, MARKET): "open",
    (MARKET, HANGAR): "door",
    (QUAY, REEDS): "open",
    (REEDS, WRECK): "window",
    (MARKET, WRECK): "wall",
}
SCENE = {
    "id": "the-docks",
    "name": "Docks",
    "areas": [{"cell": cell, "name": n, "terrain": t} for cell, (n, t) in AREAS.items()],
    "ways": [{"ends": list(ends), "kind": kind} for ends, kind in WAYS.items()],
}
CROSSINGS = {
    (QUAY, MARKET): {"kind": "gap", "metres": 3},
    (QUAY, REEDS): {"kind": "water", "tier": "easy", "stages": 1},
    (QUAY, WRECK): {"kind": "cliff", "tier": "easy", "stages": 2, "tools": True},
}
# The same docks, with no way off the Quay on foot.
COAST = SCENE | {
    "ways": [
        *(way for way in SCENE["ways"] if QUAY not in way["ends"]),
        *({"ends": list(ends), "kind": "wall", "crossing": one} for ends, one in CROSSINGS.items()),
    ]
}


def pieces(caller):
    """By name, as a phone holds them: a character's own view beats the common one."""
    held = sorted(caller.all("piece"), key=lambda record: record["own"])
    return {record["name"]: record["piece"] for record in held}


class Chase(Table):
    def __init__(self, app, name="Chase"):
        self.app, self.new_client = app, app.test_client
        with app.app_context():
            with transaction():
                self.id = games.create(games.NewGame(name=name, system="covenant")).id
            import_sheets(console(self.id), read(ROSTER.encode()).sheets)
        self.fm = self.head = self.seat(role="head")
        self.ids = {one["sheet"]["name"]: one["id"] for one in self.fm.all("character")}
        self.juno, self.kestrel = self.seat(JUNO), self.seat(KESTREL)

    def laid(self, scene=SCENE):
        self.fm.do("covenant.laid", scene=scene)
        for name in (JUNO, KESTREL):
            self.set(name, area=QUAY)
        return self

    def turn(self, name):
        scene = pieces(self.fm).get("scene", {"id": None, "round": 1})
        return {"character": self.ids[name], "scene": scene["id"], "round": scene["round"]}

    def set(self, name, **change):
        self.fm.do("covenant.changed", **self.turn(name), change=change)

    def figure(self, name):
        return pieces(self.fm)[f"figure:{self.ids[name]}"]

    def discipline(self, name):
        return self.fm.sheet(self.ids[name]).pools[0].current

    def bid(self, name, kind, amount=11, terms=None, **bid):
        """The fields of a bid that a phone would make now. It may be sent later."""
        return {
            **self.turn(name),
            "roll": new_id(),
            "sheet": self.fm.digest(self.ids[name]),
            "rules": self.fm.game["rules_digest"],
            "bid": {"bid": kind, "amount": amount, **bid},
            **(terms or {}),
        }

    def move(self, name, *cells, terms=None, **bid):
        occupied = bid.get("occupied", False)
        path = [{"area": cell, "name": AREAS[cell][0], "occupied": occupied} for cell in cells]
        route = {"start": self.figure(name)["area"], "path": path}
        bid = {"terrain": AREAS[cells[0]][1], **bid}
        return self.bid(name, "move", terms=route | (terms or {}), **bid)
