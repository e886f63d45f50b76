"""Moves and text in few characters, all of them safe in an address."""

import binascii

from ..errors import InputError
from ..moves import Moves

MOVES_A_BYTE = 4

_URL_SAFE = bytes.maketrans(b"+/", b"-_")
_STANDARD = bytes.maketrans(b"-_", b"+/")
_HEX_DIGIT_TO_TWO_MOVES = {ord(f"{n:x}"): f"{n // 4}{n % 4}" for n in range(16)}


def to_base64(data: bytes) -> str:
    """URL-safe, without padding."""
    return binascii.b2a_base64(data).translate(_URL_SAFE, b"=\n").decode()


def from_base64(text: str) -> bytes:
    padded = text.encode().translate(_STANDARD) + b"=" * (-len(text) % 4)
    return binascii.a2b_base64(padded, strict_mode=True)


def checksum(text: str) -> str:
    return f"{binascii.crc32(text.encode(errors='replace')):08x}"


def _packed_size(count: int) -> int:
    return (count + MOVES_A_BYTE - 1) // MOVES_A_BYTE


def pack_slides(moves: Moves) -> str:
    """Two bits a move, the first move highest, padded with zeros to whole bytes.

    A slide's code is a digit in base 4. Any other kind of move raises ValueError.
    """
    size = _packed_size(len(moves))
    digits = moves.codes.ljust(size * MOVES_A_BYTE, "0")
    return to_base64(int(digits or "0", 4).to_bytes(size))


def unpack_slides(text: str, count: int) -> Moves:
    try:
        data = from_base64(text)
    except ValueError:
        raise InputError("bad_field", name="moves") from None
    if len(data) != _packed_size(count):
        raise InputError("bad_field", name="moves")
    digits = data.hex().translate(_HEX_DIGIT_TO_TWO_MOVES)
    return Moves(digits[:count])
