from pathlib import Path, PurePath

import click
import pytest
from click.testing import CliRunner

from app.inputs import read_articles, reading_options
from indexer.errors import RedletterError
from indexer.readers import Options, files, read
from indexer.readers.plaintext import day_in
from tests.indexer.readers import writers


def test_a_folder_gives_each_file_once_in_order(tmp_path):
    wanted = ["a/1.txt", "a/articles.jsonl", "b.csv"]
    others = ["a/topic.json", "a/timelines.jsonl", "a/timelines/bbc.txt", "a/1.txt.timeml", ".git/x", "~$b.xlsx"]
    for name in [*others, "index/manifest.json", "index/shards/0", *reversed(wanted)]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "a/loop").symlink_to(tmp_path)
    assert list(files([tmp_path, tmp_path / "b.csv"])) == [tmp_path / name for name in wanted]


def test_a_missing_path_is_an_error_and_a_broken_link_a_skip(tmp_path):
    with pytest.raises(RedletterError, match="does not exist"):
        list(files([tmp_path / "gone"]))
    (tmp_path / "link").symlink_to("gone")
    assert [skip.cause for file in files([tmp_path]) for skip in read(file, Options())] == ["can't be opened"]


@pytest.mark.parametrize(
    ("path", "day"),
    [
        ("Data/bpoil_bbc/InputDocs/2010-04-22/19750312.htm.txt", "2010-04-22"),
        ("egypt/public/content/2011-01-25/17.cont", "2011-01-25"),
        ("2011/01/14/bbc/a.txt", "2011-01-14"),
        ("20110114/bbc/a.txt", "20110114"),
        ("2024-03-01/tunis_2011_01_14.txt", "2011-01-14"),
        ("2011-01-14/Remembering 11 September 2001.txt", "2011-01-14"),
        ("news/Tunis 14 Jan 2011.txt", "14 Jan 2011"),
        ("news/AFP_20110114.txt", "20110114"),
        ("export-2024-03-01/a.txt", ""),
        ("2024-03-01/backup/news/a.txt", ""),
        ("2011/01/5.txt", ""),
    ],
)
def test_plain_text_is_dated_by_its_path(path, day):
    assert day_in(PurePath(path)) == day


def test_a_data_set_as_published(records_of):
    members = {
        "egypt/public/content/2011-01-25/1.cont": b"[Cairo] It began .\r\nCrowds came .",
        "egypt/public/content/2011-01-25/.DS_Store": b"\0",
        "egypt/public/timelines/2011-01-25.txt": b"2011-01-25\nIt began .\n---",
    }
    [article] = records_of("crisis.tar", writers.tarred(members))
    assert (str(article.published), article.text) == ("2011-01-25", "[Cairo] It began .\nCrowds came .")


def test_a_command_reads_with_the_options(tmp_path):
    file = tmp_path / "a.csv"
    file.write_text("date,words\n01/02/2011,It rained.\n,Undated.\n")

    @click.command()
    @reading_options
    def show(options):
        click.echo([str(article.published) for article in read_articles(file, options)])

    result = CliRunner().invoke(show, ["--text-column", "words", "--date-order", "dmy"])
    hint = "its date column is empty; if another has the publication day, name it with --date-column"
    assert (result.stdout, result.stderr) == ("['2011-02-01']\n", f"Skipped {file}:3: no date: {hint}\n")
    assert "no readable article" in str(CliRunner().invoke(show, []).exception)
    assert "not a text encoding" in CliRunner().invoke(show, ["--encoding", "hex"]).stderr


def test_ids_from_file_names_are_paths_inside_the_input(tmp_path, records_of, monkeypatch):
    def ids(path):
        return [article.id for article in read_articles(path, Options())]

    names = ["2011-01-14/1.txt", "2011-01-15/1.txt"]
    assert [records_of(f"news/{name}", "It rained.")[0].id for name in names] == ["1.txt"] * 2
    records_of("news/2011-01-14/README.txt", "About these files.")
    records_of("a.tar", writers.tarred(dict.fromkeys(names, b"It rained.")))
    monkeypatch.chdir(tmp_path / "news")
    assert [ids(path) for path in (tmp_path / "news", Path(), Path("../news"), Path("../a.tar"))] == [names] * 4
    assert ids(Path(names[0])) == ["1.txt"]
