"""What a season shows: its page, each player's page, and its table for a spreadsheet."""

from collections.abc import Sequence
from itertools import accumulate

from nineball.app.season import answers
from nineball.app.season.table import Member, Table
from nineball.app.tournament import Terms, Tournament
from nineball.app.tournament.spreadsheets import as_text, table_csv
from nineball.app.tournament.view import forfeits_view
from nineball.language import Language


def season_view(table: Table, _: Language) -> answers.SeasonView:
    """Where a season stands."""
    season = table.season
    return {
        "id": season.id,
        "code": season.code,
        "title": season.title,
        "revision": season.revision,
        "table": [_row(table, member) for member in table.members],
        "evenings": [_evening(table, each, _) for each in table.evenings],
        "missing": len(season.tournaments) - len(table.evenings),
        "race": [_race(table, member) for member in table.members],
        "again": _again(table),
    }


def player_view(table: Table, member: Member) -> answers.SeasonPlayer:
    """One player's evenings, and their record against each opponent, the most met first."""
    records: list[answers.HeadToHead] = [
        {"id": each.id, "name": each.name, "won": member.beaten[each], "lost": each.beaten[member]}
        for each in table.members
        if member.beaten[each] or each.beaten[member]
    ]
    return {
        **_row(table, member),
        "season": {"id": table.season.id, "title": table.season.title},
        "history": [
            {
                "id": each.id,
                "title": each.terms.title,
                "at": each.opened_at,
                "place": came.place,
                "won": came.won,
                "lost": came.lost,
                "champion": came.champion,
            }
            for each in table.evenings
            if (came := member.appearances.get(each.id))
        ],
        "head_to_head": sorted(records, key=lambda each: -each["won"] - each["lost"]),
    }


def season_csv(table: Table, _: Language) -> bytes:
    """The table, for a spreadsheet."""
    rows: list[Sequence[object]] = [
        [_("Rank"), _("Player"), _("Titles"), _("Matches won"), _("Matches lost"), _("Evenings")]
    ]
    for each in table.members:
        figures = each.titles, each.won, each.lost, len(each.appearances)
        rows.append([table.places[each], as_text(each.name), *figures])
    return table_csv(rows, _)


def _row(table: Table, member: Member) -> answers.SeasonRow:
    return {
        "id": member.id,
        "name": member.name,
        "place": table.places[member],
        "titles": member.titles,
        "won": member.won,
        "lost": member.lost,
        "evenings": len(member.appearances),
        "names": list(member.spellings.values()),
    }


def _evening(table: Table, tournament: Tournament, _: Language) -> answers.SeasonEvening:
    id, format = tournament.id, tournament.terms.format
    came = [each for each in table.members if id in each.appearances]
    return {
        "id": id,
        "title": tournament.terms.title,
        "at": tournament.opened_at,
        "format": format.code,
        "format_name": _(format.name),
        "status": tournament.status,
        "champion": next((each.name for each in came if each.appearances[id].champion), None),
        "players": len(came if tournament.bracket else tournament.guests),
    }


def _race(table: Table, member: Member) -> answers.SeasonRace:
    evenings = [member.appearances.get(each.id) for each in table.evenings]
    return {
        "id": member.id,
        "name": member.name,
        "won": list(accumulate(each.won if each else 0 for each in evenings)),
        "titles": list(accumulate(int(each.champion) if each else 0 for each in evenings)),
    }


def _again(table: Table) -> answers.SeasonAgain | None:
    last = next((each for each in reversed(table.evenings) if each.bracket), None)
    if last is None:
        return None
    return {
        "settings": _settings(last.terms),
        "players": [
            {
                "name": each.name,
                "computer": each.guest.computer,
                "handicap": each.guest.handicap,
                "last": last.id in each.appearances,
            }
            for each in table.members
        ],
    }


def _settings(terms: Terms) -> answers.SeasonSettings:
    return {
        "format": terms.format.code,
        "race": terms.races.usual,
        "final_race": terms.races.final,
        "losers_race": terms.races.losers,
        "rules": list(terms.rules),
        "breaks": terms.breaks,
        "dice": terms.dice,
        "seeding": "lot" if terms.by_lot else "list",
        "tables": terms.options.tables,
        "matches_each": terms.options.matches_each,
        "leavers": terms.options.leavers,
        "forfeits": forfeits_view(terms.options.forfeits),
        "time_limit": terms.time_limit,
    }
