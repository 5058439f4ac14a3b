"""The files under the paths that a user gave."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from indexer.errors import RedletterError

_SIDE_FILES = frozenset({"timelines.jsonl", "topic.json", "keywords.json"})
_CLUTTER = frozenset({"__MACOSX", "Thumbs.db", "desktop.ini"})


def files(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file once, in name order. Leaves out indexes, hidden files and the side files of timeline data sets."""
    paths = list(paths)
    for path in paths:
        if not path.exists():
            raise RedletterError(f"{path} does not exist")
    seen: set[tuple[int, int]] = set()
    found = (file for path in paths for file in _walk(path, seen))
    return found if len(paths) == 1 else _once(found)


def _once(found: Iterator[Path]) -> Iterator[Path]:
    seen = set()
    for file in found:
        if (name := os.path.abspath(file)) not in seen:  # noqa: PTH100
            seen.add(name)
            yield file


def _walk(top: Path, seen: set[tuple[int, int]]) -> Iterator[Path]:
    waiting = [top]
    while waiting:
        path = waiting.pop()
        try:
            if not path.is_dir():
                if path is top or path.is_file() or not path.exists():  # not a pipe, which would block for ever
                    yield path
                continue
            status = path.stat()
            if (status.st_dev, status.st_ino) in seen:
                continue
            seen.add((status.st_dev, status.st_ino))
            names = sorted(os.listdir(path), reverse=True)  # noqa: PTH208
        except OSError:
            yield path  # reading it reports the cause
            continue
        if not ("manifest.json" in names and "shards" in names):
            waiting.extend(path / name for name in names if not is_clutter(name) and not is_side_file(path / name))


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _CLUTTER


def is_side_file(path: PurePath) -> bool:
    """Whether this is a timeline data set's reference chronology or description, or tilse's copy of an article."""
    suffix = path.suffix.lower()
    return (
        path.name.lower().removesuffix(".gz") in _SIDE_FILES
        or suffix in (".timeml", ".tokenized")
        or (suffix == ".txt" and path.parent.name.lower() == "timelines")
    )
