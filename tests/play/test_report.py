"""What a night's report and the export of rolls say happened."""

import csv
import html
import io
import re
import time

from fieldapp.play.nights import report
from tests.support.forms import Page
from tests.support.tables import LUCIA, SOREN, die, new_id


def rolled(player, disputed=False):
    fields = player.solo(7, trait="Wits")
    player.do("roll.made", **fields)
    if disputed:
        player.do("roll.disputed", roll=fields["roll"], character=player.character)
    return fields["roll"]


def exported(table, column):
    """That column of each roll, from the JSON and from the CSV."""
    rolls = table.head.client.get("/desk/export/rolls.json").json["rolls"]
    text = table.head.client.get("/desk/export/rolls.csv").data.decode("utf-8-sig")
    return [[one[column] for one in rows] for rows in (rolls, csv.DictReader(io.StringIO(text)))]


def open_disputes(table, night):
    words = Page.at(table.head, f"/desk/night?night={night}").words
    return words.partition("Open disputes")[2].partition("Draws by method")[0]


def test_a_roll_stays_disputed_in_the_export_once_it_is_ruled_on(table):
    ruled, _, unasked = (rolled(table.lucia, disputed) for disputed in (True, True, False))
    for roll in (ruled, unasked):
        table.head.do("roll.ruled", roll=roll, decision="overturn")
    assert exported(table, "disputed") == [[True, True, False], ["yes", "yes", "no"]]


def test_a_roll_that_is_taken_back_is_not_called_a_reroll(table):
    for again in (False, True):
        table.storyteller.do("roll.ruled", roll=rolled(table.lucia), decision="reroll", again=again)
    as_json, as_csv = exported(table, "rulings")
    assert [ruling["decision"] for [ruling] in as_json] == ["taken back", "reroll"]
    assert as_csv == ["taken back by Sam", "reroll by Sam"]
    words = Page.at(table.head, "/desk/night").words
    assert re.findall(r"(\w+ \w+) by Sam", words) == ["Taken back", "Reroll ordered"]


def test_a_report_leaves_out_later_nights_disputes_and_marks_earlier_ones(table):
    rolled(table.lucia, disputed=True)
    argued_later = rolled(table.thorne)
    table.head.do("night.closed", night=1)
    table.head.do("night.begun", night=2)
    rolled(table.soren, disputed=True)
    table.thorne.do("roll.disputed", roll=argued_later, character=table.thorne.character)
    assert re.findall(r"Disputed by (.*?)\.", open_disputes(table, 1)) == [LUCIA]
    second = open_disputes(table, 2)
    assert (second.count("Disputed by"), second.count("From an earlier night")) == (3, 2)


def test_the_report_says_how_each_call_ended_and_where_each_disputer_was(table):
    lucia, soren = table.lucia, table.soren
    for closer, place in ((lucia, "The gate"), (table.head, "The well")):
        call = new_id()
        lucia.do("call.made", call=call, character=lucia.character, safety=True, place=place)
        closer.do("call.closed", call=call)
    roll = lucia.challenge(soren, die(2), power="dominate")
    soren.answer(roll, die(9))
    lucia.do("roll.disputed", roll=roll, character=lucia.character, place="The hall")
    soren.do("roll.disputed", roll=roll, character=soren.character, place="The mill")
    table.head.do("roll.ruled", roll=roll, decision="uphold")
    words = Page.at(table.head, "/desk/night?kind=call").words
    assert f"{LUCIA} raised a SAFETY alert at The gate. Withdrawn by the caller." in words
    assert f"{LUCIA} raised a SAFETY alert at The well. Dealt with." in words
    assert f"a roll at The hall. {SOREN} disputed it too at The mill. Ruled on." in words


def test_every_time_at_the_desk_names_its_zone(table, monkeypatch):
    rolled(table.lucia)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        words = " ".join(Page.at(table.head, f"/desk/{page}").words for page in ("night", "people"))
    time.tzset()
    assert "01 Jan, 09:00 JST" in words
    assert set(re.findall(r"\d\d:\d\d (\w{3})", words)) == {"JST"}


def test_a_long_report_prints_whole_and_its_pages_lose_no_line(table, monkeypatch):
    for _ in range(3):
        # A roll with a wrong total shares its position with its flag.
        fields = table.lucia.solo(7, trait="Wits")
        fields["seen"]["actor"]["total"] += 1
        assert table.lucia.send("roll.made", **fields)["status"] == "flagged"
        rolled(table.soren)

    def lines(text):
        return re.findall(r"<li>.*?</li>", text.partition('class="lines timeline"')[2], re.DOTALL)

    def links(text, name):
        return [html.unescape(link) for link in re.findall(f'href="([^"#]*)[^"]*">{name}', text)]

    desk = table.head.client
    everything = lines(desk.get("/desk/night").text)
    assert sum("Flag:" in line for line in everything) == 3
    for size in (1, 2, 3):
        monkeypatch.setattr(report, "PAGE", size)
        page = desk.get("/desk/night").text
        [whole] = links(page, "Show the whole report, to print")
        assert sorted(lines(desk.get(whole).text)) == sorted(everything)
        paged = lines(page)
        while onward := links(page, "Next page"):
            page = desk.get(onward[0]).text
            paged += lines(page)
        assert sorted(paged) == sorted(everything)
