from importlib.metadata import entry_points

import pytest
from click.testing import CliRunner

from tests.release.samples import ORIGIN, unpack
from tests.support.servers import Installation


@pytest.fixture
def upgraded(tmp_path):
    """Today's command, on the data folder that the release wrote."""
    unpack("data.zip", tmp_path)
    installation = Installation(tmp_path)
    yield installation
    installation.close()


@pytest.fixture
def run(upgraded, monkeypatch):
    """Runs the installed `fieldapp` command there, in this process, and returns what it printed."""
    [command] = entry_points(group="console_scripts", name="fieldapp")
    data = upgraded.env["FIELDAPP_DATA"]
    runner = CliRunner(env={"FIELDAPP_DATA": data, "FIELDAPP_PUBLIC_URL": ORIGIN})
    monkeypatch.chdir(upgraded.folder)

    def run(*arguments, input=None):
        done = runner.invoke(command.load(), [*map(str, arguments)], input, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return run
