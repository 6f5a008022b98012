"""A review as the JSON that the command line and the web share."""

import json
from collections.abc import Sequence

from nineball.language import ENGLISH, Language
from nineball.odds.explanation import advice
from nineball.odds.question import question_view
from nineball.review.analysis import ChoiceMade, Review, ReviewedShot, review
from nineball.review.fairness import Fairness, fairness
from nineball.review.shapes import (
    ChoiceView,
    FairnessView,
    Mistake,
    ReviewedShotView,
    ReviewView,
    WorstMistake,
)
from nineball.rules import Match, Player
from nineball.views import shot_view

_Names = Sequence[str | None]


def review_view(match: Match, players: _Names, language: Language = ENGLISH) -> ReviewView:
    """The whole review of a match. Shots are numbered from 1."""
    found = review(match)
    return {**_summary(match, found, players, language), "shots": [*map(_shot, found.entries)]}


def review_json(match: Match, players: _Names, language: Language = ENGLISH) -> str:
    """The same as text. Each shot's view is dropped once written, which spares memory."""
    found = review(match)
    view = {**_summary(match, found, players, language), "shots": found.entries}
    return json.dumps(view, default=_shot, separators=(",", ":"))


def _summary(match: Match, found: Review, players: _Names, language: Language) -> ReviewView:
    luckiest = found.luckiest
    return {
        "players": list(players),
        "unit": found.unit,
        "start": found.start,
        "now": found.now,
        "luck": list(found.luck),
        "given_away": list(found.given_away),
        "shots": [],
        "mistakes": [
            _mistake(entry, choice, players, language)
            for entry in found.entries
            for choice in entry.choices
            if choice.mistake
        ],
        "worst": [_worst(found, 0, players, language), _worst(found, 1, players, language)],
        "turning_points": [entry.number for entry in found.turning_points],
        "luckiest": None if luckiest is None else luckiest.number,
        "dice": fairness_view(fairness([match])),
    }


def fairness_view(dice: Fairness) -> FairnessView:
    """The face counts and what they say."""
    return {
        "counts": list(dice.counts),
        "rolled": dice.rolled,
        "p_value": dice.p_value,
        "verdict": dice.verdict,
    }


def mistake_text(choice: ChoiceMade, name: str, _: Language) -> str:
    """What a player does, and what would be best."""
    return f"{_made(choice, name, _)} {advice(choice.decision, _)}"


def _made(choice: ChoiceMade, name: str, _: Language) -> str:
    roll = choice.decision.roll
    if roll is None:
        return _("{name} places the {face}.", name=name, face=choice.chosen)
    dice = " ".join(map(str, roll.dice))
    if choice.chosen is None:
        return _("{name} keeps {dice}.", name=name, dice=dice)
    face = roll.dice[choice.chosen]
    return _("{name} re-rolls the {face} of {dice}.", name=name, face=face, dice=dice)


def _shot(entry: ReviewedShot) -> ReviewedShotView:
    return {
        "number": entry.number,
        "round": entry.round,
        **shot_view(entry.shot),
        "score": list(entry.score),
        "chance": entry.after,
        "luck": entry.luck,
        "cost": entry.cost,
        "choices": [_choice(each) for each in entry.choices if each.decision.roll],
    }


def _choice(choice: ChoiceMade) -> ChoiceView:
    decision = choice.decision
    assert decision.roll is not None
    return {
        "dice": list(decision.roll.dice),
        "chalk": list(decision.chalk),
        "keep": decision.chances[None],
        "rerolls": [decision.chances.get(die) for die in range(len(decision.roll.dice))],
        "chosen": choice.chosen,
        "best": list(decision.best),
        "cost": choice.cost,
    }


def _mistake(entry: ReviewedShot, choice: ChoiceMade, players: _Names, _: Language) -> Mistake:
    return {
        "shot": entry.number,
        "round": entry.round,
        "player": entry.shot.shooter,
        "kind": choice.kind,
        "placed": entry.shot.placed,
        "chosen": choice.chosen,
        "best": list(choice.decision.best),
        "cost": choice.cost,
        "text": mistake_text(choice, players[entry.shot.shooter] or "", _),
    }


def _worst(found: Review, player: Player, players: _Names, _: Language) -> WorstMistake | None:
    if (worst := found.worst(player)) is None:
        return None
    entry, choice = worst
    position = question_view(choice.decision, choice.chosen, _)
    made = _made(choice, players[player] or "", _)
    return {**_mistake(entry, choice, players, _), "position": position, "made": made}
