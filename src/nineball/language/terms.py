"""A match's terms in words: the race, the break order, the house rules and the forfeits."""

from collections.abc import Sequence

from nineball.language.catalogue import CODES, N_, Language
from nineball.rules import BreakOrder, Forfeits, Giver, HouseRule, Race, Rules, Settings

_HOUSE_RULES = {
    HouseRule.SAME_NUMBER: N_("The lowest ball needs two hits alike, or a hit and a 0."),
    HouseRule.ZERO_NO_HIT: N_("A 0 is not a hit, though beside a hit it still pockets."),
    HouseRule.SCRATCH: N_("Two or three 0s are always a foul."),
    HouseRule.TWO_NINES: N_("The last ball needs two or three 9s."),
    HouseRule.THREE_FOULS: N_("A third foul in a row loses the round."),
    HouseRule.CHALK: N_("Earn chalk by pocketing, and spend it to re-roll a die."),
}
_TITLES = {
    HouseRule.SAME_NUMBER: N_("Matching hits"),
    HouseRule.ZERO_NO_HIT: N_("Zero is no hit"),
    HouseRule.SCRATCH: N_("Two zeros foul"),
    HouseRule.TWO_NINES: N_("Two nines to finish"),
    HouseRule.THREE_FOULS: N_("Three fouls lose"),
    HouseRule.CHALK: N_("Chalk"),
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


def length(settings: Settings, _: Language) -> str:
    """How long a match lasts: its race, or until a player is out of forfeits."""
    return _("Until one player is out") if settings.until_out else race(settings.race, _)


def handicap(race: Race, names: Sequence[str], _: Language) -> str | None:
    """Who needs how many rounds, if the two need different numbers."""
    if race.targets is None or race.targets[0] == race.targets[1]:
        return None
    return _.plural(
        "{name} needs {n} round, {other} needs {theirs}.",
        "{name} needs {n} rounds, {other} needs {theirs}.",
        race.targets[0],
        name=names[0],
        other=names[1],
        theirs=race.targets[1],
    )


def who_gives(settings: Settings, _: Language) -> str | None:
    """Who gives up a forfeit and for how long, in a match that has them."""
    if settings.forfeits is None:
        return None
    if settings.forfeits.giver is Giver.WINNER:
        said = _("The winner of each round gives up a forfeit.")
        end = _("The first to run out wins the match.")
    else:
        said = _("The loser of each round gives up a forfeit.")
        end = _("The first to run out loses the match.")
    return f"{said} {end}" if settings.until_out else said


def break_order(order: BreakOrder, _: Language) -> str:
    """Who breaks the next round."""
    return _(_BREAK_ORDERS[order])


def rules(rules: Rules, _: Language) -> str:
    """The house rules by their titles."""
    titles = ", ".join(house_rule_title(rule, _) for rule in rules)
    return _("House rules: {rules}", rules=titles) if titles else _("Standard rules")


def house_rule_title(rule: HouseRule, _: Language) -> str:
    """A house rule's name for people."""
    return _(_TITLES[rule])


def house_rule(rule: HouseRule, _: Language) -> str:
    """What one house rule changes."""
    return _(_HOUSE_RULES[rule])


def balls(count: int, _: Language) -> str:
    """A number of balls."""
    return _.plural("{n} ball", "{n} balls", count)


def is_clothing(forfeits: Forfeits) -> bool:
    """Whether a player has the traditional forfeits, or what is left of them, in any language."""
    return any(map(_is_clothing, forfeits.lists))


def readable(forfeits: Forfeits, _: Language) -> Forfeits:
    """The forfeits with the traditional items in the reader's language; a typed list stays."""
    first, second = (
        clothing(_)[-count:] if _is_clothing(items) else items or count
        for items, count in zip(forfeits.lists, forfeits.counts, strict=True)
    )
    return Forfeits.each(first, second, forfeits.giver)


def _is_clothing(items: tuple[str, ...]) -> bool:
    # The count comes first, to spare most games from loading the other catalogues.
    could_be = 0 < len(items) <= len(_CLOTHING)
    return could_be and any(items == clothing(Language(code))[-len(items) :] for code in CODES)


def clothing(_: Language) -> tuple[str, ...]:
    """The traditional forfeits, for consenting adults, in the order they go."""
    return tuple(_(item) for item in _CLOTHING)
