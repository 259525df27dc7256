"""What release 0.1.0 made, as kept in tests/samples by make_samples.py."""

import json
import zipfile

from tests.support.servers import ROOT

FOLDER = ROOT / "tests" / "samples" / "release-0.1.0"
ORIGIN = "https://larp.example.org"
GAMES = {"rule-of-covenant": "Night Court", "warriors": "The Ford", "covenant": "Chase"}
EXPORTS = [
    (subject, "--format", format)
    for subject in ("characters", "retired", "rolls")
    for format in ("json", "csv")
]


def stored(name):
    """A JSON file of the release's answers."""
    with zipfile.ZipFile(FOLDER / "answers.zip") as archive:
        return json.loads(archive.read(name))


def unpack(name, folder):
    with zipfile.ZipFile(FOLDER / name) as archive:
        archive.extractall(folder)
