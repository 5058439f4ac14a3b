"""The nouns that say when their event lies, or that keep a verb apart from the one before."""


def _with_plurals(nouns: str) -> frozenset[str]:
    return frozenset(form for noun in nouns.split() for form in (noun, noun + "s", noun + "es", noun[:-1] + "ies"))


UNFORESEEN = _with_plurals(
    "accident arrest assassination attack blast blowout bombing clash collapse coup crash death disaster earthquake"
    " explosion fire flood flooding killing massacre murder quake raid riot rioting shooting spill tragedy tsunami"
    " ambush bombardment downgrade eruption hijacking incident invasion kidnapping slaying stabbing"
    " assault robbery burglary theft rape homicide brawl collision derailment shootout abduction"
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

ROUNDS = _with_plurals("final semi-final semifinal quarter-final quarterfinal playoff play-off runoff run-off")

FIXTURES = ROUNDS | _with_plurals(
    "match game race derby test tie fixture opener friendly qualifier trip concert festival parade wedding poll"
)

PROTESTS = _with_plurals("march rally protest demonstration strike walkout stoppage boycott vigil")

RESULTS = _with_plurals("win victory defeat tweet")
"""These are past when they are definite: "its win on Sunday", but not "a win on Sunday"."""

RELEASES = _with_plurals("release report data figure result decision verdict ruling speech")

PERIODS = _with_plurals("year half half-year quarter month week period")
"""What a figure is given for: "the six months to June 30"."""

OUTLOOKS = _with_plurals("outlook guidance target budget projection")

CASES = _with_plurals("case appeal application motion petition challenge lawsuit suit argument evidence forecaster")
"""Beside these, "could be heard" and "could be seen" look ahead."""

_REPORTED = _with_plurals(
    "action announcement comment day decision development event guest headline interview move news rally remark"
    " report ruling speech statement story testimony trading verdict"
)
OF_ONE_DAY = UNFORESEEN | ARRANGED | _REPORTED
"""After these, "today" means this very day: "her decision today is a relief"."""

AWAITED = ARRANGED | {"deadline"}
PLANNED = ARRANGED | FIXTURES | PROTESTS
TELLING = UNFORESEEN | RECORDED | AWAITED

TAKE_INFINITIVE = _with_plurals(
    "ability capacity decision failure intention offer plan pledge position promise proposal refusal request"
    " willingness"
)
"""The infinitive after these belongs to the noun, not to the verb before: "could hurt its ability to borrow"."""
