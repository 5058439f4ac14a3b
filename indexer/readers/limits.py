"""How much the readers accept, and how they refuse."""

from indexer.errors import RedletterError

MB = 1 << 20

TEXT_CHARACTERS = 1_000_000
"""The text of one article."""
RECORD_BYTES = 16 * MB
"""One line, row, JSON record, XML record or web page."""
DOCUMENT_BYTES = 256 * MB
"""What has to be held whole: the parts of a Word file, a workbook's strings, a Parquet page."""
NESTING = 256
"""Levels of JSON or XML."""
CONTAINERS = 4
"""Archives and compression inside each other: a .jsonl.gz in a .tar.xz is three."""
EXPANSION = 200
"""Unpacked bytes for each byte of a file..."""
FREE_BYTES = 64 * MB
"""...beyond these."""


class Refused(RedletterError):
    """A value, record or file that can't be read. `cause` is a few fixed words that a summary counts by."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause
        self.detail = detail


def too_large(what: str, limit: int) -> Refused:
    return Refused("too large", f"{what} is over {limit // MB} MB")
