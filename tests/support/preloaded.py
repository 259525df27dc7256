"""What every fork in forking.py starts with."""

import gc
from importlib import import_module

from sqlalchemy.orm import configure_mappers

for name in ("fieldapp.cli", "sqlalchemy.dialects.sqlite", "uvicorn.protocols.http.auto"):
    import_module(name)
configure_mappers()
gc.freeze()  # Or each fork's first collection would copy every page.
