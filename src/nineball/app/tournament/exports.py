"""What a host takes home: the standings for a spreadsheet, and the scoresheets."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from nineball.app.match.hosted import HostedMatch
from nineball.app.tournament.tournament import Tournament
from nineball.app.tournament.view import TIE_BREAKS, round_titles
from nineball.brackets import Basis, Pairing, standings
from nineball.language import Language
from nineball.scoresheet import write_sheet


def standings_csv(tournament: Tournament, _: Language) -> bytes:
    """The standings, for a spreadsheet."""
    rows: list[Sequence[object]] = [
        [
            *(_("Rank"), _("Player"), _("Matches won"), _("Matches lost")),
            *(_("Walkovers won"), _("Walkovers lost"), _("Rounds won"), _("Rounds lost")),
            *(_("Decided by"), _("Withdrawn")),
        ]
    ]
    bracket = tournament.bracket
    for line in standings(bracket, tournament.lots) if bracket else ():
        name, it = as_text(tournament.guests[line.player].name), line.record
        counts = it.won, it.lost, it.walkovers_won, it.walkovers_lost, it.rounds_won, it.rounds_lost
        decided_by = _(TIE_BREAKS[line.decided_by]) if line.decided_by else ""
        withdrawn = _("yes") if bracket and line.player in bracket.withdrawn else ""
        rows.append([line.place, name, *counts, decided_by, withdrawn])
    return _csv(rows, _)


def results_csv(tournament: Tournament, _: Language) -> bytes:
    """Every result that stands, those from paper and walkovers included."""
    rows: list[Sequence[object]] = [
        [_("Stage"), _("Player"), _("Player"), _("Rounds won"), _("Rounds won"), _("Winner")]
    ]
    titles = round_titles(tournament.bracket, _) if tournament.bracket else {}
    for pairing in tournament.bracket or ():
        if result := pairing.result:
            names = [as_text(tournament.guests[each].name) for each in pairing.entrants]
            winner = "" if result.winner is None else names[result.winner]
            title = titles[pairing.fixture.stage, pairing.fixture.round]
            rows.append([title, *names, *(result.score or ("", "")), winner])
    return _csv(rows, _)


def _csv(rows: Iterable[Sequence[object]], _: Language) -> bytes:
    """As Excel opens it: with a byte order mark, and the separator of the reader's language."""
    text = io.StringIO()
    table = csv.writer(text, delimiter=_.column_separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula, whichever separator it splits the line at.

    >>> as_text("=1+1"), as_text("Ania;=2"), as_text("Anna-Maria")
    ("'=1+1", "Ania;'=2", 'Anna-Maria')
    """
    return re.sub(r'(^|[,;])(?=[\s"]*[-=+@＝＋－＠])', r"\1'", cell)


def sheets_due(tournament: Tournament) -> list[Pairing]:
    """The pairings, voided ones included, whose match may hold shots."""
    standing = [pairing for pairing in tournament.bracket or () if pairing.has_match]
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
            if not hosted or not (hosted.match.shot_count or hosted.match.over):
                continue
            overruled = pairing.result and pairing.result.basis is Basis.ENTERED
            folder = "voided/" if overruled or hosted.id not in tournament.pairings else ""
            name = "-".join([f"{number:03}", pairing.key, *map(_file_word, hosted.names)])
            title = titles.get((pairing.fixture.stage, pairing.fixture.round))
            files.writestr(f"{folder}{name}.9ball", write_sheet(replace(hosted.sheet, title=title)))
    return packed.getvalue()


def _file_word(name: str) -> str:
    """As much of a name as every file system takes."""
    plain = unicodedata.normalize("NFKD", name.translate(str.maketrans("łŁ", "lL")))
    return re.sub(r"[^A-Za-z0-9]", "", plain)[:20] or "player"
