"""House rules, whose form is each system's own, and places."""

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fieldapp.play.events.actions import PlacesChanged, RulesChanged
from fieldapp.refusal import Refusal
from fieldapp.systems import SYSTEMS
from fieldapp.values import parse
from fieldapp.web.desk import powers
from fieldapp.web.desk.forms import again, perform

blueprint = Blueprint("rules", __name__)
blueprint.register_blueprint(powers.blueprint)


@blueprint.get("/rules")
def page(error: str | None = None) -> str:
    typed = request.form if request.endpoint == "desk.rules.change" else None
    defaults = SYSTEMS[g.game.system].DEFAULT_RULES
    return render_template(
        "desk/rules.html", rules=g.game.rules, defaults=defaults, typed=typed, error=error
    )


@blueprint.post("/rules")
def change() -> ResponseReturnValue:
    try:
        perform(RulesChanged(change=SYSTEMS[g.game.system].change_from(request.form)))
    except Refusal as refusal:
        return again(page, refusal)
    return redirect(url_for(".page", saved=1), 303)


@blueprint.post("/places")
def change_places() -> ResponseReturnValue:
    lines = request.form.get("places", "").splitlines()
    try:
        perform(parse(PlacesChanged, {"places": [line for line in lines if line.strip()]}))
    except Refusal as refusal:
        return again(page, refusal)
    return redirect(url_for(".page", saved=1), 303)
