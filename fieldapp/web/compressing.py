"""Gzip for the app's own files and for large syncs, since a field's signal is thin."""

from flask import Flask
from flask_compress import Compress


def install(app: Flask) -> None:
    app.config.update(
        # Not pages: they echo what was typed beside secrets, which their size could then betray.
        COMPRESS_MIMETYPES=["text/javascript", "text/css", "application/json"],
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_ALGORITHM_STREAMING="gzip",
        COMPRESS_STREAMING_ENDPOINT_CONDITIONAL=["assets.file"],
        # Anything smaller fits in one packet as it is.
        COMPRESS_MIN_SIZE=1_000,
    )
    Compress(app)
