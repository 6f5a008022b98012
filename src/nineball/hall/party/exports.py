"""What a host takes home: the standings for a spreadsheet, and the scoresheets."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Mapping
from dataclasses import replace

from nineball.brackets import Basis, Pairing, TieBreak, standings
from nineball.hall.hosted import HostedMatch
from nineball.hall.party.tournament import Tournament
from nineball.hall.party.view import round_titles
from nineball.language import N_, Language
from nineball.scoresheet import write_sheet

_TIE_BREAKS = {
    TieBreak.WINS: N_("Wins"),
    TieBreak.HEAD_TO_HEAD: N_("Head to head"),
    TieBreak.ROUND_DIFFERENCE: N_("Round difference"),
    TieBreak.ROUNDS_WON: N_("Rounds won"),
    TieBreak.LOT: N_("The lot"),
}


def standings_csv(tournament: Tournament, _: Language) -> bytes:
    """The standings, as Excel opens them: with a byte order mark, and in Polish with semicolons."""
    text = io.StringIO()
    table = csv.writer(text, delimiter=";" if _.code == "pl" else ",", quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(
        [
            *(_("Rank"), _("Player"), _("Matches won"), _("Matches lost")),
            *(_("Walkovers won"), _("Walkovers lost"), _("Rounds won"), _("Rounds lost")),
            *(_("Decided by"), _("Withdrawn")),
        ]
    )
    bracket = tournament.bracket
    for line in standings(bracket, tournament.lots) if bracket else ():
        record = line.record
        table.writerow(
            [
                *(
                    line.place,
                    as_text(tournament.guests[line.player].name),
                    record.won,
                    record.lost,
                ),
                *(
                    record.walkovers_won,
                    record.walkovers_lost,
                    record.rounds_won,
                    record.rounds_lost,
                ),
                _(_TIE_BREAKS[line.decided_by]) if line.decided_by else "",
                _("yes") if bracket and line.player in bracket.withdrawn else "",
            ]
        )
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
    """A ZIP of the standings and every scoresheet. Those that do not count are under `voided/`."""
    titles = round_titles(tournament.bracket, _) if tournament.bracket else {}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr("standings.csv", standings_csv(tournament, _))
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
