"""Forfeits that last the evening: what each player has left."""

from collections.abc import Iterable

from nineball.brackets.bracket import Bracket
from nineball.brackets.pairing import Entrant, Pairing
from nineball.rules import Forfeits


def items_left(bracket: Bracket, played: Iterable[Pairing]) -> dict[Entrant, int] | None:
    """Everyone's items after these pairings, as far as each got; None with no forfeits."""
    if (forfeits := bracket.options.forfeits) is None:
        return None
    left = dict.fromkeys(bracket.entrants, forfeits.count)
    for pairing in played:
        if score := pairing.score or pairing.so_far:
            first, second = pairing.entrants
            left[first] = max(left[first] - forfeits.owed(0, score), 0)
            left[second] = max(left[second] - forfeits.owed(1, score), 0)
    return left


def items_at_table(
    bracket: Bracket, played: Iterable[Pairing], first: Entrant, second: Entrant
) -> Forfeits | None:
    """The forfeits of a match between two players who both have items left."""
    forfeits, left = bracket.options.forfeits, items_left(bracket, played)
    if forfeits is None or left is None:
        return None
    ours, theirs = (forfeits.items[-left[player] :] or left[player] for player in (first, second))
    return Forfeits.each(ours, theirs, forfeits.giver)
