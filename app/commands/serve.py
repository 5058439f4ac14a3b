from pathlib import Path

import click

from app.options import index_option, ranker_option


@click.command()
@index_option
@ranker_option
@click.option("--host", default="127.0.0.1", help="The address to listen on. Any but loopback needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, help="Processes; each uses about one core.")
@click.option(
    "--token",
    envvar="REDLETTER_TOKEN",
    show_envvar=True,
    help="Admit only those who give this token. Off loopback, one is generated if you give none.",
)
@click.option("--public", is_flag=True, help="Let anyone who can reach the address read the whole archive.")
@click.option(
    "--allow-host",
    metavar="NAME",
    multiple=True,
    help="Also answer to this Host header, such as a proxy's; needs a token. Repeatable.",
)
def serve(
    index: Path,
    ranker: Path | None,
    host: str,
    port: int,
    workers: int,
    token: str | None,
    public: bool,
    allow_host: tuple[str, ...],
) -> None:
    """Serve the timeline page and the HTTP API."""
    if token is not None and not token.strip():
        raise click.BadParameter("it is empty", param_hint="--token")
    if public and token:
        raise click.UsageError("Give either --public or a token (--token, REDLETTER_TOKEN), not both.")

    from app.server.running import run
    from app.server.settings import Settings

    run(Settings(index, ranker, token and token.strip()), host, port, workers, allow_host, public)
