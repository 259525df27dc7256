"""What the desk's forms share."""

import re
from collections.abc import Callable

from flask import g, request
from flask.typing import ResponseReturnValue

from fieldapp.play.games import games
from fieldapp.play.sync import log
from fieldapp.refusal import Refusal
from fieldapp.systems.action import Action
from fieldapp.web.errors import STATUS

# Where a value's name in a refusal is not its name on the form.
LABELS = {
    "bands": "Success table",
    "label": "Name",
    "name": "Name",
    "places": "Places",
    "power.name": "Name",
    "power.cost.amount": "Amount",
}


def perform(action: Action) -> None:
    with games.changing(g.member.game) as game:
        log.perform(game, g.member, [action])


def again(page: Callable[..., str], refusal: Refusal) -> ResponseReturnValue:
    """The page with its error. Templates fill their fields from the request, so nothing is lost."""
    field, colon, cause = refusal.message.partition(": ")
    field = re.sub(r"\.\d+$", "", field)  # A list is one field on a form.
    return page(error=LABELS.get(field, field) + colon + cause), STATUS[refusal.code]


def chosen(field: str) -> list[str]:
    return [value for value in request.form.getlist(field) if value]
