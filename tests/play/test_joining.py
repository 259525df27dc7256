from fieldapp.play.sync import joining
from tests.support.tables import LUCIA, THORNE, Table, everything_stored, new_id


def test_reading_an_invite_does_not_use_it_and_gives_only_the_public_name(table):
    invite, phone = table.invite(THORNE), table.stranger()
    assert phone.client.get("/join").status_code == 200
    read = phone.post("/invites/read", {"invite": invite, "attempt": new_id()})
    assert read.json == {
        "game": "Night Court",
        "role": "player",
        "name": "The Beggar",
        "yours": False,
    }
    assert phone.join(invite).sheet().name == THORNE


def test_an_invite_works_once(table):
    invite = table.invite(LUCIA)
    first, second = table.stranger().join(invite), table.stranger()
    asked = {"invite": invite, "attempt": new_id()}
    for path in ("/invites/read", "/join/invite"):
        refused = second.post(path, asked)
        assert (refused.status_code, refused.json["error"]["code"]) == (410, "invite-used")
    assert second.client.get_cookie("fieldapp") is None
    assert first.post("/invites/read", asked).json["yours"] is True


def test_a_join_whose_reply_was_lost_can_be_repeated_until_the_phone_has_synced(table):
    asked = {"invite": table.invite(LUCIA), "attempt": new_id()}
    table.stranger().post("/join/invite", asked)
    phone = table.stranger()
    assert phone.post("/join/invite", asked).status_code == 200
    assert phone.sheet().name == LUCIA
    assert table.stranger().post("/join/invite", asked).status_code == 410


def test_tokens_are_stored_only_as_hashes_and_kept_from_scripts(table):
    invite = table.invite(LUCIA)
    cookie = table.stranger().join(invite).client.get_cookie("fieldapp")
    assert (cookie.http_only, cookie.same_site) == (True, "Lax")
    everything = everything_stored(table.app)
    assert table.id in everything
    assert cookie.value not in everything
    assert invite not in everything


def test_a_code_is_taken_as_people_type_it(table):
    code = table.head.game["join_code"]
    typed = f" {code[:4].lower()}-{code[4:]} "
    assert (
        table.stranger().post("/join/code", {"code": typed, "attempt": new_id()}).status_code == 200
    )


def test_wrong_codes_slow_one_phone_down_and_not_the_venue(table):
    guesser, guess = table.stranger(), {"code": "WRONG", "attempt": new_id()}
    statuses = [guesser.post("/join/code", guess).status_code for _ in range(6)]
    assert statuses == [404] * 5 + [429]
    assert table.walk_in().me["role"] == "player"


def test_the_only_head_does_not_lose_the_desk_by_joining_as_someone_else(app, table):
    head, attempt, invite = table.head, {"attempt": new_id()}, table.invite(LUCIA)
    elsewhere = Table(app, "Elsewhere").invite(role="head")
    for path, body in (
        ("/join/invite", {"invite": invite}),
        ("/join/invite", {"invite": table.invite(role="storyteller")}),
        ("/join/invite", {"invite": elsewhere}),
        ("/join/code", {"code": head.game["join_code"]}),
    ):
        refused = head.post(path, body | attempt)
        assert refused.status_code == 409
        assert "only head storyteller of Night Court" in refused.json["error"]["message"]
    with app.app_context():
        setup = f"/setup/{joining.new_setup_token()}"
    assert head.client.post(setup, data={"name": "Embers"}).status_code == 409
    assert head.client.get("/desk/erase").status_code == 200
    assert table.stranger().join(invite).sheet().name == LUCIA


def test_a_head_may_join_as_head_or_beside_another_head_or_on_purpose(table):
    assert table.head.join(table.invite(role="head")).me["role"] == "head"
    second = table.seat(role="head")
    assert table.head.join(table.invite(LUCIA)).me["role"] == "player"
    asked = {"invite": table.invite(THORNE), "attempt": new_id()}
    assert second.post("/join/invite", asked).status_code == 409
    assert second.post("/join/invite", asked | {"give_up_desk": True}).status_code == 200
    assert second.sheet().name == THORNE
