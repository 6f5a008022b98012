"""A sheet's shots, put before the referee one by one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nineball.language import Phrase, Refusal, as_refusal, printable
from nineball.rules import Fault, Match, Move, Outcome, Player, Race, RulesError, Settings, opponent
from nineball.scoresheet.feedback import Notes, SheetError, blaming
from nineball.scoresheet.layout import Part, note_skipped
from nineball.scoresheet.lines import RoundLine
from nineball.scoresheet.seats import Seats
from nineball.scoresheet.shots import Aside, ShotText
from nineball.scoresheet.tally import Tally, check_aside, check_tally
from nineball.scoresheet.typed_dice import (
    TypedShot,
    is_shot,
    may_hold_dice,
    read_shot,
    split_rerolls,
)
from nineball.scoresheet.words import Header, header_meant

_RULINGS = {
    Outcome.FOUL: Phrase("a foul"),
    Outcome.MISS: Phrase("a miss"),
    Outcome.POCKET: Phrase("a pocketed ball"),
}


def first_breaker(play: Sequence[Part], settings: Settings, seats: Seats) -> Player:
    """Who broke first, as the first named shot tells; player 0 if there is none."""
    for index, part in enumerate(play):
        if isinstance(part, ShotText) and part.name is not None:
            # The rules treat both seats alike, so a trial from seat 0 is right or mirrored.
            trial = replace(settings, race=Race(None), breaker=0)
            above = [earlier for earlier in play[:index] if not isinstance(earlier, Tally | Aside)]
            shooter = play_out(above, trial, seats, Notes()).position.shooter
            with blaming(part.line):
                named = _seat_of(part, part.name, seats)
            return 0 if named == shooter else 1
    return 0


def without_rerolls(play: Sequence[Part], notes: Notes) -> Iterator[Part]:
    """The play with each `(5>1)` as a mere remark, which it is in format 1 without chalk."""
    for part in play:
        if isinstance(part, ShotText) and (halves := split_rerolls(part.text))[1]:
            note = Phrase(
                "Took “{found}” as a remark. "
                "If it is a re-roll, add “Rules: chalk” above the shots.",
                found=printable(halves[1]),
            )
            notes.add(part.line, note)
            yield part._replace(text=halves[0])
        else:
            yield part


def play_out(play: Sequence[Part], settings: Settings, seats: Seats, notes: Notes) -> Match:
    """The match after all of these shots."""
    match = Match.start(settings)
    for part in play:
        try:
            if isinstance(part, ShotText):
                match = _play(match, part, seats, notes)
            elif isinstance(part, RoundLine):
                _check_round(match, part)
                _note_remark(part.remark, part.line, notes)
            elif isinstance(part, Tally):
                check_tally(match, part, seats)
            elif not check_aside(match, part, seats):
                note_skipped(part, notes)
        except (Refusal, RulesError) as error:
            raise SheetError.at(part.line, error) from None
    return match


def _play(match: Match, typed: ShotText, seats: Seats, notes: Notes) -> Match:
    seat = None if typed.name is None else _seat_of(typed, typed.name, seats)
    if typed.sentence:
        if match.over or seat not in (None, match.shooter):
            note_skipped(Aside(typed.line, typed.sentence), notes)
            return match
        notes.add(typed.line, Phrase("Took “{found}” as a shot.", found=printable(typed.sentence)))
    shot = read_shot(typed.text) if typed.text else None
    if shot is not None or not match.over:
        _check_turn(match, seat, seats)
    return match if shot is None else _shoot(match, shot, typed, notes)


def _seat_of(entry: ShotText, name: str, seats: Seats) -> Player:
    if seats.has(name):
        return seats.of(name, entry.line)
    if entry.text and not is_shot(entry.text) and (meant := header_meant(name)):
        cause = Phrase(
            "“{found}” is not a header. Did you mean “{header}”?",
            found=printable(name),
            header=meant,
        )
        raise Refusal("unknown-header", cause)
    if entry.text and not re.search(r"\d", entry.text):
        cause = Phrase(
            "“{found}” is not a header, and no dice follow it. "
            "Start a remark with #. The headers are: {headers}.",
            found=printable(name),
            headers=", ".join(Header),
        )
        raise Refusal("unknown-header", cause)
    if not entry.sure:
        read_shot(entry.text)  # in `Tom had 9, then 3 9`, it is not the name that is wrong
    return seats.of(name, entry.line, sure=entry.sure)


def _check_round(match: Match, start: RoundLine) -> None:
    if match.over:
        return
    if not match.position.breaking:
        cause = Phrase(
            "A new round cannot start: round {number} is not over, with {balls} on the table. "
            "A shot may be missing or mistyped above.",
            number=match.round_number,
            balls=" ".join(map(str, sorted(match.table))),
        )
        raise Refusal("round-not-over", cause)
    if start.number not in (None, match.round_number):
        cause = Phrase(
            "Expected round {number} here, not round {found}.",
            number=match.round_number,
            found=start.number,
        )
        raise Refusal("wrong-round", cause)


def _check_turn(match: Match, seat: Player | None, seats: Seats) -> None:
    if match.shooter is None:
        cause = Phrase(
            "The match is over at {first}–{second} in a race to {race}, so no shot can follow. "
            "For a longer match, change the Race header.",
            first=match.score[0],
            second=match.score[1],
            race=match.settings.race,
        )
        raise Refusal(Fault.MATCH_OVER.value, cause)
    if match.pending is not None:
        cause = Phrase("The roll before ends in ?, so it has not been kept. Remove the ?.")
        raise Refusal(Fault.ROLL_PENDING.value, cause)
    if seat not in (None, match.shooter):
        cause = Phrase(
            "Expected a shot by {expected}, not by {found}. {why}",
            expected=seats.names[match.shooter],
            found=seats.names[opponent(match.shooter)],
            why=_whose_turn(match, seats.names[match.shooter]),
        )
        raise Refusal("wrong-player", cause)


def _whose_turn(match: Match, name: str) -> Phrase:
    if match.last is None or match.position.breaking:
        return Phrase("{name} breaks round {number}.", name=name, number=match.round_number)
    dice = " ".join(map(str, match.last.dice))
    if match.last.ruling.pocketed:
        return Phrase("The shot before, {dice}, pockets a ball and keeps the table.", dice=dice)
    return Phrase("The shot before, {dice}, pockets nothing and passes the turn.", dice=dice)


def _shoot(match: Match, shot: TypedShot, entry: ShotText, notes: Notes) -> Match:
    dice, placed = shot.dice, shot.placed
    if (count := len(dice) + (placed is not None)) != 3:
        cause = Phrase(
            "A shot has three dice, but “{found}” has {count}. "
            "Put a semicolon between shots, and + before a bonus die.",
            found=printable(entry.text),
            count=count,
        )
        raise Refusal(Fault.THREE_DICE_DUE.value, cause)
    if match.placing and placed is None:
        placed, dice = dice[0], dice[1:]
        note = Phrase("Took the first die, the {face}, as the placed one.", face=placed)
        notes.add(entry.line, note)
    _note_remark(shot.remark, entry.line, notes)
    try:
        after = match.play(Move.shoot(dice, placed, shot.bonus))
    except RulesError as error:
        expected = " ".join(map(str, dice if placed is None else (placed, *dice)))
        cause = Phrase(
            "{cause} Expected something like “{expected}”, not “{found}”.",
            cause=as_refusal(error).cause,
            expected=expected + " +7" * (error.fault is Fault.BONUS_DUE),
            found=printable(entry.text),
        )
        raise Refusal(error.fault.value, cause) from None
    after = _choose(after, shot)
    if shot.remark and after.last and shot.called not in (None, after.last.ruling.outcome):
        note = Phrase(
            "The sheet says “{found}”, but these dice are {ruling}. The dice count.",
            found=printable(shot.remark),
            ruling=_RULINGS[after.last.ruling.outcome],
        )
        notes.add(entry.line, note)
    return after


def _choose(match: Match, shot: TypedShot) -> Match:
    """Make a roll's re-rolls, and keep it unless the sheet stops at the choice."""
    for old, new in shot.rerolls:
        roll = match.pending or match.last
        assert roll is not None
        if match.pending is None:
            roll.reroll(0, new, match.settings.rules)  # raises the reason why it stands
        match = match.play(Move.reroll(roll.die_showing(old), new))
    if shot.pending and match.pending is None:
        cause = Phrase("A ? marks a roll that may still be re-rolled, but this one stands.")
        raise Refusal(Fault.NO_ROLL_PENDING.value, cause)
    return match if shot.pending or match.pending is None else match.play(Move.keep())


def _note_remark(remark: str, line: int, notes: Notes) -> None:
    if remark and may_hold_dice(remark):
        note = Phrase(
            "Took “{found}” as a remark. If it holds a shot, put a semicolon before that.",
            found=printable(remark),
        )
        notes.add(line, note)
