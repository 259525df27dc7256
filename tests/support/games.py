"""For each system, what makes a game of it, and one of its players' characters."""

from tests.support.chases import JUNO, Chase
from tests.support.tables import LUCIA, Table
from tests.support.warriors import TAMAR, Band

GAMES = {"rule-of-covenant": (Table, LUCIA), "warriors": (Band, TAMAR), "covenant": (Chase, JUNO)}
