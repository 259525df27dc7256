from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldapp.play.games.devices import find
from fieldapp.printing import documents, fonts
from fieldapp.printing.lettering import wrap
from fieldapp.printing.pdf import PdfPen
from fieldapp.printing.pen import MM, Style
from fieldapp.printing.web_page import WebPen
from fieldapp.refusal import Refusal
from fieldapp.values import tidy_text
from fieldapp.web.identity import COOKIE
from tests.printing.pages import ORIGIN, add, badges_of
from tests.support.tables import DOMINATE, LUCIA, THORNE, new_id

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
NAMES = ["Łucja Żółć", "Nguyễn Thị Ánh", "Ἀλκιβιάδης Ψυχή", "Ярослава Ґонта", "Әлия Қасым"]


@pytest.mark.parametrize("paper", PAPERS)
def test_every_badge_scans_and_has_its_public_name_and_code(table, printed, paper):
    pdf = printed("badges", paper=paper).look(f"badges-{paper}")
    assert tuple(map(round, pdf.pages[0].get_size())) == PAPERS[paper]
    assert sorted(pdf.codes()) == sorted(pdf.codes(dpi=75)) == badges_of(table)
    for record in table.head.all("character"):
        assert record["code"] in pdf.text
        assert (record["sheet"]["alias"] or record["sheet"]["name"]) in pdf.text
    assert "Thorne" not in pdf.text and "Player" not in pdf.text
    assert pdf.incomplete == []


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_marks_are_a_badge_apart(printed, paper):
    picture = printed("badges", paper=paper).picture(dpi=254).convert("L")  # 10 dots to a mm
    above = picture.height // 2 - 2 * 540 - 35
    left_of = picture.width // 2 - 860 - 35
    across = [x for x in range(picture.width) if picture.getpixel((x, above)) < 200]
    down = [y for y in range(picture.height) if picture.getpixel((left_of, y)) < 200]
    assert {round((x - across[0]) / 10) for x in across} == {0, 86, 172}
    assert {round((y - down[0]) / 10) for y in down} == {0, 54, 108, 162, 216}


@pytest.mark.parametrize("paper", PAPERS)
def test_each_slip_lets_one_phone_join_as_its_character(table, printed, paper):
    pdf = printed("invites", paper=paper).look(f"invites-{paper}")
    links = pdf.codes()
    assert all(link.startswith(f"{ORIGIN}/join#") and link in pdf.text for link in links)
    tokens = [link.partition("#")[2] for link in links]
    joined = [table.stranger().join(token).character for token in tokens]
    assert sorted(joined) == sorted(record["id"] for record in table.head.all("character"))
    again = table.stranger().post("/join/invite", {"invite": tokens[0], "attempt": new_id()})
    assert again.status_code == 410
    assert "Thorne" not in pdf.text


def test_a_slip_carries_the_invite_of_the_name_on_it(table, printed):
    pdf = printed("invites", characters=(table.thorne.character,))
    [link] = pdf.codes()
    assert "The Beggar" in pdf.text and "For Player 3" in pdf.text
    assert table.stranger().join(link.partition("#")[2]).sheet().name == THORNE


@pytest.mark.parametrize("paper", PAPERS)
def test_only_a_storytellers_sheets_have_secrets(table, printed, paper):
    players = printed("sheets", paper=paper)
    storytellers = printed("sheets", paper=paper, whose="storyteller")
    sheets = [record["sheet"] for record in table.head.all("character")]
    secrets = [sheet["secrets"] for sheet in sheets if sheet["secrets"]]
    assert secrets and "Secrets" not in players.text
    for secret in secrets:
        assert secret in storytellers.text and secret not in players.text
    for pdf in (players, storytellers):
        assert sorted(pdf.codes()) == badges_of(table)
        assert all("Under 10 10–12 13–15 16–18 19–21 22 and up" in page for page in pdf.texts)


def test_a_sheet_has_all_of_its_character_and_nobody_else(table, printed):
    pdf = printed("sheets", characters=(table.lucia.character,), whose="storyteller").look("sheet")
    for part in (LUCIA, "Player 1", "Clan Ventrue", "Blood", "7 of 10", "Holds the east docks."):
        assert part in pdf.text
    text = pdf.pages[0].get_textpage()
    for trait in table.lucia.sheet().traits:
        left, bottom, _, top = text.get_charbox(text.search(trait.name).get_next()[0])
        line = text.get_text_bounded(left, bottom, left + 53 * MM, top)
        assert sorted(line.split()) == sorted([trait.name, str(trait.rating)])
    assert len(pdf.pages) == 1 and "Søren" not in pdf.text


def test_paper_follows_the_house_rules(table, printed):
    change = {"bands": [-2, 5, 6, 12], "deck": "dealt-down"}
    table.head.do("rules.changed", change=change)
    gaze = DOMINATE | {"id": "the-gaze", "name": "Gaze", "resistible": False, "cost": None}
    table.head.do("rules.changed", change={"power": gaze})
    card = printed("rules").look("rules")
    for pdf in (card, printed("sheets")):
        assert "Under -2 -2 to 4 5 6–11 12 and up Successes 0 1 2 3 4" in pdf.text
    assert "Deal the deck down" in card.text and "It cannot be resisted." in card.text
    assert "Draw + Presence + Dominate − the target's Resolve" in card.text
    assert "Resisted with a draw + Wits. Costs 1 Blood." in card.text
    assert table.head.game["join_code"] not in card.text and len(card.pages) == 1


