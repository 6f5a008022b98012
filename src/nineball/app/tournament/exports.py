"""What a host takes home: the standings for a spreadsheet, and the scoresheets."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import replace

from nineball.app.match.hosted import HostedMatch
from nineball.app.tournament.spreadsheets import as_text, table_csv
from nineball.app.tournament.tournament import Tournament
from nineball.app.tournament.view import note
from nineball.brackets import Basis, Column, Pairing, round_titles
from nineball.language import Language
from nineball.rules import Ending
from nineball.scoresheet import write_sheet


def standings_csv(tournament: Tournament, _: Language) -> bytes:
    """The standings, for a spreadsheet. Matches won and lost hold walkovers, as on the screen."""
    bracket = tournament.bracket
    shown = tournament.terms.format.columns(bool(bracket and bracket.halt))
    more = [each for each in shown if each not in (Column.WINS, Column.LOSSES)]
    rows: list[Sequence[object]] = [
        [
            *(_("Rank"), _("Player"), _("Matches won"), _("Matches lost")),
            *(_("Walkovers won"), _("Walkovers lost"), _("Rounds won"), _("Rounds lost")),
            *(_("Decided by"), _("Withdrawn"), *(_(each.label) for each in more)),
        ]
    ]
    for line in tournament.standings:
        name, it = as_text(tournament.guests[line.player].name), line.record
        matches = it.wins, it.losses, it.walkovers_won, it.walkovers_lost
        decided_by = _(line.decided_by.label) if line.decided_by else ""
        withdrawn = _("yes") if bracket and line.player in bracket.withdrawn else ""
        rest = it.rounds_won, it.rounds_lost, decided_by, withdrawn, *(each.of(it) for each in more)
        rows.append([line.place, name, *matches, *rest])
    return table_csv(rows, _)


def results_csv(tournament: Tournament, _: Language) -> bytes:
    """Every result that stands, those from paper and walkovers included."""
    rows: list[Sequence[object]] = [
        [
            _("Stage"),
            _("Player"),
            _("Player"),
            _("Rounds won"),
            _("Rounds won"),
            _("Winner"),
            _("Note"),
        ]
    ]
    titles = round_titles(tournament.bracket, _) if tournament.bracket else {}
    for pairing in tournament.bracket or ():
        if result := pairing.result:
            names = [as_text(tournament.guests[each].name) for each in pairing.entrants]
            winner = "" if result.winner is None else names[result.winner]
            title = titles[pairing.fixture.stage, pairing.fixture.round]
            rows.append(
                [
                    title,
                    *names,
                    *(result.score or ("", "")),
                    winner,
                    note(tournament, pairing, _) or "",
                ]
            )
    return table_csv(rows, _)


def sheets_due(tournament: Tournament) -> list[Pairing]:
    """The pairings, voided ones included, whose match may hold shots."""
    standing = [pairing for pairing in tournament.pairings.values() if pairing.has_match]
    return standing + [each.pairing for each in tournament.history]


def archive(tournament: Tournament, matches: Mapping[str, HostedMatch], _: Language) -> bytes:
    """A ZIP of the standings, the results and every scoresheet; voided ones under `voided/`."""
    titles = round_titles(tournament.bracket, _) if tournament.bracket else {}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr("standings.csv", standings_csv(tournament, _))
        files.writestr("results.csv", results_csv(tournament, _))
        for number, pairing in enumerate(sheets_due(tournament), start=1):
            hosted = matches.get(tournament.match_id(pairing))
            if not hosted or not (
                hosted.match.shot_count or (hosted.match.over and pairing.result)
            ):
                continue
            overruled = pairing.result and pairing.result.basis is Basis.ENTERED
            folder = "voided/" if overruled or hosted.id not in tournament.pairings else ""
            name = "-".join([f"{number:03}", pairing.key, *map(_file_word, hosted.names)])
            title = titles.get((pairing.fixture.stage, pairing.fixture.round))
            if _stopped_by_host(hosted, pairing):
                # A sheet has only the word "agreed" for a match that stops level.
                title = " · ".join(filter(None, [title, _("stopped by the host")]))
            files.writestr(f"{folder}{name}.9ball", write_sheet(replace(hosted.sheet, title=title)))
    return packed.getvalue()


def _stopped_by_host(hosted: HostedMatch, pairing: Pairing) -> bool:
    by_players = pairing.result and pairing.result.basis is Basis.STOPPED
    return hosted.match.ending is Ending.AGREED and not by_players


def _file_word(name: str) -> str:
    """As much of a name as every file system takes."""
    plain = unicodedata.normalize("NFKD", name.translate(str.maketrans("łŁ", "lL")))
    return re.sub(r"[^A-Za-z0-9]", "", plain)[:20] or "player"
