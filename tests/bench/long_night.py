"""A storyteller's lists with 2,000 characters and 100,000 rolls, processor slowed 4 times."""

import time
from statistics import median

from playwright.sync_api import expect
from sqlalchemy import insert, select

from fieldapp.play.events.roles import console
from fieldapp.play.games import games
from fieldapp.roster.importing import import_sheets
from fieldapp.store.database import db
from fieldapp.store.models import Published, Roll
from tests.bench.phone import PAINTED
from tests.bench.printing import sheet
from tests.bench.setting import game_on_a_phone, slowed
from tests.support.screens import tab, tap

OPEN = f"""async (link, selector) => {{
  const shown = ({PAINTED})(selector);
  const began = performance.now();
  link.click();
  return (await shown) - began;
}}"""


def measure(quick):
    if quick:
        return {}
    with game_on_a_phone() as (table, server, browser):
        _fill(table, characters=2_000, rolls=100_000)
        page = browser.new_page()
        page.goto(f"{server.url}/join#{table.invite(role='head')}")
        began = time.perf_counter()
        tap(page, "Join")
        expect(page.get_by_text("Connected")).to_be_visible(timeout=300_000)
        figures = {"storyteller_first_sync_ms": (time.perf_counter() - began) * 1000}
        slowed(page)
        for name in ("Characters", "Rolls", "Queue"):
            figures[f"list_{name.lower()}_ms"] = median(_open(page, name) for _ in range(5))
        for name, path in (
            ("report", "night"),
            ("filtered_report", "night?character=nobody-at-all"),
        ):
            began = time.perf_counter()
            assert page.request.get(f"{server.url}/desk/{path}").ok
            figures[f"desk_{name}_ms"] = (time.perf_counter() - began) * 1000
        return figures


def _open(page, name):
    tab(page, "More")
    link = page.get_by_role("navigation").get_by_role("link", name=name)
    return link.evaluate(OPEN, ".lines, .empty")


def _fill(table, characters, rolls):
    """One real roll's rows, copied: playing 100,000 would measure something else."""
    table.lucia.do("roll.made", **table.lucia.solo(7, trait="Wits"))
    with table.app.app_context():
        import_sheets(console(table.id), [sheet(number) for number in range(characters)])
        with games.changing(table.id) as game:
            body = db.session.scalar(
                select(Published.body).filter_by(kind="roll", audience="staff")
            )
            places = range(game.counter + 1, game.counter + 1 + rolls)
            rows = [{"game_id": game.id, "id": f"copied-{at}", "position": at} for at in places]
            shared = {"audience": "staff", "kind": "roll", "fades": True}
            records = [
                row | shared | {"version": at, "body": body | {"id": row["id"], "position": at}}
                for at, row in zip(places, rows, strict=True)
            ]
            db.session.execute(insert(Published), records)
            db.session.execute(insert(Roll), [row | {"draws": "die:7"} for row in rows])
            game.counter += rolls
