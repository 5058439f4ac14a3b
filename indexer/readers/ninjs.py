"""IPTC's News in JSON, versions 1 to 3."""

from typing import Any

from indexer.readers import markup
from indexer.readers.columns import label
from indexer.readers.drafts import Draft

_OWN_KEYS = frozenset({"body_text", "body_html", "body_xhtml", "bodies", "versioncreated", "firstcreated", "pubstatus"})
_NOT_TEXT = frozenset({"picture", "graphic", "audio", "video", "event", "planning"})


def is_item(record: dict[str, Any], *, has_text: bool) -> bool:
    """Whether a record with a `uri` is ninjs. If it has a usual text column, it must have ninjs's dates too."""
    own = _OWN_KEYS.intersection(map(str.lower, record))
    return bool(own - {"body_text", "body_html", "pubstatus"} if has_text else own)


def draft(record: dict[str, Any], place: str, row_id: str) -> Draft:
    item = {key.lower(): value for key, value in record.items()}  # version 3 is version 2 in camel case
    uri, kind = label(item["uri"]), label(item.get("type"))
    headlines = sorted(_objects(item, "headlines"), key=lambda headline: headline.get("role") != "main")
    return Draft(
        place,
        uri or row_id,
        text=_body(item),
        date=label(item.get("firstcreated") or item.get("contentcreated") or item.get("versioncreated")),
        title=label(item.get("headline") or (headlines[0].get("value") if headlines else item.get("title"))),
        source=label(item.get("source") or item.get("copyrightholder")),
        language=label(item.get("language")),
        status=label(item.get("pubstatus")),
        revised=label(item.get("versioncreated")),
        version=label(item.get("version")),
        wire_id=uri if ":" in uri else "",
        keywords=[label(subject) for subject in _objects(item, "subject") + _objects(item, "subjects")],
        unfit="not an article" if kind in _NOT_TEXT else "",
        detail=f"its type is {kind}" if kind in _NOT_TEXT else "",
    )


def _body(item: dict[str, Any]) -> str:
    bodies = [(item.get(f"body_{kind}"), kind) for kind in ("text", "html", "xhtml")]
    for body in _objects(item, "bodies"):
        bodies.append(
            (body.get("value"), label(body.get("contenttype") or body.get("contentType") or body.get("role")))
        )
    # Marked-up bodies come first: the plain rendition often has lost its paragraph breaks.
    for value, kind in sorted(bodies, key=lambda body: "ml" not in body[1]):
        if isinstance(value, str) and (text := markup.html_text(value) if "ml" in kind else value).strip():
            return text
    return ""


def _objects(item: dict[str, Any], key: str) -> list[dict[str, Any]]:
    members = item.get(key)
    return [member for member in members if isinstance(member, dict)] if isinstance(members, list) else []
