"""The verbs and other words that say something of time or of speech."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _inflected(verbs: str) -> frozenset[str]:
    """Every form of regular verbs. A few non-words come too, and never occur."""
    return frozenset(
        form
        for verb in verbs.split()
        for stem in (verb, verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
        for form in (verb, verb + "s", stem + "es", stem + "ed", stem + "ing")
    )


BE = _words("be been being am is are was were 's ’s 're ’re 'm ’m")
HAVE = _words("have has had having 've ’ve")
DO = _words("do does did")
AUXILIARIES = BE | HAVE | DO | _inflected("remain stay")
ASPECTUAL = _words("began begun kept") | _inflected("begin start stop keep continue resume cease")
WILL = _words("will shall 'll ’ll wo")
MODALS = _words("can cannot ca could may might must ought should would 'd ’d")

SPEECH = _words("said told wrote writes swore") | _inflected(
    "say tell announce declare report state add claim confirm deny warn insist admit acknowledge argue assert allege"
    " disclose reveal explain note stress emphasize emphasise reiterate predict suggest indicate testify comment"
    " concede contend complain caution tweet quote recall reply forecast remark proclaim affirm reaffirm"
    " promise vow pledge"
)
"""Verbs of declaration."""

SAYING = _words("said told") | _inflected("say tell warn add insist argue suggest caution claim")
"""These are followed by a clause far more often than by an object."""

SPEECH_ONLY_BEFORE_A_CLAUSE = _inflected("add note stress recall")
"""They "added 200 points" or "recalled 5,000 cars" as often as they speak."""

THOUGHT = _words("thought knew known showed shown shows found") | _inflected("believe think expect hope fear estimate")
"""Like verbs of speech, these take a clause with no "that"."""

SUBJECTS = _words("he she it they we I there")

LIKE_PREPOSITIONS = _words("starting beginning ending including following excluding")

ARRANGED = _words("expected scheduled slated planned")

PLANNED = _words("due set scheduled slated expected going likely poised about planned ready unlikely")
"""Before "to", these make a future: "is due to meet"."""

INTENDED = _words("meant supposed deadline") | _inflected(
    "plan intend aim hope expect want agree promise vow pledge threaten prepare invite summon order ask urge need"
    " seek require instruct bail remand"
)
"""Before "to", these make a future likely: "agreed to meet"."""

PUT_OFF = _words("set due deadline called put off back") | _inflected(
    "schedule reschedule slate plan postpone adjourn delay extend suspend remand defer bail arrange"
)
"""After these, "for", "to" or "until" leads to a day to come."""

WITHHELD = (SPEECH - _inflected("announce report")) | _words(
    "drawn discuss elaborate specify speculate identify name answer divulge detail budge"
)
"""After "would not", these tell of a refusal that is past."""

PERCEIVED = _words("seen heard smelled smelt glimpsed")
"""After "could", these tell of what a witness saw or heard."""

BLAME = (
    _words("guilty wanted responsibility fire sorry connection suspicion")
    | _inflected("accuse charge suspect convict indict arrest blame criticise criticize")
    | _inflected("apologise apologize praise thank sue")
)
"""What follows these and "of", "with", "for" or "over" is already done: "is accused of killing"."""

OWN_UP = _inflected("deny admit regret recall remember")
"""A gerund after these is already done: "denies stealing"."""

LOOK_INTO = _inflected("investigate probe mourn condemn")
"""The object of these has already happened."""

FORESEE = _words("foresaw foreseen") | _inflected("forecast predict expect project")

GRANTED = _inflected("extend cancel authorise authorize ban")
"""After these, "until" or "through" leads to a day to come."""

DEMANDED = _inflected("demand promise pledge request")
"""After these, "by" leads to a deadline."""

RESOLVED = _inflected("decide vote opt")
"""What follows these and "to" can lie on either side of the day of writing."""

REVISE = _words("kept gave set stuck") | _inflected("raise lift cut lower slash trim maintain reiterate revise approve")
"""What is done to a forecast or a budget."""

AWAIT = _inflected("await anticipate")
"""The object of these is still to come."""

GET_READY = _words("ready readied") | _inflected("wait brace prepare gear campaign qualify train position")
"""After these, "for" leads to what is still to come."""

FEAR = FORESEE | GET_READY | _inflected("warn fear threaten plan plot risk") | _words("possible likely")
"""Beside these, even an attack or a flood can be still to come."""

CALL_FOR = _inflected("call threaten plan")
"""A protest after these is still to come."""

CONVENE = _inflected("invite summon prepare brace")
"""After these, "to" or "for" leads to a meeting that is still to come."""

ATTEND = _words("came paid stood sat flew") | _inflected(
    "gather turn pack pay attend queue flock fill arrive return travel join assemble line crowd descend"
)
"""Those who did these "for Sunday's match" were at it."""

FIX = FORESEE | _inflected("issue book fix announce order organise organize cancel declare")
"""After these, "for Friday" is a day to come."""

GO_THROUGH = _inflected("reach advance progress qualify")
"""These take a player to a round that is still to be played."""

CAUSE = _words("have get keep leave see")
"""An object and a participle can follow these: "will have it signed"."""

HELP = _inflected("help")
"""A bare verb can follow these: "helped send prices down"."""

ALLOW_TIME = HAVE | _words("give gives gave given giving")
"""After these, "until" leads to a deadline."""

OVERRUN = _words("met") | _inflected("miss pass expire lapse ignore defy fail")
"""In the past tense, these leave a deadline behind."""

STANDING = _words("is are stands stand") | _inflected("own hold total employ")
"""These give a figure as it stood on some day."""

OF_STATE = BE | HAVE | _inflected("follow compare represent reflect mean show seem appear")
"""Verbs whose present tense tells how things stand, and so nothing of a date far after them."""

BEGINS_OR_ENDS = _inflected("start begin open reopen resume end close expire mature lapse retire")
"""In the simple present these tell of what is to come: "the trial opens on Monday"."""

TIMETABLED = BEGINS_OR_ENDS | _inflected(
    "meet vote arrive leave visit return mark launch publish release face"
    " appear go come take hold host play unveil continue kick fall celebrate gather travel head fly speak give"
    " report testify send bring debate discuss decide present address sign plan expect run wrap"
)
"""Verbs whose simple present tells of one occasion rather than of how things are."""
