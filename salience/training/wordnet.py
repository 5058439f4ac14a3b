"""What the lexicon takes from WordNet's database files: lemmas, how often each is used, and which name events."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PARTS = ("noun", "verb", "adj", "adv")

_PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_NOUN_COMMUNICATION, _NOUN_PROCESS, _VERB_STATIVE = 10, 22, 42  # lexicographer files, from lexnames(5WN)
_EVENT_ROOTS = ("event", "geological_phenomenon", "atmospheric_phenomenon", "meeting", "injury")
_NOMINALISING = ("ion", "ment", "al", "ing")
_ENDINGS = {  # the rules of detachment, from morphy(7WN)
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er: est: er:e est:e",
    "adv": "",
}


@dataclass(frozen=True, slots=True)
class Entry:
    lemma: str
    uses: float
    """How often its senses were tagged in WordNet's concordance, smoothed."""
    eventive: float
    """The share of those uses that name an event."""


@dataclass(frozen=True, slots=True)
class _Synset:
    file: int
    hypernyms: list[str]
    nominalised: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._irregular = {part: {row[0]: row[1:] for row in _rows(folder / f"{part}.exc")} for part in PARTS}
        tagged: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        for key, sense, count in _rows(folder / "cntlist.rev"):
            lemma, _, rest = key.partition("%")
            tagged[lemma, _PART_OF_SENSE_KEY[rest[0]]][int(sense)] = int(count)
        self._entries: dict[str, dict[str, Entry]] = {}
        for part in PARTS:
            senses = {row[0]: row[-int(row[2]) :] for row in _rows(folder / f"index.{part}")}
            events = _event_synsets(folder, part, senses)
            self._entries[part] = {
                lemma: _entry(lemma, [synset in events for synset in synsets], tagged.get((lemma, part), {}))
                for lemma, synsets in senses.items()
            }

    def entry(self, form: str, part: str) -> Entry | None:
        """The most used lemma of this part of speech that the form can belong to."""
        lemmas = [form, *self._irregular[part].get(form, ())]
        if form not in self._irregular[part] and not form.endswith("ss"):
            rules = (rule.split(":") for rule in _ENDINGS[part].split())
            lemmas += [form.removesuffix(old) + new for old, new in rules if form.endswith(old) and len(form) > 3]
        entries = [self._entries[part][lemma] for lemma in lemmas if lemma in self._entries[part]]
        return max(entries, key=lambda entry: entry.uses, default=None)


def _entry(lemma: str, is_event: list[bool], tagged: dict[int, int]) -> Entry:
    uses = [tagged.get(sense, 0) + 1 / sense for sense in range(1, len(is_event) + 1)]
    return Entry(lemma, sum(uses), sum(use for use, event in zip(uses, is_event, strict=True) if event) / sum(uses))


def _event_synsets(folder: Path, part: str, senses: dict[str, list[str]]) -> set[str]:
    """Verbs that are not states; nouns that are processes, kinds of `_EVENT_ROOTS`, or acts such as "announcement"."""
    synsets = {row[0]: _synset(row) for row in _rows(folder / f"data.{part}")}
    if part == "verb":
        return {offset for offset, synset in synsets.items() if synset.file != _VERB_STATIVE}
    if part != "noun":
        return set()
    roots = {senses[root][0] for root in _EVENT_ROOTS if root in senses}

    @cache
    def is_event(offset: str) -> bool:
        synset = synsets[offset]
        return offset in roots or synset.file == _NOUN_PROCESS or any(map(is_event, synset.hypernyms))

    spoken = {offset for offset, it in synsets.items() if it.file == _NOUN_COMMUNICATION and it.nominalised}
    return spoken | set(filter(is_event, synsets))


def _synset(row: list[str]) -> _Synset:
    """A line of a data file, as wndb(5WN) describes it."""
    from_verb = any(field == "+" and row[at + 2] == "v" for at, field in enumerate(row))
    hypernyms = [row[at + 1] for at, field in enumerate(row) if field == "@"]
    return _Synset(int(row[1]), hypernyms, from_verb and row[4].endswith(_NOMINALISING))


def _rows(path: Path) -> list[list[str]]:
    """The fields of each line, less the licence at the top and any gloss."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]
