"""The coach: exact chances as the match goes, and what each face would cost."""

from collections.abc import Sequence
from itertools import groupby

from nineball.language import Language
from nineball.odds import chances
from nineball.rules import FACES, Match


def outlook(match: Match, names: Sequence[str], _: Language) -> str:
    """The shooter's chances, if both players place their best from here on."""
    now, shooter = chances(match), match.position.shooter

    def own(chance: float) -> str:
        return _.percent(1 - chance if shooter else chance)

    name, this_round = names[shooter], own(now.round)
    if now.match is None:
        return _("{name}'s chance of the round is {round}.", name=name, round=this_round)
    return _(
        "{name}'s chance of the round is {round}, and of the match {match}.",
        name=name,
        round=this_round,
        match=own(now.match),
    )


def hint(match: Match, _: Language) -> list[str]:
    """The faces from best to worst, equal ones together, with what each gives away."""
    now = chances(match)
    if now.faces is None:
        return [_("There is nothing to choose: a die is placed only after a foul.")]
    worth, best = now.faces, max(now.faces)
    ranked = sorted(FACES, key=lambda face: -worth[face])
    lines = []
    for chance, equals in groupby(ranked, key=worth.__getitem__):
        faces, cost = " ".join(map(str, equals)), 100 * (best - chance)
        if not cost:
            verdict = _("the best choice")
        elif now.stake is None:
            verdict = _("costs {round} points", round=_.decimal(cost, 2))
        else:
            verdict = _(
                "costs {round} points ({match} in the match)",
                round=_.decimal(cost, 2),
                match=_.decimal(cost * now.stake, 2),
            )
        lines.append((faces, _("round {chance}", chance=_.percent(chance, 2)), verdict))
    column = max(len(faces) for faces, *_rest in lines)
    place = _("Place")
    return [f"{place} {faces + ':':{column + 1}} {odds}, {cost}" for faces, odds, cost in lines]
