"""Waits for a request's body before it is given a thread.

There are few threads, and a phone that walks out of range half way through a sync would keep one.
"""

import asyncio
import json

from uvicorn._types import ASGIReceiveCallable, ASGIReceiveEvent, ASGISendCallable

from fieldapp import limits
from fieldapp.refusal import Refusal

SILENCE_SECONDS = 60


async def arrived(receive: ASGIReceiveCallable) -> ASGIReceiveCallable | None:
    """Waits for the body, and returns a `receive` that replays it, or None if it never comes.

    It waits for no more than the largest sync. The rest of a desk upload is read as it arrives.
    """
    body, more = bytearray(), True
    while more and len(body) <= limits.SYNC_BYTES:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            return None
        if message["type"] != "http.request":
            return None
        body += message["body"]
        more = message["more_body"]
    start: list[ASGIReceiveEvent] = [
        {"type": "http.request", "body": bytes(body), "more_body": more}
    ]

    async def again() -> ASGIReceiveEvent:
        return start.pop() if start else await receive()

    return again


async def give_up(send: ASGISendCallable) -> None:
    refusal = Refusal("malformed", "The request stopped part of the way through. Send it again.")
    headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": 408, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps(refusal.as_json()).encode()})
