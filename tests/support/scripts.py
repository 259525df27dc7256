"""Scripts that run the phone's own TypeScript in Node."""

import os
import subprocess

from tests.support.servers import ROOT

MODULES = ROOT / "static" / "node_modules"


def bundled(script, folder):
    file = folder / script.name
    options = ["--bundle", "--platform=node", "--format=esm", "--log-level=warning"]
    subprocess.run(
        [MODULES / ".bin/esbuild", script, *options, f"--outfile={file}"],
        env=os.environ | {"NODE_PATH": str(MODULES)},
        check=True,
    )
    return file
