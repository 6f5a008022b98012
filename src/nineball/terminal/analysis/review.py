"""The pages of `nineball review`: one match in full, several in brief, and the dice."""

from collections.abc import Sequence

from rich.text import Text

from nineball.language import Language, narration, printable, terms
from nineball.odds.explanation import explain
from nineball.review import ENOUGH_DICE, Fairness, Review, ReviewedShot, Unit, Verdict, mistake_text
from nineball.rules import FACES, Outcome
from nineball.scoresheet import Sheet, write_shot
from nineball.terminal.analysis.chart import BLOCKS, PLAIN, chart
from nineball.terminal.analysis.course import course
from nineball.terminal.analysis.layout import Page, faces, grid, heading, percent, signed
from nineball.terminal.console import WIDTH, open_console
from nineball.terminal.streams import can_print


def review_page(sheet: Sheet, review: Review, _: Language) -> Page:
    """Everything about one match but its dice."""
    match, names, console = sheet.match, sheet.players, open_console()
    page: Page = [
        heading(
            _score(sheet), terms.race(match.settings.race, _), terms.rules(match.settings.rules, _)
        ),
        Text(narration.turn(match, names, _)),
    ]
    if review.entries:
        glyphs = BLOCKS if can_print(BLOCKS, console.encoding) else PLAIN
        drawn = chart(course(review, _), names, min(console.width, WIDTH), glyphs)
        page += ["", heading(chart_title(review, _)), *drawn]
    page += ["", *_totals(review, names, _)]
    if review.entries:
        page += ["", heading(_("Turning points")), *_turning_points(review, names, _)]
        mistakes = _chalk_mistakes if match.settings.rules.chalk else _mistakes
        page += ["", heading(_("Mistakes")), *mistakes(review, names, _)]
    return page


def sheets_page(reviews: Sequence[tuple[str, Sheet, Review]], _: Language) -> Page:
    """Several matches, one row for each player."""
    rows = [
        (
            "" if player else printable(file),
            sheet.players[player],
            str(sheet.match.score[player]),
            _amount(review.luck[player], review, _),
            _amount(-review.given_away[player], review, _),
        )
        for file, sheet, review in reviews
        for player in (0, 1)
    ]
    headers = _("Scoresheet"), _("Shooter"), _("Rounds won"), _("Luck"), _("Given away")
    return [grid(headers, rows, "llrrr")]


def dice_page(dice: Fairness, _: Language) -> Page:
    """The face counts, and what can be said of them."""
    expected = _.decimal(dice.expected)
    title = _(
        "Dice rolled: {n}, so about {each} of each face", n=_.whole(dice.rolled), each=expected
    )
    counts = grid([*map(str, FACES)], [[*map(str, dice.counts)]], "r" * len(FACES))
    page: Page = ["", heading(title), counts]
    if dice.p_value is None or dice.telling_share is None:
        verdict = _(
            "There are too few rolls to tell if the dice are fair: it takes {n} dice or more.",
            n=ENOUGH_DICE,
        )
    elif dice.verdict is Verdict.SUSPECT:
        verdict = _(
            "The dice look uneven: fair ones stray this far only {often} of the time.\n"
            "Check them on new rolls before you blame them.",
            often=percent(dice.p_value, _),
        )
    else:
        verdict = _(
            "The dice look fair: fair ones stray this far {often} of the time.\n"
            "With this many rolls, a bias shows only if a face comes up {share} of the time.",
            often=percent(dice.p_value, _, 0),
            share=percent(dice.telling_share, _, 1),
        )
    return [*page, Text(verdict)]


def chart_title(review: Review, _: Language) -> str:
    """What a chart of this review shows."""
    if review.unit is Unit.MATCH:
        return _("Chance of the match, round by round")
    return _("Expected lead in rounds")


def moment(entry: ReviewedShot, names: Sequence[str], _: Language) -> str:
    """Where a shot stands in the match, whose it is and what the dice show."""
    return _(
        "Round {round}, shot {number}, {name}: {dice}",
        round=entry.round,
        number=entry.number,
        name=names[entry.shot.shooter],
        dice=write_shot(entry.shot),
    )


