"""Check-ins around the end of a night."""

from fieldapp.play.events.records import Night
from fieldapp.play.nights import report


def check(table, who, attendance, **more):
    table.storyteller.do(
        "attendance.marked", character=who.character, attendance=attendance, **more
    )


def attendance(table):
    people = (table.lucia, table.soren, table.thorne)
    return [table.head.get("character", one.character)["attendance"] for one in people]


def checks_in_night(table, number):
    nights = [Night.model_validate(night) for night in table.head.game["nights"]]
    span = report.span_of(nights, number)
    return [
        (one["character"], one["changes"][0]["after"], one["by"])
        for one in sorted(table.head.all("revision"), key=lambda one: one["position"])
        if span.first <= one["position"] < span.end and one["changes"][0]["what"] == "Checked"
    ]


def test_a_check_in_between_nights_counts_for_the_next_and_a_check_out_for_the_last(table):
    lucia, soren, thorne = table.lucia, table.soren, table.thorne
    check(table, lucia, "in")
    check(table, soren, "in")
    table.head.do("night.closed", night=1)
    check(table, lucia, "out")
    for who in (lucia, thorne, thorne):
        check(table, who, "in")
    assert attendance(table) == ["out", "in", None]

    table.head.do("night.begun", night=2)
    assert attendance(table) == ["in", None, "in"]
    assert table.head.game["nights"][0]["not_out"] == [soren.character]
    assert checks_in_night(table, 1) == [
        (who.character, way, "Sam") for who, way in ((lucia, "in"), (soren, "in"), (lucia, "out"))
    ]
    assert checks_in_night(table, 2) == [(who.character, "in", "Sam") for who in (lucia, thorne)]


def test_someone_who_comes_and_goes_between_nights_is_in_neither(table):
    table.head.do("night.closed", night=1)
    check(table, table.lucia, "in")
    check(table, table.lucia, "out")
    table.head.do("night.begun", night=2)
    assert attendance(table) == [None] * 3
    assert checks_in_night(table, 1) == checks_in_night(table, 2) == []


def test_a_check_in_that_is_sent_after_its_night_has_closed_counts_for_that_night(table):
    table.head.do("night.closed", night=1)
    check(table, table.lucia, "in", night=1)
    table.head.do("night.begun", night=2)
    assert attendance(table) == [None] * 3
    assert table.head.game["nights"][0]["not_out"] == [table.lucia.character]
