"""The text of a cell or JSON value: a string, or the paragraphs and blocks that a publishing system stores."""

from indexer.readers import markup
from indexer.readers.limits import Refused

DEPTH = 64

_HTML = ("rendered", "html")
_HOLDERS = (
    "heading", "text", "content", "value", "body", "paragraph", "paragraphs", "quote", "children", "blocks", "items",
    "data",
)  # fmt: skip
_KINDS = ("type", "_type", "nodeType")
_PARAGRAPHS = ("p", "paragraph", "block", "heading", "link", "hyperlink")  # their parts are runs of one line
_PICTURES = ("image", "img", "photo", "picture", "figure", "gallery", "video", "audio", "embed", "ad")
_CAPTIONS = ("caption", "alt", "credit")
_KNOWN = frozenset(_HTML + _HOLDERS + _CAPTIONS)


def text_of(value: object, depth: int = 0, joint: str = "\n") -> str:
    """A paragraph a line, without pictures. Refuses a block whose words are under a key that it doesn't know."""
    if isinstance(value, str):
        return value
    if depth > DEPTH:
        raise Refused("too deeply nested", f"a text of over {DEPTH} levels")
    if isinstance(value, list):
        parts = [text for part in value if (text := text_of(part, depth + 1)) or isinstance(part, str)]
        return (joint if any(isinstance(part, dict) for part in value) else "\n").join(parts)
    if not isinstance(value, dict):
        return value.decode(errors="surrogateescape") if isinstance(value, bytes) else ""
    kind = next((value[key] for key in _KINDS if key in value), None)
    if kind in _PICTURES:
        return ""
    if kind in ("break", "hardBreak"):
        return "\n"
    if fragment := next(filter(None, (text_of(value.get(key), depth + 1) for key in _HTML)), ""):
        return markup.html_text(fragment)
    held = (text_of(value.get(key), depth + 1, "" if kind in _PARAGRAPHS else "\n") for key in _HOLDERS)
    if text := "\n".join(dict.fromkeys(filter(None, held))):
        return markup.html_text(text) if kind == "html" else text
    for key, inner in value.items():
        if key not in _KNOWN and text_of(inner, depth + 1).count(" ") > 2:
            raise Refused("unknown format", f"part of the text is under {key!r}; call that key 'text'")
    return ""
