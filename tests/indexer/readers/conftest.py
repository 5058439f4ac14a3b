import pytest

from indexer.readers import Options, read


@pytest.fixture
def records_of(tmp_path):
    """Saves a file and reads it."""

    def save_and_read(name, content, **options):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read(file, Options(**options)))

    return save_and_read


@pytest.fixture
def outcomes(records_of):
    """For each record of a file: an article's day, a skip's cause, or "withdrawal"."""

    def summarise(name, content, **options):
        records = records_of(name, content, **options)
        return [str(getattr(record, "published", getattr(record, "cause", "withdrawal"))) for record in records]

    return summarise
