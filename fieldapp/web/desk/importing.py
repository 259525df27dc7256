"""An import: the file is sent, previewed and corrected, and only then stored."""

import re
from dataclasses import replace
from typing import get_args
from urllib.parse import urlencode

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from fieldapp.refusal import Refusal
from fieldapp.roster.choices import Choices, Meaning, Survey
from fieldapp.roster.decoding import ENCODINGS
from fieldapp.roster.importing import import_sheets, plan
from fieldapp.roster.reading import read
from fieldapp.roster.remembering import recall
from fieldapp.values import digest
from fieldapp.web.desk import importing_uploads as uploads
from fieldapp.web.desk import jobs
from fieldapp.web.errors import STATUS

blueprint = Blueprint("importing", __name__, url_prefix="/import")

MEANINGS: dict[str, Meaning] = {meaning: meaning for meaning in get_args(Meaning)}
_COLUMN = re.compile(r"c([0-9]{1,4})")


@blueprint.errorhandler(Refusal)
def start_again(refusal: Refusal) -> ResponseReturnValue:
    page = "desk/import.html" if "game" in g else "refused.html"
    return render_template(page, refusal=refusal, error=refusal.message), STATUS[refusal.code]


@blueprint.get("")
def start() -> str:
    return render_template("desk/import.html")


@blueprint.post("")
def upload() -> ResponseReturnValue:
    return redirect(url_for(".preview", id=uploads.keep(uploads.received())), 303)


@blueprint.get("/<id>")
def preview(id: str) -> ResponseReturnValue:
    upload, survey = uploads.kept(id), Survey()
    choices = replace(_choices(request.args), file_name=upload.name)
    found: dict[str, object]
    try:
        reading = read(upload.data, choices, survey)
        planned = plan(g.member, reading.sheets, reading.layout)
        found, status = {"plan": planned, "warnings": reading.warnings + planned.warnings}, 200
    except Refusal as refusal:
        found, status = {"fault": refusal.message}, STATUS[refusal.code]
    page = render_template(
        "desk/import_preview.html",
        id=id,
        choices=choices,
        seen=_fingerprint(replace(choices, worksheet=survey.worksheet)),
        survey=survey,
        encodings=ENCODINGS,
        **found,
    )
    return page, status


@blueprint.post("/<id>")
def confirm(id: str) -> ResponseReturnValue:
    choices = _choices(request.form)
    if request.form.get("seen") != _fingerprint(choices):
        # Nothing is stored that the organiser has not been shown.
        query = urlencode(request.form)
        return redirect(f"{url_for('.preview', id=id)}?{query}", 303)
    upload, folder, member = uploads.kept(id), uploads.folder(id), g.member
    characters = url_for("desk.roster.page")

    def work(progress: jobs.Progress) -> jobs.Done:
        try:
            reading = read(upload.data, replace(choices, file_name=upload.name))
            done = import_sheets(member, reading.sheets, progress, reading.layout)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{refusal.message} Nothing was imported.") from None
        uploads.discard(folder)
        return jobs.Done(onward=f"{characters}?{urlencode(done.counts)}")

    return jobs.begin("Importing characters", work, back=characters)


@blueprint.post("/<id>/cancel")
def cancel(id: str) -> ResponseReturnValue:
    uploads.discard(uploads.folder(id))
    return redirect(url_for("desk.roster.page"), 303)


def _choices(form: MultiDict[str, str]) -> Choices:
    """Reads the preview's form. An empty value leaves it to the file, or to an earlier choice."""
    encoding, worksheet = form.get("encoding"), form.get("worksheet") or None
    meanings: dict[int | str, Meaning] = {}
    # Corrections to one worksheet's columns say nothing of another's.
    if (form.get("columns_of") or None) == worksheet:
        for key, value in form.items():
            if (column := _COLUMN.fullmatch(key)) and value in MEANINGS:
                meanings[int(column[1])] = MEANINGS[value]
    known = encoding if encoding in ENCODINGS else None
    return Choices("", known, worksheet, meanings, recall(g.member.game))


def _fingerprint(choices: Choices) -> str:
    meanings = [sorted(choices.meanings.items()), sorted(choices.remembered.items())]
    return digest([choices.encoding, choices.worksheet, *meanings])
