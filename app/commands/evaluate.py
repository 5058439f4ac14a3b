"""`redletter evaluate`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ranking.evaluation.report import Report, Row

PATH = click.Path(path_type=Path)


@click.command()
@click.argument("datasets", nargs=-1, required=True, type=PATH, metavar="DATASET...")
@click.option("--index", type=PATH, help="Search this archive. Without it, each topic's own articles are indexed.")
@click.option("--run", "runs", multiple=True, help="Score only this run, such as full or sd_FMD, and sd. Repeatable.")
@click.option(
    "--ranges",
    type=click.Choice(["protocol", "dates", "none"]),
    default="protocol",
    help="What the reference's first and last day limit: articles and dates, only the dates ranked, or nothing.",
)
@click.option("--ranker", type=PATH, help="Score this ranker instead of cross-validating.")
@click.option("--per-topic", is_flag=True, help="Also give each topic's scores.")
@click.option("--trec", type=PATH, help="Write TREC run and qrels files into this folder.")
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table", help="How to print.")
def evaluate(
    datasets: tuple[Path, ...],
    index: Path | None,
    runs: tuple[str, ...],
    ranges: str,
    ranker: Path | None,
    per_topic: bool,
    trec: Path | None,
    form: str,
) -> None:
    """Score the runs against reference chronologies."""
    from ranking.evaluation import protocol, report
    from ranking.evaluation.tasks import tasks_in
    from ranking.ranker import load

    given = load(ranker) if ranker else None
    runs = tuple(dict.fromkeys((report.BASELINE, *runs))) if runs else (*protocol.PAPER_RUNS, "full")
    with tasks_in(datasets, index) as tasks:
        rankers = protocol.rankers(tasks, runs, given)
        outcomes = {run: protocol.outcomes(tasks, run, ranges, rankers) for run in runs}
    if trec:
        report.write_trec(trec, tasks, outcomes)
    results = report.Report(
        setting="archive" if index else "topic",
        ranges=ranges,
        notes=rankers.notes,
        topics=report.summaries(tasks),
        results=report.rows(outcomes),
        per_topic=report.rows(outcomes, per_topic=True) if per_topic else [],
    )
    click.echo(results.model_dump_json(indent=2) if form == "json" else "\n".join(_lines(results)))


def _lines(report: "Report") -> list[str]:
    lines = [f"Setting: {report.setting}. Ranges: {report.ranges}.", *report.notes, ""]
    for topic in report.topics:
        copies = topic.articles_left_out
        left_out = f"; indexed copies of its chronologies left out: {copies}" if copies else ""
        lines.append(f"{topic.dataset}/{topic.topic}: {topic.query!r}, from {topic.query_origin}{left_out}")
    heading = None
    for row in report.results + report.per_topic:
        if heading != (heading := row.dataset + (f"/{row.topic}" if row.topic else "")):
            lines += ["", heading, f"{'run':9}{'tasks':>5}  {'MAP':9}{'95% interval':15}P@10   F1     AR-1   AR-2"]
        lines.append(_line(row))
    return [*lines, "", "Against sd, by a paired randomisation test over topics: * p < 0.05, ** p < 0.01."]


def _line(row: "Row") -> str:
    interval = "{:.3f}-{:.3f}".format(*row.intervals["map"]) if row.intervals else "-"
    others = "  ".join(
        "-    " if score is None else f"{score:.3f}" for score in (row.p10, row.date_f1, row.ar1, row.ar2)
    )
    return f"{row.run:9}{row.tasks:5}  {row.map:.3f} {row.mark:3}{interval:15}{others}"
