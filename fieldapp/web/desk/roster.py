"""The characters: in from a file, and out to one."""

from typing import cast

from flask import Blueprint, Response, g, render_template, request

from fieldapp.play.events.records import CharacterRecord
from fieldapp.play.games import devices
from fieldapp.play.views.publishing import visible
from fieldapp.roster import exports
from fieldapp.roster.importing import COUNTED
from fieldapp.values import name_key
from fieldapp.web import identity
from fieldapp.web.desk import importing

blueprint = Blueprint("roster", __name__)
blueprint.register_blueprint(importing.blueprint)

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}


@blueprint.get("/")
def page() -> str:
    records = visible(g.member, CharacterRecord)
    records.sort(key=lambda record: name_key(record.sheet.name))
    return render_template(
        "desk/roster.html",
        characters=[record for record in records if record.standing == "active"],
        waiting=sum(record.standing == "pending" for record in records),
        joined={device.character_id for device in devices.in_game(g.member)},
        imported={fate: request.args.get(fate, 0, int) for fate in COUNTED if fate in request.args},
    )


@blueprint.get("/export/<any(characters, retired, rolls):subject>.<any(csv, xlsx, json):format>")
def download(subject: str, format: str) -> Response:
    data = exports.export(
        g.member,
        cast(exports.Subject, subject),
        cast(exports.Format, format),
        identity.public_url(),
    )
    saved_as = {"Content-Disposition": f"attachment; filename={subject}.{format}"}
    return Response(data, mimetype=MEDIA_TYPES[format], headers=saved_as)
