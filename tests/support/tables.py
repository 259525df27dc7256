"""A game with its people, played through the API in this process."""

import json
import secrets
import shutil

import pytest

from fieldapp.app import create_app
from fieldapp.play.characters import characters
from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.play.sync import joining
from fieldapp.roster.importing import import_sheets
from fieldapp.roster.reading import read
from fieldapp.settings import Settings
from fieldapp.store.database import Base, db, transaction
from fieldapp.systems.rule_of_covenant import Attempt, Part, Rules, fix_terms, judge
from fieldapp.systems.sheet import Sheet, traits_digest
from tests.support.servers import ROSTER

LUCIA, SOREN, THORNE = "Lucía Peñalver", "Søren Aldergate", "Thorne, the Elder"
DOMINATE = {
    "id": "dominate",
    "name": "Command",
    "adds": ["Presence", "Dominate"],
    "defends": ["Wits"],
    "subtracts": "Resolve",
    "cost": {"pool": "Blood", "amount": 1},
}


def new_id():
    return secrets.token_urlsafe(12)


def die(face, **more):
    return {"draw": {"method": "die", "face": face}, "lent": 1} | more


RELENT = {"draw": None, "lent": 1}


class Caller:
    """What a phone does, without the screens. `heard` is the text of every reply."""

    def __init__(self, client):
        self.client = client
        self.installation, self.number = new_id(), 0
        self.place, self.records, self.heard = {}, {}, []

    def post(self, path, body):
        response = self.client.post(f"/api/v1{path}", json=body)
        self.heard.append(response.text)
        return response

    def join(self, invite):
        assert self.post("/join/invite", {"invite": invite, "attempt": new_id()}).status_code == 200
        self.sync()
        return self

    def event(self, type, **action):
        self.number += 1
        return {"id": new_id(), "number": self.number, "at": 0, "action": {"type": type, **action}}

    def sync(self, *events):
        body = {"installation": self.installation, "events": events, **self.place}
        response = self.post("/sync", body)
        assert response.status_code == 200, response.text
        self.reply = reply = json.loads(response.text)
        self.place = {key: reply[key] for key in ("game", "scope", "cursor")}
        if reply["reset"]:
            self.records = {}
        self.records |= {(record["kind"], record["id"]): record for record in reply["records"]}
        for gone in reply["deleted"]:
            self.records.pop((gone["kind"], gone["id"]), None)
        if reply["more"]:
            self.sync()
        return reply["answers"]

    def send(self, type, **action):
        return self.sync(self.event(type, **action))[0]

    def do(self, type, **action):
        answer = self.send(type, **action)
        assert answer["status"] == "applied", answer

    def all(self, kind):
        self.sync()
        return [record for record in self.records.values() if record["kind"] == kind]

    def get(self, kind, id):
        self.sync()
        return self.records[kind, id]

    @property
    def me(self):
        return self.all("device")[0]

    @property
    def character(self):
        return self.me["character"]

    @property
    def game(self):
        return self.all("game")[0]

    def sheet(self, character=None):
        return Sheet.model_validate(self.get("character", character or self.character)["sheet"])

    def digest(self, character=None):
        return traits_digest(self.sheet(character).traits)

    def pool(self, name):
        return next(pool.current for pool in self.sheet().pools if pool.name == name)

    def solo(self, face, traits=None, character=None, **attempt):
        """The fields of a roll against nobody, as the phone would work it out."""
        rules = Rules.model_validate(self.game["rules"])
        traits = traits or self.sheet(character).traits
        terms = fix_terms(Attempt(**attempt), rules)
        seen = judge(terms, rules, Part.model_validate(die(face)), traits, None, None)
        return {
            "roll": new_id(),
            "character": character or self.character,
            "sheet": traits_digest(traits),
            "rules": self.game["rules_digest"],
            "attempt": attempt,
            "part": die(face),
            "seen": seen.model_dump(),
        }

    def challenge(self, target, part=None, **attempt):
        roll = new_id()
        self.do(
            "challenge.opened",
            roll=roll,
            character=self.character,
            target=target.character,
            rules=self.game["rules_digest"],
            attempt=attempt,
        )
        if part:
            self.do("challenge.drawn", roll=roll, sheet=self.digest(), part=part)
        return roll

    def answer(self, roll, part):
        self.do("challenge.answered", roll=roll, sheet=self.digest(), part=part)

    def flags(self):
        return [flag["text"] for flag in self.all("flag")]


class Table:
    def __init__(self, app, name="Night Court", new_client=None):
        self.app, self.new_client = app, new_client or app.test_client
        with app.app_context():
            with transaction():
                self.id = games.create(games.NewGame(name=name)).id
            import_sheets(console(self.id), read(ROSTER.read_bytes()).sheets)
        self.head = self.seat(role="head")
        self.storyteller = self.seat(role="storyteller", label="Sam")
        self.lucia, self.soren, self.thorne = map(self.seat, (LUCIA, SOREN, THORNE))
        self.head.do("rules.changed", change={"power": DOMINATE})

    def invite(self, name=None, role="player", label=""):
        with self.app.app_context():
            game = db.session.get(games.Game, self.id)
            character = name and characters.by_name(game, name).id
            invitee = joining.Invitee(role=role, character=character, label=label)
            return joining.invite(console(self.id), invitee)

    def stranger(self):
        return Caller(self.new_client())

    def seat(self, name=None, **invitee):
        return self.stranger().join(self.invite(name, **invitee))

    def walk_in(self):
        caller = self.stranger()
        joined = caller.post(
            "/join/code", {"code": self.head.game["join_code"], "attempt": new_id()}
        )
        assert joined.status_code == 200
        return caller


def sql(app, statement):
    with app.app_context(), db.engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


def everything_stored(app):
    return str([sql(app, f"SELECT * FROM {name}") for name in Base.metadata.tables])


def close(app):
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="session")
def empty_data(tmp_path_factory):
    """A data folder with no game. Copying it is quicker than running the migrations again."""
    folder = tmp_path_factory.mktemp("empty") / "data"
    close(create_app(Settings(data=folder)))
    return folder


@pytest.fixture
def app(tmp_path, database_url, empty_data):
    """It shares its data folder with the `fieldapp` and `server` fixtures."""
    if not database_url and not (tmp_path / "data").exists():
        shutil.copytree(empty_data, tmp_path / "data")
    app = create_app(Settings(data=tmp_path / "data", database_url=database_url))
    app.testing = True
    yield app
    close(app)


@pytest.fixture
def table(app):
    return Table(app)
