"""Data sets: topics, each with a query, reference chronologies and articles, in the layouts they are published in."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from indexer.errors import RedletterError
from indexer.readers.folders import is_clutter
from ranking.evaluation.chronologies import READERS, read_chronologies
from ranking.evaluation.chronologies.jsonlines import validated
from ranking.evaluation.chronologies.records import Chronology, log, read_lines

__all__ = ["Chronology", "Topic", "read_topics"]

ENTITIES_PAD_DAYS = 7
"""What news-tls gives the data set of that name, and no other."""
DEPTH = 3
"""How many folders down topics are looked for."""

# T17 has a folder for each story and publisher, such as `Finan_washingtonpost`, and no queries.
# These are the names that tilse and news-tls give its stories, and the stories' titles.
_T17_NAMES = {"egyptianprotest": "egypt", "iraqwar": "iraq", "libyawar": "libya", "syriancrisis": "syria"}
_T17_QUERIES = {
    "bpoil": "BP oil spill",
    "egypt": "Egypt protests",
    "finan": "financial crisis",
    "h1n1": "H1N1 swine flu",
    "haiti": "Haiti earthquake",
    "iraq": "Iraq war",
    "libya": "Libya war",
    "mj": "Michael Jackson death",
    "syria": "Syria crisis",
}
_CHRONOLOGIES = ("timelines.jsonl", "timelines", "public/timelines")
_ARTICLES = ("articles", "articles.jsonl*", "articles.preprocessed.jsonl*", "articles.*", "InputDocs", "public/content")
"""Best first: news-tls may keep the same articles at several stages of its preprocessing."""
_WRAPPERS = frozenset({"data", "raw"})


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    dataset: str
    query: str
    query_origin: str
    pad_days: int
    """How far a task's range reaches beyond its chronology's first and last day."""
    chronologies: tuple[Chronology, ...]
    articles: tuple[Path, ...]
    """What to index in the topic setting."""


class _Settings(BaseModel):
    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] | None = None
    keywords: list[str] = []
    pad_days: int | None = Field(default=None, ge=0, le=36_500)


def read_topics(path: Path) -> list[Topic]:
    """The topics of a data set's folder, of one topic's folder, or of one chronology file."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its name, which may be the data set's)
    try:
        if not path.exists():
            raise RedletterError(f"{path} does not exist")
        if owner := next((folder for folder in path.parents[:3] if _holds(folder, path)), None):
            return _topics_in([owner], _files(path))
        found = list(_walk(path, DEPTH))
        topics = _folder_topics(found) or _file_topics(found, path.name if path.is_dir() else path.stem)
    except OSError as error:
        raise RedletterError(f"{error.filename}: {error.strerror}") from error
    if not topics:
        raise RedletterError(f"{path} holds no chronologies")
    return topics


def _walk(path: Path, depth: int) -> Iterator[Path]:
    """Topic folders, and whatever else lies outside them."""
    if path.is_dir() and depth and not _sources(path):
        for child in _listed(path):
            yield from _walk(child, depth - 1)
    else:
        yield path


def _listed(folder: Path) -> list[Path]:
    about = ("readme", "licen", "notice", "copying")
    return sorted(p for p in folder.iterdir() if not is_clutter(p.name) and not p.name.lower().startswith(about))


def _files(path: Path) -> list[Path]:
    return _listed(path) if path.is_dir() else [path]


def _sources(folder: Path) -> list[Path]:
    """Where a topic's folder keeps its chronologies. Empty for any other path."""
    if usual := [folder / name for name in _CHRONOLOGIES if (folder / name).exists()]:
        return [] if folder.name == "public" else usual
    if (folder / "topic.json").exists():
        return [p for p in _listed(folder) if p.is_file() and p.suffix.lower() in READERS and not _is_articles(p)]
    return []


def _is_articles(path: Path) -> bool:
    return path.name.startswith("articles.")


def _holds(folder: Path, path: Path) -> bool:
    """Whether the path is among a topic's chronologies. Being in some folder named `timelines` is not enough."""
    sources = _sources(folder)
    described = (folder / "topic.json").exists() or (folder / "keywords.json").exists() or _articles(folder)
    return (path in sources or (path.is_file() and path.parent in sources)) and bool(described)


def _folder_topics(found: Sequence[Path]) -> list[Topic]:
    stories: dict[tuple[Path, str], list[Path]] = {}
    others = []
    for path in found:
        if _sources(path):
            stories.setdefault((path.parent, _story(path)), []).append(path)
        else:
            others.append(path)
    if stories:
        _leave_out(others, "outside any topic's folder")
    return [
        topic
        for _, folders in sorted(stories.items())
        for topic in _topics_in(folders, [file for f in folders for source in _sources(f) for file in _files(source)])
    ]


