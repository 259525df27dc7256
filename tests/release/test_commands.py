"""Every command, flag, variable and route of the release's reference."""

import json
import re
from pathlib import Path

import openpyxl
import pypdfium2

from tests.release.callers import Caller
from tests.release.comparison import losses
from tests.release.samples import GAMES, stored
from tests.server.tls import write_certificate
from tests.support.postgres import free_port
from tests.support.servers import FRESH

COURT = ("--game", GAMES["rule-of-covenant"])


def names(run, *game):
    exported = json.loads(run(*game, "export", "characters", "--format", "json"))
    return [one["name"] for one in exported["characters"]]


def test_new_game_and_import(run):
    for system in GAMES:
        run("new-game", f"New {system}", "--system", system)
    run("new-game", "Embers")
    Path("cast.csv").write_bytes("Кто,Wits\nДмитрий,3\n".encode("cp1251"))
    order = ("import", "cast.csv", "--encoding", "Windows-1251", "--column", "Кто=name")
    [read] = json.loads(run(*order, "--dry-run", "--json"))["characters"]
    assert (read["name"], names(run, "--game", "Embers")) == ("Дмитрий", [])
    run(*order, "--game", "Embers")

    book = openpyxl.Workbook()
    for title, name in (("Players", "Ada"), ("Guests", "Bram")):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Wits"])
        sheet.append([name, 2])
    book.save("cast.xlsx")
    run("--game", "Embers", "import", "cast.xlsx", "--worksheet", "Guests")
    assert sorted(names(run, "--game", "Embers")) == ["Bram", "Дмитрий"]


def test_export_to_a_file(run):
    for subject in ("characters", "retired", "rolls"):
        run("export", subject, *COURT, "--format", "xlsx", "-o", "out.xlsx")
        assert openpyxl.load_workbook("out.xlsx").active.max_row > 1
    run("export", "retired", *COURT, "--output", "out.json")
    assert "The Ferryman" in str(json.loads(Path("out.json").read_bytes()))


def test_print(run):
    def printed(*order):
        run("print", *order, *COURT, "-o", "out.pdf")
        pages = list(pypdfium2.PdfDocument(Path("out.pdf").read_bytes()))
        text = " ".join(page.get_textpage().get_text_range() for page in pages)
        return round(min(pages[0].get_size())), " ".join(text.split())

    hers = ("sheets", "--character", "Lucía Peñalver", "--copy")
    assert "Her sire is still alive" in printed(*hers, "storyteller")[1]
    assert "Aldergate" not in printed(*hers, "player")[1]
    assert (printed("badges", "--paper", "a4")[0], printed("rules", "--paper", "letter")[0]) == (
        595,
        612,
    )
    assert "Wrona" in printed("invites")[1]
    run("print", "badges", *COURT, "--output", "out.html")
    assert "<html" in Path("out.html").read_text(encoding="utf-8")


def test_backup_and_restore(run):
    before = names(run, *COURT)
    run("backup", "saved.zip")
    Path("more.csv").write_text("Name,Wits\nAda,2\n")
    run("import", "more.csv", *COURT)
    run("restore", "saved.zip", "--dry-run")
    assert "Ada" in names(run, *COURT)
    run("restore", "saved.zip")
    assert names(run, *COURT) == before


def test_resolve_gives_the_answers_that_it_gave(run):
    then = stored("resolve.json")
    now = run("resolve", input="\n".join(then["asked"]))
    assert list(losses(then["answers"], list(map(json.loads, now.splitlines())))) == []


def test_help_and_version(run):
    assert re.search(r"\d+\.\d+", run("--version"))
    for command in [
        "serve",
        "new-game",
        "import",
        "invite",
        "export",
        "print",
        "backup",
        "restore",
        "resolve",
    ]:
        assert run(command, "-h") == run(command, "--help") != ""


def test_serve_with_its_variables_and_routes_and_invite(run, upgraded):
    elsewhere = (upgraded.folder / "data/fieldapp.sqlite").rename("elsewhere.sqlite").resolve()
    upgraded.env |= {
        "FIELDAPP_DATABASE_URL": f"sqlite:///{elsewhere}",
        "FIELDAPP_TRUSTED_PROXIES": "127.0.0.1,10.0.0.0/24",
        "FIELDAPP_PUBLIC_URL": "https://larp.test",
    }
    upgraded.command, upgraded.port = FRESH, free_port()
    upgraded.start("--demo", "--workers", "2")
    url = f"http://127.0.0.1:{upgraded.port}"
    assert "/demo/" in upgraded.printed
    for role, flag, value in (
        ("player", "--character", "Łucja Wrona"),
        ("storyteller", "--role", "storyteller"),
        ("head", "--role", "head"),
    ):
        link = upgraded.run("invite", flag, value, *COURT).stdout.splitlines()[-1]
        assert link.startswith("https://larp.test/join#")
        caller = Caller(url).join(link)
        assert caller.all("device")[0]["role"] == role
    badge = caller.named("Łucja Wrona")["badge"]
    for path in ("/", "/roll", "/join", "/healthz", f"/b/{badge}", f"/api/v1/badges/{badge}"):
        assert Caller(url).http.get(path).status_code == 200, path
    refusal = Caller(url).http.post("/api/v1/sync", json={"installation": "nobody-at-all"})
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (401, "not-joined")


def test_serve_over_https(upgraded):
    for arguments in (["--https"], write_certificate(upgraded.folder)):
        upgraded.start(*arguments)
        assert Caller(f"https://127.0.0.1:{upgraded.port}").http.get("/healthz").status_code == 200
        upgraded.kill()
