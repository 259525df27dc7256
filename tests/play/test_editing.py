"""Two people editing one sheet, and what follows a line that is renamed."""

import pytest

from fieldapp import limits
from fieldapp.play.events.clock import now
from fieldapp.systems.merging import Merged, merged_text
from fieldapp.systems.rule_of_covenant import Attempt, Part, Rules, fix_terms, judge
from tests.support.tables import new_id

SHEET = {
    "name": "Wren",
    "notes": "Owes a boon.",
    "secrets": "A spy.\n\nFears fire.",
    "traits": [{"name": "Wits", "rating": 3}, {"name": "Brawl", "rating": 1}],
    "pools": [{"name": "Blood", "current": 8, "max": 10}, {"name": "Will", "current": 1, "max": 4}],
    "fields": [{"name": "Story", "text": "Born at sea."}],
}


@pytest.fixture
def wren(table):
    id = new_id()
    table.head.do("character.added", character=id, sheet=SHEET)
    return id


def renaming(group, old, new):
    return {"group": group, "old": old, "new": new}


def story(text, name="Story"):
    return {"fields": [{"name": name, "text": text}]}


@pytest.mark.parametrize(
    ("was", "mine", "theirs", "text", "clashed"),
    [
        ("a", "b", "a", "b", False),
        ("a", "b", "b", "b", False),
        ("", "mine", "theirs", "theirs\nmine", False),
        ("a", "a\nmine", "a\ntheirs", "a\ntheirs\nmine", False),
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC", False),
        ("a\nb", "b", "a\nb\ntheirs", "b\ntheirs", False),
        ("a\n\nb", "a\n\nb\n\nmine", "theirs\n\na\n\nb", "theirs\n\na\n\nb\nmine", False),
        ("a", "a mine", "a theirs", "a theirs\na mine", True),
        ("a", "", "a theirs", "a theirs", True),
        ("erased", "erased\nmine", "", "mine", False),
    ],
)
def test_texts_are_merged_line_by_line(was, mine, theirs, text, clashed):
    assert merged_text(was, mine, theirs) == Merged(text, clashed)


def test_two_storytellers_additions_to_each_long_text_are_both_kept(table, wren):
    was = {key: SHEET[key] for key in ("notes", "secrets", "fields")}
    for caller, line in ((table.head, "\nOne."), (table.storyteller, "\nTwo.")):
        edit = {key: SHEET[key] + line for key in ("notes", "secrets")}
        edit |= story("Born at sea." + line)
        caller.do("sheet.edited", character=wren, edit=edit | {"was": was})
    sheet = table.head.sheet(wren)
    assert sheet.notes == "Owes a boon.\nOne.\nTwo."
    assert sheet.secrets == "A spy.\n\nFears fire.\nOne.\nTwo."
    assert sheet.fields[0].text == "Born at sea.\nOne.\nTwo."


def test_a_line_that_both_rewrote_is_kept_twice_and_flagged_without_its_words(table, wren):
    for caller, notes in ((table.head, "Owes Ada."), (table.storyteller, "Owes Bo.")):
        edit = {"notes": notes, "was": {"notes": SHEET["notes"]}}
        caller.send("sheet.edited", character=wren, edit=edit)
    assert table.head.sheet(wren).notes == "Owes Ada.\nOwes Bo."
    [flag] = table.head.flags()
    assert "Wren's Notes" in flag and "Owes" not in flag


def test_removing_a_field_keeps_what_someone_has_just_added_to_it(table, wren):
    table.head.do("sheet.edited", character=wren, edit=story("Born at sea.\nDrowned."))
    drop = {"drop_fields": ["Story"], "was": story("Born at sea.")}
    table.storyteller.do("sheet.edited", character=wren, edit=drop)
    assert table.head.sheet(wren).fields[0].text == "Drowned."
    table.storyteller.do("sheet.edited", character=wren, edit=drop | {"was": story("Drowned.")})
    assert table.head.sheet(wren).fields == []


