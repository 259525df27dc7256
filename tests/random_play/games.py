"""A game of each system, for `seats.mjs` to join."""

from fieldapp.web.identity import COOKIE
from tests.support.chases import Chase
from tests.support.tables import Table
from tests.support.warriors import Band

GAMES = {"rule-of-covenant": Table, "warriors": Band, "covenant": Chase}


def cookie_of(caller):
    return caller.client.get_cookie(COOKIE).value
