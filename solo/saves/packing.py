"""Packs a state against an earlier one, which it mostly repeats."""

import zlib

import msgspec

WINDOW = 32_768  # bytes of an earlier state that zlib can refer to
MAX_RECORD = 64_000_000  # bytes, unpacked

_CUT = b'},"'  # it falls between entities, so that most pieces are the same from one turn to the next
_BY_PIECES = b"P"  # no zlib stream begins with this
_Pieces = list[bytes | tuple[int, int]]  # new ones, and runs of the earlier state's


def pack(data: bytes, base: bytes = b"") -> bytes:
    if len(base) <= WINDOW:
        packer = zlib.compressobj(zdict=base)
        return packer.compress(data) + packer.flush()
    old = base.split(_CUT)
    places = {piece: at for at, piece in enumerate(old)}
    pieces: _Pieces = []
    for piece in data.split(_CUT):
        last = pieces[-1] if pieces else b""
        if isinstance(last, tuple) and old[last[1] : last[1] + 1] == [piece]:
            pieces[-1] = last[0], last[1] + 1
        else:
            pieces.append((places[piece], places[piece] + 1) if piece in places else piece)
    return _BY_PIECES + zlib.compress(msgspec.msgpack.encode(pieces))


def unpack(packed: bytes, base: bytes = b"") -> bytes:
    """Raises ValueError if it is damaged, or too large."""
    if not packed.startswith(_BY_PIECES):
        return _inflated(packed, base)
    old, size, found = base.split(_CUT), 0, []
    for piece in msgspec.msgpack.decode(_inflated(packed[1:], b""), type=_Pieces):
        found.append(_CUT.join(old[piece[0] : piece[1]]) if isinstance(piece, tuple) else piece)
        size += len(found[-1]) + len(_CUT)
        if size > MAX_RECORD:
            raise ValueError("too large")
    return _CUT.join(found)


def _inflated(packed: bytes, base: bytes) -> bytes:
    unpacker = zlib.decompressobj(zdict=base)
    try:
        data = unpacker.decompress(packed, MAX_RECORD)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("cut short")
    return data
