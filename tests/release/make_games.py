"""The play that the stored data folder holds: a night in each system, left unfinished."""

from tests.release import playing
from tests.release.callers import Caller, new_id
from tests.release.playing import AREAS, DOCKS, FORD, JORAM, JUNO, KESTREL, LUCIA, SOREN, TAMAR
from tests.support.servers import ROSTER

WARRIORS = """\
Name,Strength,Combat,Exhort,Grace,Stress,Conscience Stress,Personal Belief,Aspects,Secrets
Tamar Ashgrove,3,3,1,3/3,3/3,3/3,Nobody is left behind,Old Soldier,She once left her post.
Joram Reed,0,1,3,3/3,3/3,3/3,Mercy before judgment,In Debt to the Miller,
"""
COVENANT = """\
Name,Alias,NPC,Athletics,Agility,Size,Height cm,Discipline,Secrets
Juno,,,2,,5,200,400/400,The parcel is empty.
Kestrel,The Bird,,,2,4,140,400/400,Paid by both sides.
Lurker,,yes,,3,5,175,80/80,
"""


def ask(head, player, **attempt):
    id = new_id()
    head.do("ask.made", ask=id, characters=[player.character], attempt=attempt)
    return id


def unanswered(head, **attempt):
    """A request that stays open. Nobody plays that character, so no stored phone is asked."""
    absent = new_id()
    head.do("character.added", character=absent, sheet={"name": "The Latecomer"})
    head.do("ask.made", ask=new_id(), characters=[absent], attempt=attempt)
    return absent


def rule_of_covenant(head, lucia, soren):
    power = {"id": "dominate", "name": "Command", "adds": ["Presence", "Dominate"]}
    power |= {"defends": ["Wits"], "subtracts": "Resolve", "cost": {"pool": "Blood", "amount": 1}}
    head.do("rules.changed", change={"power": power})
    playing.wits_roll(lucia, 4)
    playing.wits_roll(lucia, 7, ask(head, lucia, trait="Wits"))
    contested = playing.challenge(lucia, soren.character, 9, power="dominate")
    playing.answer(soren, contested, 3)
    soren.do("pool.changed", "flagged", character=soren.character, pool="Willpower", by=-9)
    storytelling(head, lucia, soren, contested)
    playing.challenge(soren, unanswered(head, trait="Stealth", situational=-2), 6, trait="Brawl")


def warriors(head, tamar, joram):
    t, j = tamar.character, joram.character
    head.do("warriors.framed", scene=FORD, name="The ford", cast=[t, j])
    head.do("warriors.placed", scene=FORD, aspect={"id": "thick-fog", "name": "Fog", "free": 2})
    asked = playing.exchange(tamar, difficulty=1)
    playing.throw(tamar, asked, 1, 1, 0, 0, ask=ask(head, tamar, trait=None, situational=1))
    playing.move(head, asked, "close")
    attack = playing.exchange(tamar, joram)
    playing.throw(tamar, attack, 1, 0, 0, 0)
    playing.throw(joram, attack, 0, 0, 0, 0)
    free = {"owner": None, "source": "thick-fog", "pay": "free", "effect": "bonus", "draw": None}
    playing.move(tamar, attack, "invoke", side="actor", aspect="Fog", **free)
    playing.move(head, attack, "close")
    playing.move(joram, attack, "absorb", stress=2, conditions=["Hurt (Mild)"], out=False)
    offer = {"id": new_id(), "character": t, "conscience": 0}
    offer |= {"aspect": "Old Soldier", "complication": "An order comes."}
    head.do("warriors.offered", offer=offer)
    tamar.do("warriors.replied", offer=offer, reply={"accepted": True})
    storytelling(head, tamar, joram, attack["roll"])
    unanswered(head, trait="Exhort", situational=4)
    playing.throw(joram, playing.exchange(joram, difficulty=2), 0, 0, 0, -1)


def covenant(head, juno, kestrel):
    areas = [{"cell": cell, "name": name, "terrain": "clear"} for cell, name in AREAS.items()]
    ways = [{"ends": [1, 2], "kind": "open"}, {"ends": [2, 3], "kind": "door"}]
    head.do("covenant.laid", scene={"id": DOCKS, "name": "Docks", "areas": areas, "ways": ways})
    for name, change in ((JUNO, {}), (KESTREL, {}), ("Lurker", {"area": 3, "hidden": True})):
        turn = playing.turn(head, head.named(name)["id"])
        head.do("covenant.changed", **turn, change={"area": 1} | change)
    asked = ask(head, juno, trait="climb easy", situational=1)
    playing.bid(juno, {"bid": "climb", "amount": 30, "tier": "easy"}, ask=asked)
    head.do("covenant.lost", character=kestrel.character, period="chapter", amount=5)
    head.do("covenant.round", scene=DOCKS, round=2)
    storytelling(head, juno, kestrel, playing.walk(juno, 1, 2))
    unanswered(head, trait="climb medium tools", situational=2)


def storytelling(head, first, second, roll):
    """What every system shares: a night, a ruling, an effect, an edit, a call and a notice."""
    first.do("roll.disputed", roll=roll, character=first.character)
    head.do("roll.ruled", roll=roll, decision="uphold", reason="The roll was right")
    head.do("attendance.marked", character=first.character, attendance="in")
    head.do("night.closed", night=1)
    head.do("night.begun", night=2)
    effect = {"id": new_id(), "name": "Shaken", "by": -1, "trait": "Composure"}
    head.do("effect.given", character=second.character, effect=effect)
    head.do("sheet.edited", character=second.character, edit={"notes": "Owes a favour."})
    head.do("places.changed", places=["The gate", "The hall"])
    second.do("call.made", call=new_id(), character=second.character, place="The gate")
    notice = new_id()
    head.do("notice.sent", notice=notice, nature="announcement", text="Supper is at nine.")
    head.do("notice.ended", notice=notice)
    retired = new_id()
    head.do("character.added", character=retired, sheet={"name": "The Ferryman", "npc": True})
    head.do("character.retired", character=retired, retired=True)


SYSTEMS = {
    "rule-of-covenant": (rule_of_covenant, ROSTER.read_text(encoding="utf-8"), LUCIA, SOREN),
    "warriors": (warriors, WARRIORS, TAMAR, JORAM),
    "covenant": (covenant, COVENANT, JUNO, KESTREL),
}


def play(server, system, game):
    """Returns the head storyteller and the two players."""
    night, roster, *names = SYSTEMS[system]
    (server.folder / "roster.csv").write_text(roster, encoding="utf-8")
    server.run("new-game", game, "--system", system)
    server.run("import", "roster.csv", "--game", game)
    link = server.run("invite", "--role", "head", "--game", game).stdout
    head = Caller(server.url).join(link)
    links = [head.invite(role="player", character=head.named(name)["id"]) for name in names]
    first, second = (Caller(server.url).join(link) for link in links)
    night(head, first, second)
    return {"head": head, "first": first, "second": second}
