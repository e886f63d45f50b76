"""Text from a user's file, whichever way their editor saved it."""

from ..errors import InputError

MAX_MEGABYTES = 20  # a browser stores a quarter of this
MAX_BYTES = MAX_MEGABYTES * 1_000_000
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("file_too_large", megabytes=MAX_MEGABYTES)


def decode(data: bytes) -> str:
    check_size(len(data))
    try:
        text = data.decode("utf-16" if data.startswith(UTF_16_MARKS) else "utf-8")
    except UnicodeError:
        raise InputError("bad_encoding") from None
    return text.lstrip("\ufeff")
