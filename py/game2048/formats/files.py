"""Text from a user's file, whichever way their editor saved it."""

import json

from ..errors import InputError
from . import vrs

MAX_MEGABYTES = 20  # a browser stores a quarter of this
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("file_too_large", megabytes=MAX_MEGABYTES)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, told apart by the function that `json.loads` uses on bytes.

    2048verse also writes Latin-1. A damaged replay is still read, so its error can name a move.
    """
    check_size(len(data))
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeError:
        readings = (data.decode(encoding, "replace"), data.decode("latin-1"))
        if vrs.is_replay(readings[0]):
            return min(readings, key=vrs.stray_count)
        raise InputError("bad_encoding") from None
