"""A program that plays over HTTP, written to the released API and to nothing inside the server."""

import hashlib
import json
import secrets

import httpx


def new_id():
    return secrets.token_urlsafe(12)


class Caller:
    def __init__(self, url, token=None):
        cookies = {"fieldapp": token} if token else {}
        self.http = httpx.Client(
            base_url=url, cookies=cookies, verify=False, trust_env=False, timeout=120
        )
        self.installation, self.number, self.place, self.records = new_id(), 0, {}, {}

    @property
    def token(self):
        return self.http.cookies["fieldapp"]

    def post(self, path, **body):
        response = self.http.post(f"/api/v1{path}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def join(self, link):
        self.post("/join/invite", invite=link.strip().rpartition("#")[2], attempt=new_id())
        return self

    def invite(self, **invitee):
        return self.post("/invites", **invitee)["link"]

    def sync(self, *events):
        reply = self.post("/sync", installation=self.installation, events=events, **self.place)
        self.place = {key: reply[key] for key in ("game", "epoch", "scope", "cursor")}
        if reply["reset"]:
            self.records = {}
        self.records |= {f"{one['kind']} {one['id']}": one for one in reply["records"]}
        for gone in reply["deleted"]:
            self.records.pop(f"{gone['kind']} {gone['id']}", None)
        if reply["more"]:
            self.sync()
        return reply["answers"]

    def do(self, type, status="applied", **action):
        self.number += 1
        event = {"id": new_id(), "number": self.number, "at": 0, "action": {"type": type, **action}}
        [answer] = self.sync(event)
        assert answer["status"] == status, answer

    def all(self, kind):
        self.sync()
        return [one for one in self.records.values() if one["kind"] == kind]

    def get(self, kind, id):
        self.sync()
        return self.records[f"{kind} {id}"]

    def named(self, name):
        return next(one for one in self.all("character") if one["sheet"]["name"] == name)

    @property
    def character(self):
        return self.all("device")[0]["character"]

    @property
    def game(self):
        return self.all("game")[0]

    def figures(self, character):
        """The digests that tell the server which sheet and rules a roll was worked out from."""
        traits = self.get("character", character)["sheet"]["traits"]
        pairs = [[trait["name"], trait["rating"]] for trait in traits]
        text = json.dumps(pairs, separators=(",", ":"), ensure_ascii=False)
        sheet = hashlib.sha256(text.encode()).hexdigest()[:16]
        return {"character": character, "sheet": sheet, "rules": self.game["rules_digest"]}