def _score(sheet: Sheet) -> str:
    return "{} {}–{} {}".format(sheet.players[0], *sheet.match.score, sheet.players[1])


def _totals(review: Review, names: Sequence[str], _: Language) -> Page:
    rows = [
        (
            names[player],
            _standing(review.start, player, review, _),
            _amount(review.luck[player], review, _),
            _amount(-review.given_away[player], review, _),
            _amount(review.given_away[1 - player] - review.luck[1 - player], review, _),
            _standing(review.now, player, review, _),
        )
        for player in (0, 1)
    ]
    headers = "", _("At the start"), _("Luck"), _("Given away"), _("Opponent's doing"), _("Now")
    return [grid(headers, rows, "lrrrrr")]


def _turning_points(review: Review, names: Sequence[str], _: Language) -> Page:
    lines: Page = []
    for entry in review.turning_points:
        before, after = (
            _standing(standing, entry.shot.shooter, review, _)
            for standing in (entry.before, entry.after)
        )
        swing = _("from {before} to {after}", before=before, after=after)
        lines.append(Text(f"{moment(entry, names, _)} ({_ruling(entry, _)}), {swing}"))
    if (lucky := review.luckiest) is not None:
        worth = _amount(lucky.luck, review, _)
        line = Text(f"{moment(lucky, names, _)} ({_ruling(lucky, _)}), {worth}")
        lines += ["", heading(_("The luckiest shot")), line]
    return lines


def _mistakes(review: Review, names: Sequence[str], _: Language) -> Page:
    if not review.mistakes:
        if any(entry.best for entry in review.entries):
            return [Text(_("None: every placed die shows a best face."))]
        return [Text(_("None: no die has been placed."))]
    rows = (
        (
            str(entry.round),
            str(entry.number),
            names[entry.shot.shooter],
            faces(sorted(entry.shot.before.table)),
            str(entry.shot.placed),
            faces(entry.best or ()),
            _amount(-entry.cost, review, _),
        )
        for entry in review.mistakes
    )
    where = _("Round"), _("Shot"), _("Shooter"), _("Balls")
    return [grid((*where, _("Placed"), _("Better"), _("Given away")), rows, "rrllrlr")]


def _chalk_mistakes(review: Review, names: Sequence[str], _: Language) -> Page:
    rows = [
        (
            str(entry.number),
            faces(sorted(entry.shot.before.table)),
            "{}–{}".format(*choice.decision.chalk),
            mistake_text(choice, names[entry.shot.shooter], _),
            _amount(-choice.cost, review, _),
        )
        for entry in review.entries
        for choice in entry.choices
        if choice.mistake
    ]
    if not rows:
        return [Text(_("None: every choice is a best one."))]
    page: Page = [grid((_("Shot"), _("Balls"), _("Chalk"), "", _("Given away")), rows, "rlllr")]
    for entry, choice in filter(None, (review.worst(0), review.worst(1))):
        name = names[entry.shot.shooter]
        title = _("{name}: the costliest mistake, at shot {number}", name=name, number=entry.number)
        page += ["", heading(title), *map(Text, explain(choice.decision, choice.chosen, _))]
    return page


def _ruling(entry: ReviewedShot, _: Language) -> str:
    if balls := entry.shot.ruling.pocketed:
        return _("pockets the {balls}", balls=_.listing(balls))
    return _("foul") if entry.shot.ruling.outcome is Outcome.FOUL else _("miss")


def _standing(first: float, player: int, review: Review, _: Language) -> str:
    """Player 0's standing, from this player's side."""
    if review.unit is Unit.MATCH:
        return percent(1 - first if player else first, _)
    return signed(-first if player else first, _, 3)


def _amount(change: float, review: Review, _: Language) -> str:
    if review.unit is Unit.MATCH:
        return signed(100 * change, _, 2) + "%"
    return signed(change, _, 3)
