"""How much the readers accept, and how they refuse."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from indexer.errors import RedletterError

MB = 1 << 20

TEXT_CHARACTERS = 1_000_000
"""The text of one article."""
RECORD_BYTES = 16 * MB
"""One line, row, JSON record, XML record or HTML file."""
RECORD_TAGS = 500_000
"""One XML record or HTML export. A tag takes far more memory than its bytes."""
PAGE_TAGS = 100_000
"""One web page. Finding its article takes more than linear time."""
TABLE_BYTES = 512 * MB
"""What a library holds whole: a workbook's strings."""
CONTAINERS = 4
"""Archives and compression inside each other: a .jsonl.gz in a .tar.xz is three."""
EXPANSION = 500
"""Unpacked bytes for each byte read from a file..."""
FREE_BYTES = 32 * MB
"""...once there are more than these."""
LINE_COST = 50
RECORD_COST = 200
"""Bytes that a line or record counts for beyond its own: millions of empty ones are a bomb too."""


class Refused(RedletterError):
    """A value, record or file that can't be read. `cause` is a few fixed words that a summary counts by."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause
        self.detail = detail


def too_large(what: str, limit: int = RECORD_BYTES) -> Refused:
    return Refused("too large", f"{what} is over {limit // MB} MB")


@contextmanager
def damage(what: str) -> Iterator[None]:
    """Around a library's parsing, which may raise anything at a damaged file."""
    try:
        yield
    except (Refused, MemoryError):
        raise
    except Exception as error:
        raise Refused("damaged", f"{what}: {str(error) or type(error).__name__}") from error


def require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise Refused("extra not installed", f"this format needs: pip install 'redletter[{extra}]'")


class Budget:
    """What one file may unpack to, through all its layers."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.consumed = 0
        self.unpacked = 0

    def consume(self, count: int) -> None:
        self.consumed = min(self.size, self.consumed + count)

    def unpack(self, count: int) -> None:
        self.unpacked += count
        if self.unpacked > max(FREE_BYTES, EXPANSION * self.consumed):
            raise Refused(
                "too large", f"it unpacks to over {EXPANSION} times its size; unpack it first if that is real"
            )

    def declare(self, count: int) -> None:
        """Charges for what a library is about to unpack by itself."""
        if self.unpacked + count > max(FREE_BYTES, EXPANSION * self.size):
            self.unpack(count)
