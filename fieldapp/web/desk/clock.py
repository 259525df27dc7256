"""What every page of the desk needs in order to say that the server's clock is wrong."""

from flask import Blueprint, g

from fieldapp.play.events.clock import now
from fieldapp.play.games import wrong_clock

blueprint = Blueprint("clock", __name__)


@blueprint.app_template_global()
def server_clock() -> dict[str, object]:
    """The browser compares `now` with its own clock, which shows what the server cannot know."""
    return {
        "doubt": wrong_clock.doubt([g.member.game]),
        "now": now(),
        "written": wrong_clock.written(now()),
        "tolerated": wrong_clock.TOLERATED_MS,
        "remedy": wrong_clock.REMEDY,
    }
