"""A match's terms in words: the race, the break order, the house rules and the forfeits."""

from dataclasses import replace

from nineball.language.catalogue import CODES, N_, Language
from nineball.rules import BreakOrder, Forfeits, HouseRule, Race, Rules

_HOUSE_RULES = {
    HouseRule.SAME_NUMBER: N_("The lowest ball needs two hits alike, or a hit and a 0."),
    HouseRule.ZERO_NO_HIT: N_("A 0 is not a hit, though beside a hit it still pockets."),
    HouseRule.SCRATCH: N_("Two or three 0s are always a foul."),
    HouseRule.TWO_NINES: N_("The last ball needs two or three 9s."),
    HouseRule.THREE_FOULS: N_("A third foul in a row loses the round."),
}
_BREAK_ORDERS = {
    BreakOrder.ALTERNATE: N_("Breaks alternate"),
    BreakOrder.WINNER: N_("Winner breaks"),
    BreakOrder.LOSER: N_("Loser breaks"),
}
_CLOTHING = (N_("shoes"), N_("socks"), N_("jumper"), N_("shirt"), N_("trousers"))


def race(race: Race, _: Language) -> str:
    """The race, as a heading would put it."""
    return _("Open-ended match") if race.targets is None else _("Race to {race}", race=race)


def break_order(order: BreakOrder, _: Language) -> str:
    """Who breaks the next round."""
    return _(_BREAK_ORDERS[order])


def rules(rules: Rules, _: Language) -> str:
    """The house rules by name."""
    return _("House rules: {rules}", rules=rules) if rules.house else _("Standard rules")


def house_rule(rule: HouseRule, _: Language) -> str:
    """What one house rule changes."""
    return _(_HOUSE_RULES[rule])


def balls(count: int, _: Language) -> str:
    """A number of balls."""
    return _.plural("{n} ball", "{n} balls", count)


def is_clothing(forfeits: Forfeits) -> bool:
    """Whether these are the traditional forfeits, in whichever language they were chosen."""
    # The count comes first, to spare an English game from loading the other catalogues.
    as_many = len(forfeits.items) == len(_CLOTHING)
    return as_many and any(forfeits.items == clothing(Language(code)) for code in CODES)


def readable(forfeits: Forfeits, _: Language) -> Forfeits:
    """The forfeits with the traditional items in the reader's language; a typed list stays."""
    return replace(forfeits, items=clothing(_)) if is_clothing(forfeits) else forfeits


def clothing(_: Language) -> tuple[str, ...]:
    """The traditional forfeits, for consenting adults, in the order they go."""
    return tuple(_(item) for item in _CLOTHING)