@pytest.mark.parametrize("subject", ["badges", "sheets", "invites"])
def test_a_character_who_is_not_in_play_does_not_print(table, printed, subject):
    id = new_id()
    table.walk_in().do("character.proposed", character=id, sheet={"name": "Hopeful"})
    table.head.do("character.retired", character=table.lucia.character)
    text = printed(subject).text
    assert "Søren" in text and "Hopeful" not in text and LUCIA not in text
    with pytest.raises(Refusal, match="not in play"):
        printed(subject, characters=(id,))


def test_a_player_cannot_print(table):
    with table.app.app_context(), pytest.raises(Refusal, match="storytellers"):
        player = find(table.lucia.client.get_cookie(COOKIE).value)
        documents.make(player, documents.Order(subject="badges"), ORIGIN)


@pytest.mark.parametrize("subject", ["badges", "sheets", "invites"])
def test_latin_greek_cyrillic_and_markup_print_as_they_are(table, printed, subject):
    names = [*NAMES, "<b>&amp; (a\\b)", "Dots ●●○ → ♥"]
    pdf = printed(subject, characters=tuple(add(table, name) for name in names))
    assert [name for name in names if name not in pdf.look(f"scripts-{subject}").text] == []
    assert pdf.incomplete == [] and fonts.GAP not in pdf.text


def test_the_fonts_have_the_whole_of_those_alphabets():
    blocks = [(0xC0, 0x24F), (0x1E00, 0x1EFF), (0x391, 0x3A1), (0x3A3, 0x3CE), (0x400, 0x52F)]
    letters = {chr(code) for first, last in blocks for code in range(first, last + 1)}
    assert letters <= set(fonts.widths("regular")) == set(fonts.widths("bold"))


@pytest.mark.parametrize("name", ["李小龍", "ليلى", "אסתר", "अर्जुन", "Fox 🦊"])
def test_letters_that_the_font_lacks_are_marked_and_reported(table, printed, name):
    pdf = printed("badges", characters=(add(table, name), table.lucia.character))
    assert pdf.incomplete == [name]
    assert "[?] stands for letters" in pdf.text and pdf.text.count("[?]") == 2
    assert len(pdf.codes()) == 2


@pytest.mark.parametrize("subject", ["badges", "sheets", "invites"])
def test_the_longest_names_stay_whole_and_clear_of_the_codes(table, printed, subject):
    name = "Ш" * 200
    lines = {
        "traits": [{"name": letter * 200, "rating": -999} for letter in "ДЖЯЮ"],
        "pools": [{"name": "Ф" * 200, "current": 500, "max": 999}],
        "fields": [{"name": "Ц" * 200, "text": "word " * 40}],
    }
    ids = (add(table, name, player="W" * 200, **lines), add(table, "Long " * 39 + "Name"))
    pdf = printed(subject, characters=ids).look(f"longest-{subject}")
    assert name in pdf.text.replace(" ", "") and "Long " * 39 + "Name" in pdf.text
    assert len(pdf.codes()) == 2
    for number in range(len(pdf.pages)):
        assert overlapping(pdf.letters(number)) == []


def overlapping(boxes):
    middles = [((left + right) / 2, (bottom + top) / 2) for left, bottom, right, top in boxes]
    return [(a, b) for a, b in combinations(middles, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) < 1]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_longest_notes_run_on_with_nothing_lost(table, printed, paper):
    words = [f"w{number:05}ж" for number in range(6250)]
    id = add(table, "Diarist", notes=" ".join(words), secrets="Ъ" * 50_000)
    pdf = printed("sheets", paper=paper, whose="storyteller", characters=(id,))
    assert [word for word in pdf.text.split() if word.endswith("ж")] == words
    assert pdf.text.count("Ъ") == 50_000
    assert all("Diarist" in page and "with secrets" in page for page in pdf.texts)
    width, height = PAPERS[paper]
    for number in (1, len(pdf.pages) - 2):
        lefts, bottoms, rights, tops = zip(*pdf.letters(number), strict=True)
        assert min(lefts + bottoms) > 15 * MM
        assert max(rights) < width - 15 * MM and max(tops) < height - 15 * MM


@given(st.text(max_size=300).map(tidy_text), st.integers(60, 400))
def test_any_text_wraps_within_its_width_and_keeps_its_letters(text, width):
    style, pdf = Style(10), PdfPen("a4", "")
    pdf.new_page()
    for line in wrap(pdf, text, style, width):
        assert style.width(line) <= width + 0.01
        assert all(fonts.face_for(letter, "regular") for letter in line)
        pdf.text(0, 0, line, style)
    assert pdf.finish().startswith(b"%PDF")
    kept = "".join(wrap(WebPen("a4", "", "styles.css"), text, style, width))
    assert [one for one in kept if one.isprintable() and one != " "] == [
        one for one in text if one.isprintable() and one != " "
    ]
