"""What a server is told, and its fixed limits."""

from dataclasses import dataclass
from pathlib import Path

MAX_HEAD_BYTES = 65_536
"""The request line and the headers."""
MAX_BODY_BYTES = 4 * 2**20
MAX_BODY_SECONDS = 30
MAX_TEXT_LENGTH = 1_000_000
"""Characters, for `/api/events`: about 160,000 words."""
MAX_REQUESTS = 64
"""API requests running or queued, in each worker."""
THREADS = 4
"""Enough that one slow search holds up no other; the GIL leaves no gain from more."""


@dataclass(frozen=True)
class Settings:
    index: Path
    ranker: Path | None = None
    token: str | None = None
    hosts: frozenset[str] | None = None
    """The names that the Host header may give; None for any."""