def _story(folder: Path) -> str:
    if not (folder / "InputDocs").is_dir():
        return folder.name
    story = folder.name.rsplit("_", 1)[0].lower()
    return _T17_NAMES.get(story, story)


def _topics_in(folders: Sequence[Path], files: Iterable[Path]) -> list[Topic]:
    """One topic, unless the folder gives no query and its chronologies give their own."""
    folder = folders[0]
    name, dataset = _story(folder), _dataset(folder)
    settings = _read_json(folder / "topic.json", TypeAdapter(_Settings)) or _Settings()
    keywords = _read_json(folder / "keywords.json", TypeAdapter(list[str])) or []
    queries = {
        "topic.json": settings.query or _query_of(settings.keywords),
        "keywords.json": _query_of(keywords),
        "T17's title": _T17_QUERIES.get(name) if dataset == "t17" else None,
        "folder name": _words(name),
    }
    origin, query = next(((origin, query) for origin, query in queries.items() if query), ("folder name", name))
    pad_days = settings.pad_days
    if pad_days is None:
        pad_days = ENTITIES_PAD_DAYS if "entities" in dataset.lower() else 0
    chronologies = [chronology for file in files for chronology in read_chronologies(file)]
    if not chronologies:
        raise RedletterError(f"{folder} holds no chronologies")
    articles = tuple(path for each in folders for path in _articles(each))
    if origin == "folder name" and all(chronology.query for chronology in chronologies):
        return _by_query(chronologies, dataset, pad_days, articles)
    return [Topic(name, dataset, query, origin, pad_days, _numbered(chronologies), articles)]


def _dataset(topic: Path) -> str:
    folder = topic.parent.parent if topic.parent.name.lower() in _WRAPPERS else topic.parent
    return "t17" if folder.name.lower() == "timeline17" or (topic / "InputDocs").is_dir() else folder.name


def _articles(folder: Path) -> list[Path]:
    return next(filter(None, (sorted(folder.glob(pattern)) for pattern in _ARTICLES)), [])


def _read_json[T](file: Path, shape: TypeAdapter[T]) -> T | None:
    return validated(shape, "".join(read_lines(file)), file) if file.exists() else None


def _query_of(keywords: Sequence[str]) -> str:
    """Each word once: ["bowie", "david bowie"] gives "david bowie"."""
    phrases = sorted((keyword.split() for keyword in keywords), key=len, reverse=True)
    return " ".join(dict.fromkeys(word for phrase in phrases for word in phrase))


def _file_topics(found: Sequence[Path], dataset: str) -> list[Topic]:
    files = [path for path in found if path.is_file() and (len(found) == 1 or path.suffix.lower() in READERS)]
    _leave_out(sorted(set(found) - set(files)), "not a chronology")
    chronologies = [
        chronology if chronology.query else replace(chronology, query=_words(file.stem), query_origin="file name")
        for file in files
        for chronology in read_chronologies(file)
    ]
    return _by_query(chronologies, dataset, 0, ())


def _by_query(chronologies: list[Chronology], dataset: str, pad_days: int, articles: tuple[Path, ...]) -> list[Topic]:
    """Chronologies with the same query are one topic, so that none is tested on a ranker that learned from its twin."""
    stories: dict[str, list[Chronology]] = {}
    for chronology in chronologies:
        stories.setdefault("_".join(chronology.query.lower().split()), []).append(chronology)
    return [
        Topic(name, dataset, group[0].query, group[0].query_origin, pad_days, _numbered(group), articles)
        for name, group in stories.items()
    ]


def _words(name: str) -> str:
    return " ".join(name.replace("_", " ").replace("-", " ").split())


def _numbered(chronologies: Iterable[Chronology]) -> tuple[Chronology, ...]:
    """A task is known by its chronology's name, so a repeated name gets a number."""
    seen: Counter[str] = Counter()
    named = []
    for chronology in chronologies:
        seen[chronology.name] += 1
        count = seen[chronology.name]
        named.append(replace(chronology, name=f"{chronology.name}#{count}") if count > 1 else chronology)
    return tuple(named)


def _leave_out(paths: Sequence[Path], cause: str) -> None:
    if paths:
        log.warning("%s%s: left out, %s", paths[0], f" and {len(paths) - 1} more" if paths[1:] else "", cause)
