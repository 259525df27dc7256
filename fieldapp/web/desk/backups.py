"""Backups from a button, and confirming the phones after a restore.

A backup holds every game on the server, and games are sealed from each other. So it is saved on
the server, and leaves only for the head storyteller of the one real game in it.
"""

from contextlib import suppress
from pathlib import Path

from flask import Blueprint, current_app, g, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue

from fieldapp.play.games import games, restoring
from fieldapp.refusal import Refusal
from fieldapp.store import backup, backup_file, backup_timer
from fieldapp.store.database import db
from fieldapp.web.desk import jobs
from fieldapp.web.desk.forms import asks_first, perform

blueprint = Blueprint("backups", __name__)

CAUSES = {
    "automatic": "Automatic",
    "desk": "From the desk",
    "before-upgrade": "Before an upgrade",
    "before-restore": "Before a restore",
}


@blueprint.get("/backups")
def page() -> str:
    allowed = _may_back_up()
    return render_template(
        "desk/backups.html",
        allowed=allowed,
        alone=_real_games() == [g.member.game],
        backups=[(one, _may_have(one.path)) for one in backup.kept(_data())] if allowed else [],
        causes=CAUSES,
        minutes=backup_timer.INTERVAL_SECONDS // 60,
    )


@blueprint.post("/backups")
def make() -> ResponseReturnValue:
    if not _may_back_up():
        raise Refusal("forbidden", "Only the head storyteller of a real game can make a backup.")
    data, saved = _data(), url_for(".page", saved=1)

    def work(_: jobs.Progress) -> jobs.Done:
        backup.keep(db.engine, data, "desk")
        return jobs.Done(onward=saved)

    return jobs.begin("Backing up", work, url_for(".page"))


@blueprint.get("/backups/<name>")
def download(name: str) -> ResponseReturnValue:
    path = next((one.path for one in backup.kept(_data()) if one.path.name == name), None)
    if not path or not _may_have(path):
        raise Refusal("forbidden", "That backup is not there, or is not yours to download.")
    response = send_file(path, as_attachment=True, download_name=f"fieldapp-{name}")
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/confirm-phones")
def confirm() -> ResponseReturnValue:
    if asks_first():
        return render_template("desk/questions/confirm_phones.html")
    for action in restoring.unconfirmed(g.member.game):
        perform(action)
    return redirect(url_for("desk.people.page"), 303)


@blueprint.app_template_global()
def phones_are_unconfirmed() -> bool:
    return bool(restoring.unconfirmed(g.member.game))


def _data() -> Path:
    data: Path = current_app.config["SETTINGS"].data
    return data


def _real_games() -> list[str]:
    return [game.id for game in games.every_game() if not game.demo]


def _may_back_up() -> bool:
    """Anyone who is shown the demo can be its head storyteller."""
    return g.member.role == "head" and g.member.game in _real_games()


def _may_have(path: Path) -> bool:
    """The server's games count as well as the file's: they share the certificate authority."""
    if g.member.role != "head" or _real_games() != [g.member.game]:
        return False
    with suppress(Refusal, OSError):
        held = backup_file.manifest_of(path).games
        return [game.id for game in held if not game.demo] == [g.member.game]
    return False
