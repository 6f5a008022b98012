"""The coach: exact chances as the match goes, and what each face would cost."""

from collections.abc import Sequence
from itertools import groupby

from nineball.language import Language
from nineball.odds import Chances, chances
from nineball.rules import FACES, Match


def outlook(match: Match, names: Sequence[str], _: Language) -> str:
    """The shooter's chances, if both players place their best from here on."""
    now, shooter = chances(match), match.position.shooter

    def own(chance: float) -> str:
        # Nothing is certain in a match that is still open.
        return _.percent(min(max(1 - chance if shooter else chance, 0.001), 0.999))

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
    """The choices from best to worst, equal ones together, with what each gives away."""
    now = chances(match)
    choices: list[tuple[str, float]] = []
    if match.pending and now.keep is not None and now.rerolls:
        worth = {
            match.pending.dice[die]: chance
            for die, chance in enumerate(now.rerolls)
            if chance is not None
        }
        choices = [(_("Keep the roll"), now.keep)]
        choices += [(_("Re-roll the {face}", face=face), each) for face, each in worth.items()]
    elif faces := now.faces:
        for chance, equals in groupby(sorted(FACES, key=lambda f: -faces[f]), faces.__getitem__):
            choices.append((" ".join([_("Place"), *map(str, equals)]), chance))
    else:
        return [_("There is nothing to choose: a die is placed only after a foul.")]
    choices.sort(key=lambda choice: -choice[1])
    column, best = max(len(label) for label, _chance in choices), choices[0][1]
    return [
        f"{label + ':':{column + 1}} {_verdict(now, chance, best, _)}" for label, chance in choices
    ]


def _verdict(now: Chances, chance: float, best: float, _: Language) -> str:
    cost = 100 * (best - chance)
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
    return _("round {chance}", chance=_.percent(chance, 2)) + ", " + verdict
