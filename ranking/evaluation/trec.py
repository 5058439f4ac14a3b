"""Runs and references as TREC files: a task is a query, and a date is a document."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from urllib.parse import quote

from indexer.errors import RedletterError


def write_run(path: Path, run: str, rankings: Mapping[str, Sequence[date]]) -> None:
    """trec_eval re-sorts by score and breaks ties by name, so the score written is the rank, reversed."""
    _write(
        path,
        (
            f"{_word(task)} Q0 {day} {rank} {len(ranked) + 1 - rank} {_word(run)}\n"
            for task, ranked in rankings.items()
            for rank, day in enumerate(ranked, 1)
        ),
    )


def write_qrels(path: Path, references: Mapping[str, Iterable[date]]) -> None:
    _write(path, (f"{_word(task)} 0 {day} 1\n" for task, days in references.items() for day in sorted(days)))


def _word(name: str) -> str:
    """Columns are separated by white space; percent-encoding keeps different names different."""
    return quote(name, safe="/:+,")


def _write(path: Path, lines: Iterable[str]) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), encoding="ascii")
    except OSError as error:
        raise RedletterError(f"cannot write {path}: {error.strerror}") from error