def test_a_merged_text_past_the_limit_is_refused_by_name(table, wren):
    for letter in "ab":
        edit = {"notes": letter * limits.TEXT_CHARACTERS, "was": {"notes": SHEET["notes"]}}
        answer = table.head.send("sheet.edited", character=wren, edit=edit)
    assert (answer["code"], answer["message"][:6]) == ("too-large", "Notes:")
    assert set(table.head.sheet(wren).notes) == {"a"}


def test_an_edit_from_a_released_phone_replaces_a_text_and_keeps_a_pools_amount(table, wren):
    edit = {"notes": "New.", "pools": [{"name": "Blood", "current": 5, "max": 5}]}
    table.head.do("sheet.edited", character=wren, edit=edit)
    sheet = table.head.sheet(wren)
    assert (sheet.notes, sheet.pools[0].current, sheet.pools[0].max) == ("New.", 8, 5)


def test_a_capped_pool_comes_down_to_its_maximum_and_never_goes_up(table, wren):
    pools = [{"name": "Blood", "current": 0, "max": 5}, {"name": "Will", "current": 3, "max": 3}]
    edit = {"pools": pools, "cap_pools": ["Blood", "Will"]}
    table.head.do("sheet.edited", character=wren, edit=edit)
    assert [pool.current for pool in table.head.sheet(wren).pools] == [5, 1]


def test_effects_and_amounts_follow_a_renaming_even_from_a_phone_that_has_not_heard(table, wren):
    def hurt():
        effect = {"id": new_id(), "name": "Hurt", "by": -1, "trait": "wits"}
        table.storyteller.do("effect.given", character=wren, effect=effect)

    hurt()
    for trait, pool in (
        (("Wits", "Guile"), ("Blood", "Sap")),
        (("Guile", "Cunning"), ("Sap", "Vitae")),
    ):
        renamed = [renaming("traits", *trait), renaming("pools", *pool)]
        table.head.do("sheet.edited", character=wren, edit={"renamed": renamed})
    hurt()
    table.storyteller.do("pool.changed", character=wren, pool="Blood", by=-1)

    record, sheet = table.head.get("character", wren), table.head.sheet(wren)
    assert [effect["trait"] for effect in record["effects"]] == ["Cunning", "Cunning"]
    assert [(one.name, one.rating) for one in sheet.traits] == [("Cunning", 3), ("Brawl", 1)]
    assert [(one.name, one.current) for one in sheet.pools] == [("Vitae", 7), ("Will", 1)]


def test_lines_can_swap_names_but_not_take_one_that_is_in_use(table, wren):
    def amounts(*renamed):
        table.head.do("sheet.edited", character=wren, edit={"renamed": renamed})
        return {pool.name: pool.current for pool in table.head.sheet(wren).pools}

    there, back = renaming("pools", "Blood", "Will"), renaming("pools", "Will", "Blood")
    assert amounts(there) == {"Blood": 8, "Will": 1}
    assert amounts(there, back) == {"Will": 8, "Blood": 1}


def test_a_roll_made_before_its_trait_was_renamed_arrives_without_a_flag(table):
    id, effect = table.lucia.character, {"id": new_id(), "name": "Hurt", "by": -1, "trait": "Wits"}
    table.head.do("effect.given", character=id, effect=effect)
    roll = table.lucia.solo(7, trait="Wits")
    part = Part.model_validate(roll["part"] | {"effects": [effect]})
    rules = Rules.model_validate(table.lucia.game["rules"])
    terms, traits = fix_terms(Attempt(trait="Wits"), rules), table.lucia.sheet().traits
    roll |= {
        "part": part.model_dump(),
        "seen": judge(terms, rules, part, traits, None, None).model_dump(),
    }
    event = table.lucia.event("roll.made", **roll) | {"at": now()}
    edit = {"renamed": [renaming("traits", "Wits", "Guile")]}
    table.head.sync(
        table.head.event("sheet.edited", character=id, edit=edit) | {"at": now() + 1000}
    )
    assert (table.lucia.sync(event)[0]["status"], table.head.flags()) == ("applied", [])
