"""What the index remembers of its input: files, and the ids and hashes of their records. It holds no article text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from indexer.building import disk
from indexer.building.hashes import Hashes, among, of, paired
from indexer.records import UNDATED

HASH = pa.uint64()
_SIGHTING = {
    "file": HASH,
    "record": HASH,  # of the file and the id
    "version": HASH,  # of the file as it was then
    "id": pa.large_string(),
    "published": pa.date32(),
    "issued": pa.float64(),  # orders revisions
    "headline": HASH,  # of the title, if only a URL ties the record to its story; else 0
    **dict.fromkeys(Hashes._fields, HASH),
}
SCHEMAS = {
    "files": pa.schema({"file": HASH, "stamp": HASH, "path": pa.large_binary()}),
    "sightings": pa.schema(_SIGHTING),
    "skips": pa.schema({"file": HASH, "place": pa.large_string(), "cause": pa.string(), "detail": pa.large_string()}),
    "cancellations": pa.schema(
        {"file": HASH, "place": pa.large_string(), "story": HASH, "issued": pa.float64(), "undone": pa.bool_()}
    ),
    # `lineage` and `slot` bar the article's other revisions and its edits; 0 bars nothing.
    "removals": pa.schema({"id": pa.large_string(), "key": HASH, "lineage": HASH, "slot": HASH}),
    "retractions": pa.schema({**_SIGHTING, "withdrawn": pa.bool_()}),
}


@dataclass(frozen=True)
class Ledger:
    files: pa.Table
    sightings: pa.Table
    """A row for each article read, whether or not the index holds it."""
    skips: pa.Table
    cancellations: pa.Table
    removals: pa.Table
    retractions: pa.Table
    """The records just read whose status keeps them out. `updated` uses them up."""

    def updated(self, news: "Ledger") -> "Ledger":
        """With what some files hold now. A record that has left its file stays, unless it was edited into another."""
        read = news.files["file"]
        again = among(self.sightings["file"], read)
        stays = ~again
        before, now = self.sightings.filter(again), [news.sightings, news.retractions.drop_columns("withdrawn")]
        stays[again] = ~(_still_there(before, pa.concat_tables(now)) | _retracted(before, news.retractions))
        if (left := again & stays).any():  # one that another file holds has moved there, and is edited there
            elsewhere = pa.concat_tables([self.sightings.filter(~again), news.sightings])
            stays[left] = ~among(identities(self.sightings.filter(left)), identities(elsewhere))
        known = set(_notices(self.cancellations))
        fresh = np.array([notice not in known for notice in _notices(news.cancellations)], bool)
        old = replace(
            self,
            files=self.files.filter(~among(self.files["file"], read)),
            sightings=self.sightings.filter(stays),
            skips=self.skips.filter(~among(self.skips["file"], read)),
        )
        new = replace(news, cancellations=news.cancellations.filter(fresh), retractions=news.retractions[:0])
        return join([old, new])


def _still_there(old: pa.Table, new: pa.Table) -> np.ndarray:
    """Which of some files' old sightings a new one stands for: the same record, moved or edited."""
    changed = new.filter(~among(paired(new, "file", "fingerprint"), paired(old, "file", "fingerprint")))
    found = among(paired(old, "file", "fingerprint"), paired(new, "file", "fingerprint"))
    numbered, nameless, texts = _numbered(old), _nameless(old), paired(old, "file", "wording")
    # A new text on a nameless record's row is an edit only if the file was not written afresh.
    editable = ~nameless | among(old["file"], old["file"].filter(found))
    found |= among(paired(old, "record", "version"), paired(new, "record", "version"))  # read with other options
    found |= among(_copies(old), _copies(changed))
    found |= among(paired(old, "record", "wording"), paired(changed, "record", "wording"))
    moved = _numbered(changed) & among(paired(changed, "file", "key"), paired(old, "file", "key"))
    found |= editable & among(paired(old, "record", "heading"), paired(changed, "record", "heading")[~moved])
    # Without an id, the date and title tell an edit on whichever row, once the old text has gone.
    kept = among(texts, paired(new, "file", "wording"))
    gone = numbered & ~nameless & ~kept
    found |= gone & among(paired(old, "file", "heading"), paired(changed, "file", "heading")[~moved])
    # And the text tells an edit of the other fields, unless the file is a feed that has dropped some texts.
    whole = ~among(old["file"], old["file"].filter(~kept & ~found))
    found |= numbered & whole & among(texts, paired(changed, "file", "wording"))
    return found


def _retracted(old: pa.Table, retractions: pa.Table) -> np.ndarray:
    """A withdrawn record may lose its title and text to a notice. Then its own id tells, unless the dates differ."""
    notices = retractions.filter(retractions["withdrawn"].to_numpy() & ~_numbered(retractions))
    found = among(old["record"], notices["record"].filter(pc.equal(notices["published"], UNDATED)))
    found |= among(_on_day(old), _on_day(notices))
    return found


def _on_day(sightings: pa.Table) -> np.ndarray:
    dated: np.ndarray = sightings["record"].to_numpy() + sightings["published"].to_numpy().astype(np.uint64)
    return dated


def _numbered(sightings: pa.Table) -> np.ndarray:
    """The records with only a row for an id, as in `a.csv:17`."""
    return np.array(pc.match_substring_regex(sightings["id"], r"^[^:]*:[\d.]+$"), bool)


def _nameless(sightings: pa.Table) -> np.ndarray:
    """The records with no title and only a row for an id: that row may come to hold any other."""
    untitled = [of(day, "") for day in sightings["published"].unique().to_pylist()]
    nameless = among(sightings["heading"], np.array(untitled, np.uint64))
    nameless[nameless] = _numbered(sightings.select(["id"]).filter(nameless))
    return nameless


def _copies(sightings: pa.Table) -> np.ndarray:
    copies: np.ndarray = paired(sightings, "file", "key") ^ sightings["heading"].to_numpy()
    return copies


def identities(sightings: pa.Table) -> np.ndarray:
    """What an article's exact copies share, whatever their file and id."""
    revision = sightings["lineage"].to_numpy() + sightings["issued"].to_numpy().view(np.uint64)
    identity: np.ndarray = paired(sightings, "key", "heading") ^ revision
    return identity


def _notices(cancellations: pa.Table) -> list[tuple[object, ...]]:
    return list(zip(*(cancellations[name].to_pylist() for name in ("file", "story", "issued")), strict=True))


def slots(sightings: pa.Table) -> np.ndarray:
    """What an article keeps when its text is edited: its file, own id, date and title. A nameless one keeps nothing."""
    kept = np.where(_numbered(sightings), paired(sightings, "file", "heading"), paired(sightings, "record", "heading"))
    return np.where(_nameless(sightings), paired(sightings, "record", "key"), kept)


def join(ledgers: Sequence[Ledger]) -> Ledger:
    return Ledger(
        *(
            pa.concat_tables([schema.empty_table(), *(getattr(ledger, name) for ledger in ledgers)])
            for name, schema in SCHEMAS.items()
        )
    )


def write(folder: Path, ledger: Ledger) -> None:
    for name in SCHEMAS:
        disk.write_table(folder / f"{name}.arrow", getattr(ledger, name))


def read(folder: Path) -> Ledger:
    return Ledger(*(disk.read_table(folder / f"{name}.arrow") for name in SCHEMAS))
