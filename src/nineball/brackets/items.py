"""Forfeits that last the evening: what each player has left."""

from collections.abc import Iterable, Mapping

from nineball.brackets.bracket import Bracket
from nineball.brackets.draw import add_rounds
from nineball.brackets.pairing import Entrant, Pairing
from nineball.rules import Forfeits


def items_left(bracket: Bracket, but: Iterable[Pairing] = ()) -> dict[Entrant, int] | None:
    """Everyone's items after all matches `but` these, as far as each got; None with no forfeits."""
    if (forfeits := bracket.options.forfeits) is None:
        return None
    rounds = dict(bracket.draw.rounds)
    for pairing in but:
        add_rounds(rounds, pairing, -1)
    return {
        player: max(forfeits.count - forfeits.owed(0, rounds.get(player, (0, 0))), 0)
        for player in bracket.entrants
    }


def items_at_table(
    bracket: Bracket, left: Mapping[Entrant, int] | None, first: Entrant, second: Entrant
) -> Forfeits | None:
    """The forfeits of a match between two players who both have items left."""
    forfeits = bracket.options.forfeits
    if forfeits is None or left is None:
        return None
    ours, theirs = (forfeits.items[-left[player] :] or left[player] for player in (first, second))
    return Forfeits.each(ours, theirs, forfeits.giver)
