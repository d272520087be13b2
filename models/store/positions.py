"""Keys that order a document's pairs. There is always room for more between two of them.

A key is a big-endian number with four bytes before the point and as many after it as it needs,
so that SQLite's order of bytes is the order of the numbers.
"""

_WHOLE = 4


def of_line(line: int) -> bytes:
    return (line + 1).to_bytes(_WHOLE)


def line_of(position: bytes) -> int:
    """The imported line that it is at or comes after; -1 before the first."""
    return int.from_bytes(position[:_WHOLE]) - 1


def between(low: bytes | None, high: bytes | None, count: int) -> list[bytes]:
    """Evenly spaced keys, as short as will fit. None stands for an end of the document."""
    low = low or bytes(_WHOLE)
    high = high or of_line(int.from_bytes(low[:_WHOLE]) + count)
    width = _WHOLE
    while True:
        first, last = (int.from_bytes(key[:width].ljust(width, b"\0")) for key in (low, high))
        if step := (last - first) // (count + 1):
            return [(first + step * (number + 1)).to_bytes(width) for number in range(count)]
        width += 1
