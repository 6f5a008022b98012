"""The referee's voice: why each shot was ruled as it was, and what follows from it.

Everything is said in the present tense with the name as its subject, so that Polish needs
neither a player's gender nor a declined name.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from nineball.language.catalogue import N_, Language
from nineball.language.terms import readable
from nineball.rules import (
    Ending,
    HouseRule,
    Match,
    Outcome,
    Phase,
    Player,
    Reason,
    Rules,
    Shot,
    opponent,
)

Names = Sequence[str]

_REASONS = {
    Reason.BREAK_SCRATCH: N_("Two or more 0s on the break are a foul."),
    Reason.BREAK_MISS: N_("The break needs a pair, and all three dice differ."),
    Reason.BREAK_PAIR: N_("A pair on the break pockets its ball, the {ball}."),
    Reason.BREAK_TRIPLE: N_(
        "A triple pockets the {ball}; the bonus die shows {bonus}, which is not on the table."
    ),
    Reason.BREAK_BONUS: N_("A triple pockets the {ball}, and the bonus die adds the {bonus}."),
    Reason.GOLDEN_BREAK: N_("Two or more 9s on the break pocket the 9 at once."),
    Reason.GOLDEN_BONUS: N_("A triple pockets the {ball}, and the bonus die adds the 9."),
    Reason.NO_HIT: N_("No die is a hit: none shows the {lowest}, a pocketed ball or 0."),
    Reason.SCRATCH: N_("By house rule, two or more 0s are a foul."),
    Reason.ONE_HIT: N_("Only the {faces} is a hit, and the other two dice are not a pair."),
    Reason.DIFFERENT_HITS: N_("The hits are {faces}, but a house rule needs two alike or a 0."),
    Reason.TWO_HITS: N_("The hits are {faces}, so the lowest ball drops: the {ball}."),
    Reason.HIT_AND_ZERO: N_("A hit with a 0 beside it pockets the lowest ball, the {ball}."),
    Reason.HIT_AND_PAIR: N_("The {odd} is a hit, and the pair beside it pockets the {ball}."),
    Reason.LAST_SCRATCH: N_("Two or more 0s on the last ball are a foul."),
    Reason.NO_NINE: N_("Only the 9 is left, and no die shows it."),
    Reason.NINE_AND_PAIR: N_("One 9 needs two different faces beside it, not a pair."),
    Reason.ONE_NINE: N_("By house rule, one 9 is not enough."),
    Reason.CLEAN_NINE: N_("A 9 beside two different faces pockets the last ball."),
    Reason.TWO_NINES: N_("Two or more 9s pocket the last ball."),
}


def reason(match: Match, _: Language) -> str:
    """One plain sentence on why the last shot was ruled as it was."""
    return shot_reason(_last(match), match.settings.rules, _)


def shot_reason(shot: Shot, rules: Rules, _: Language) -> str:
    """The same for any shot, such as a pending one."""
    ruling, lowest = shot.ruling, min(shot.before.table)
    if ruling.reason is Reason.NO_HIT and HouseRule.ZERO_NO_HIT in rules:
        return _("No die is a hit: none shows the {lowest} or a pocketed ball.", lowest=lowest)
    return _(
        _REASONS[ruling.reason],
        ball=ruling.pocketed[0] if ruling.pocketed else None,
        bonus=shot.bonus,
        lowest=lowest,
        faces=_.listing(shot.dice[place] for place in ruling.deciding),
        odd=min(shot.dice, key=shot.dice.count),
    )


def headline(match: Match, names: Names, _: Language) -> str:
    """The last shot in a few words."""
    shot = _last(match)
    name, balls = names[shot.shooter], shot.ruling.pocketed
    if shot.ruling.golden:
        return _("Golden break! {name} pockets the 9.", name=name)
    if shot.ruling.outcome is Outcome.FOUL:
        return _("{name} fouls.", name=name)
    if shot.ruling.outcome is Outcome.MISS:
        return _("{name} misses.", name=name)
    if len(balls) == 1:
        return _("{name} pockets the {ball}.", name=name, ball=balls[0])
    return _("{name} pockets the {ball} and the {more}.", name=name, ball=balls[0], more=balls[1])


def if_kept(shot: Shot, _: Language) -> str:
    """What a pending roll does if the shooter keeps it."""
    if shot.third_foul:
        return _("If kept: a third foul, which loses the round.")
    if shot.ruling.outcome is Outcome.FOUL:
        return _("If kept: a foul.")
    if shot.ruling.outcome is Outcome.MISS:
        return _("If kept: a miss.")
    if shot.earns_chalk:
        return _("If kept: the {ball} drops and earns a chalk.", ball=shot.ruling.pocketed[0])
    return _("If kept: the {ball} drops.", ball=shot.ruling.pocketed[0])


def rerolls(shot: Shot, names: Names, _: Language) -> list[str]:
    """A sentence for each re-roll of a shot, pending or not."""
    name = names[shot.shooter]
    return [
        _("{name} re-rolls the {old} and gets {new}.", name=name, old=old, new=new)
        for _die, old, new in shot.rerolls
    ]


def chalk_earned(shot: Shot, names: Names, _: Language) -> str | None:
    """That the shot earned a chalk, if it did."""
    return _("{name} earns a chalk.", name=names[shot.shooter]) if shot.earns_chalk else None


def consequences(match: Match, names: Names, _: Language, passed: Container[int] = ()) -> list[str]:
    """What the last shot brought beyond itself: a warning, the round, a forfeit.

    `passed` holds the rounds whose forfeit was passed.
    """
    shot = _last(match)
    shooter, winner = names[shot.shooter], shot.after.winner
    if winner is None:
        if shot.ruling.outcome is Outcome.FOUL and shot.after.on_two_fouls(shot.shooter):
            return [_("{name} is on two fouls in a row: a third loses the round.", name=shooter)]
        return []
    said = [_("That is a third foul in a row.")] if shot.third_foul else []
    said.append(_("{name} wins round {number}.", name=names[winner], number=sum(match.score)))
    if due := forfeit_due(match, names, _):
        let_go = sum(match.score) in passed
        said.append(_("{name} passes this one.", name=names[due.player]) if let_go else due.text)
    return said


def turn(match: Match, names: Names, _: Language) -> str:
    """Whose shot it is, or how the match ended."""
    if match.shooter is None:
        return result(match, names, _)
    name = names[match.shooter]
    if match.pending is not None:
        return _("{name} keeps the roll or re-rolls a die.", name=name)
    if match.position.breaking:
        return _("{name} breaks.", name=name)
    if match.placing:
        return _("{name} places one die and rolls two.", name=name)
    return _("{name} shoots again.", name=name) if match.run else _("{name} shoots.", name=name)


def aim(match: Match, _: Language) -> str:
    """What the shooter needs from the next roll."""
    rules, phase = match.settings.rules, match.position.phase
    if phase is Phase.BREAK:
        return _("A pair pockets its ball.")
    if phase is Phase.LAST_BALL:
        if HouseRule.TWO_NINES in rules:
            return _("Two 9s win the round.")
        return _("Two 9s win the round, or one 9 beside two different faces.")
    lowest = min(match.table)
    if HouseRule.SAME_NUMBER in rules:
        return _("Two hits alike, or a hit and a 0, pocket the {ball}.", ball=lowest)
    if HouseRule.ZERO_NO_HIT in rules:
        return _("Two hits, or a hit and a 0, pocket the {ball}.", ball=lowest)
    return _("Two hits pocket the {ball}.", ball=lowest)


def result(match: Match, names: Names, _: Language) -> str:
    """How a finished match ended, with the winner's score first."""
    if match.called_off:
        return _("The match stops here, with no winner.")
    if match.winner is None:
        # One player alone may stop a game for forfeits.
        return _("The match stops here, tied at {n}–{n}.", n=match.score[0])
    won, lost = match.winner, opponent(match.winner)
    sentence = {
        Ending.RACE: N_("{winner} wins the match {score}."),
        Ending.AGREED: N_("The players agree to stop. {winner} wins {score}."),
        Ending.RESIGNED: N_("{loser} resigns. {winner} wins the match."),
        Ending.ABANDONED: N_("{loser} stops playing. {winner} wins the match."),
        Ending.WALKOVER: N_("{winner} wins by walkover."),
    }[match.ending or Ending.RACE]
    if match.ending is Ending.RACE and match.score[won] <= match.score[lost]:
        sentence = N_("{winner} wins the match {score}, thanks to the handicap.")
    score = f"{match.score[won]}–{match.score[lost]}"
    return _(sentence, winner=names[won], loser=names[lost], score=score)


class ForfeitDue(NamedTuple):
    """Who gives, the item's name if it has one, and the sentence that says so."""

    player: Player
    item: str | None
    text: str


def forfeit_due(match: Match, names: Names, _: Language) -> ForfeitDue | None:
    """The forfeit that the last shot brought, if it ended a round."""
    forfeits = match.settings.forfeits
    if forfeits is None or match.last is None or match.last.after.winner is None:
        return None
    payer = forfeits.payer(match.last.after.winner)
    name, owed = names[payer], forfeits.owed(payer, match.score)
    left, item = forfeits.left(match.score)[payer], readable(forfeits, _).item(owed, payer)
    if owed > forfeits.counts[payer]:
        text = _("{name} has nothing left to give up.", name=name)
    elif item:
        text = _(
            "{name} gives up a forfeit: {item} ({left} left).", name=name, item=item, left=left
        )
    else:
        text = _("{name} gives up a forfeit ({left} left).", name=name, left=left)
    return ForfeitDue(payer, item, text)


def _last(match: Match) -> Shot:
    if match.last is None:
        raise ValueError("the match has had no shot yet")
    return match.last
