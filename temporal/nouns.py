"""The nouns that say when their event lies, or that keep a verb apart from the one before."""


def _with_plurals(nouns: str) -> frozenset[str]:
    return frozenset(form for noun in nouns.split() for form in (noun, noun + "s", noun + "es", noun[:-1] + "ies"))


UNFORESEEN = _with_plurals(
    "accident arrest assassination attack blast blowout bombing clash collapse coup crash death disaster earthquake"
    " explosion fire flood flooding killing massacre murder quake raid riot rioting shooting spill tragedy tsunami"
    " ambush bombardment downgrade eruption hijacking incident invasion kidnapping slaying stabbing"
)
"""Events that nobody gives a date in advance."""

RECORDED = _with_plurals(
    "close closing price high low gain loss drop decline fall rise plunge slide slump selloff sell-off rebound surge"
    " letter filing interview article memo comment remark"
)
"""What is given a date only once it has happened: "Friday's close", "a May 3 letter"."""

ARRANGED = _with_plurals(
    "meeting summit election vote ballot referendum runoff run-off primary caucus hearing trial sentencing auction"
    " conference session debate talks inauguration funeral ceremony launch visit final"
)
"""Events that are given a date in advance."""

_REPORTED = _with_plurals(
    "action announcement comment day decision development event guest headline interview move news rally remark"
    " report ruling speech statement story testimony trading verdict"
)
OF_ONE_DAY = UNFORESEEN | ARRANGED | _REPORTED
"""After these, "today" means this very day: "her decision today is a relief"."""

AWAITED = ARRANGED | {"deadline"}
TELLING = UNFORESEEN | RECORDED | AWAITED

TAKE_INFINITIVE = _with_plurals(
    "ability capacity decision failure intention offer plan pledge position promise proposal refusal request"
    " willingness"
)
"""The infinitive after these belongs to the noun, not to the verb before: "could hurt its ability to borrow"."""
