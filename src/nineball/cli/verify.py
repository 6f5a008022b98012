"""`nineball verify`: whether a match's dice follow from its secret and seeds."""

import click

from nineball.cli.files import open_sheet
from nineball.cli.options import language_option
from nineball.dice import CommittedDice, first_false_shot, roll
from nineball.language import N_, Language, Phrase, Refusal, printable
from nineball.rules import Match
from nineball.scoresheet import DiceKind, Proof, Sheet, write_shot
from nineball.scoresheet.headers import read_hex

_LONGEST_SEED = 200


@click.command(help=N_("Check that a web match's dice follow from its secret and seeds."))
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@click.option(
    "--commitment",
    "seen",
    metavar="HEX",
    help=N_("The commitment that your device saw before the first shot."),
)
@language_option
def verify(file: str, seen: str | None, language: Language) -> None:
    _ = language
    sheet = open_sheet(file, language)
    proof = _proof_of(sheet)
    if seen is not None:
        _check_seen(seen, proof)
    _check_rolls(sheet.match, _dice_of(proof))

    print(
        _.plural(
            "Verified: the secret matches the commitment, and {n} shot follows from it.",
            "Verified: the secret matches the commitment, and all {n} shots follow from it.",
            sheet.match.shot_count,
        )
    )
    print(_("Commitment: {commitment}", commitment=proof.commitment))
    for name, seed in zip(sheet.players, proof.seeds, strict=True):
        print(_("Seed ({name}): “{seed}”", name=name, seed=printable(seed, _LONGEST_SEED)))
    if seen is None:
        print(_("Check that this commitment is the one your device saw, or give --commitment."))
    else:
        print(_("The commitment is the one that you gave."))


def _proof_of(sheet: Sheet) -> Proof:
    if sheet.dice is DiceKind.REAL:
        cause = Phrase("Cannot verify: this match was played with real dice.")
    elif sheet.proof is not None:
        return sheet.proof
    elif sheet.seed is not None:
        cause = Phrase(
            "Cannot verify: a seed makes a match repeatable, but it is no proof, "
            "since whoever chose it could know every roll."
        )
    else:
        cause = Phrase(
            "Cannot verify: this sheet has no commitment. Only matches played on the web have one."
        )
    raise Refusal("no-proof", cause)


def _check_seen(typed: str, proof: Proof) -> None:
    if read_hex("--commitment", typed) != proof.commitment:
        cause = Phrase(
            "The check fails: the sheet's commitment is {commitment}, not the one that you gave.",
            commitment=proof.commitment,
        )
        raise Refusal("other-commitment", cause)


def _dice_of(proof: Proof) -> CommittedDice:
    if proof.secret is None:
        cause = Phrase(
            "Cannot verify yet: the secret is revealed when the match ends. "
            "Download the scoresheet again then. A voided match never ends, and keeps its secret."
        )
        raise Refusal("no-secret", cause)
    dice = CommittedDice(proof.secret, proof.seeds)
    if dice.commitment != proof.commitment:
        cause = Phrase("The check fails: the secret does not match the commitment.")
        raise Refusal("false-secret", cause)
    return dice


def _check_rolls(match: Match, dice: CommittedDice) -> None:
    if (number := first_false_shot(match, dice)) is None:
        return
    before, written = match.history()[number - 1], (*match.shots, match.pending)[number - 1]
    assert written is not None
    true = roll(before, dice, written.placed).shots[-1]
    if (true.rolled, true.bonus) == (written.rolled, written.bonus):
        for count, (die, _old, _new) in enumerate(written.rerolls):
            if true.rerollable:
                true = true.reroll(die, dice.reroll(before.shot_count, count), match.settings.rules)
    cause = Phrase(
        "The check fails: shot {number}, in round {round}, is {written} on the sheet, "
        "but the secret and the seeds give {rolled}.",
        number=number,
        round=before.round_number,
        written=write_shot(written),
        rolled=write_shot(true),
    )
    raise Refusal("false-roll", cause)
