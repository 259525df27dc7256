"""Random ids, secrets, and codes to say aloud."""

import base64
import hashlib
import hmac
import secrets
from collections.abc import Iterator
from itertools import count

# Nothing that is mistaken for another letter or digit, and no vowels to spell words with.
SPOKEN = "BCDFGHJKMNPQRTVWXZ346789"


def new_id() -> str:
    return secrets.token_urlsafe(12)


def new_token() -> str:
    """It ends links, where a last dash is taken for punctuation or a hyphen and dropped."""
    return secrets.token_hex(16)


def new_key() -> str:
    return secrets.token_hex(32)


def hashed(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_code(length: int) -> str:
    return "".join(secrets.choice(SPOKEN) for _ in range(length))


def derived(secret: str, *words: str) -> bytes:
    """As good as random without the secret, yet the same again after a restore."""
    return hmac.digest(secret.encode(), "\n".join(words).encode(), "sha256")


def derived_id(secret: str, *words: str) -> str:
    return base64.urlsafe_b64encode(derived(secret, *words)[:12]).decode()


def derived_codes(secret: str, *words: str, length: int) -> Iterator[str]:
    """Without end, since the first may be taken."""
    for attempt in count():
        yield "".join(
            SPOKEN[byte % len(SPOKEN)] for byte in derived(secret, *words, str(attempt))[:length]
        )


def typed_code(text: str) -> str:
    """A code as people type it: in any case, with spaces or dashes."""
    return "".join(letter for letter in text.upper() if letter.isascii() and letter.isalnum())
