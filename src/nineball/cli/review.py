"""`nineball review`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nineball.cli.options import json_option, language_option
from nineball.language import N_, Language, Phrase, Refusal, printable

if TYPE_CHECKING:
    from nineball.scoresheet import Sheet

_LONGEST_PATH = 300


@click.command(help=N_("Review a scoresheet: luck, mistakes and whether the dice look fair."))
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--svg",
    "picture",
    metavar="FILE",
    type=click.Path(readable=False),
    help=N_("Also save the chart as an SVG picture."),
)
@json_option
@language_option
def review(files: tuple[str, ...], picture: str | None, as_json: bool, language: Language) -> None:
    if picture is not None:
        _check_picture(picture, files, as_json)
    sheets = [_open(file, language, among_others=len(files) > 1) for file in files]
    if picture is not None:
        _save_picture(picture, sheets[0], language)
    if as_json:
        _print_json(files, sheets, language)
    elif picture != "-":
        _print_pages(files, sheets, language)


def _open(file: str, language: Language, among_others: bool) -> "Sheet":
    from nineball.cli.files import open_sheet
    from nineball.scoresheet import SheetError

    try:
        return open_sheet(file, language)
    except SheetError as error:
        if not among_others:
            raise
        cause = Phrase("In “{file}”: {why}", file=printable(file, _LONGEST_PATH), why=error.cause)
        raise Refusal(error.code, cause) from None


def _print_json(files: tuple[str, ...], sheets: list["Sheet"], _: Language) -> None:
    from nineball.review import fairness, fairness_view, review_json, review_view

    if len(sheets) == 1:
        print(review_json(sheets[0].match, sheets[0].players, _))
        return
    views = [review_view(sheet.match, sheet.players, _) for sheet in sheets]
    named = [{"file": file, **view} for file, view in zip(files, views, strict=True)]
    dice = fairness_view(fairness(sheet.match for sheet in sheets))
    print(json.dumps({"sheets": named, "dice": dice}))


def _print_pages(files: tuple[str, ...], sheets: list["Sheet"], _: Language) -> None:
    from nineball.review import fairness, review
    from nineball.terminal.analysis.layout import show
    from nineball.terminal.analysis.review import dice_page, review_page, sheets_page

    reviews = [review(sheet.match) for sheet in sheets]
    if len(sheets) == 1:
        show(review_page(sheets[0], reviews[0], _))
    else:
        show(sheets_page([*zip(files, sheets, reviews, strict=True)], _))
    show(dice_page(fairness(sheet.match for sheet in sheets), _))


def _check_picture(picture: str, files: tuple[str, ...], as_json: bool) -> None:
    if len(files) > 1:
        raise Refusal("svg-of-many", Phrase("--svg draws one match. Give it one scoresheet."))
    if picture == "-" and as_json:
        cause = Phrase("The picture and the JSON cannot both go to standard output.")
        raise Refusal("svg-with-json", cause)
    try:
        is_the_sheet = Path(picture).samefile(files[0])
    except OSError:
        is_the_sheet = False
    if is_the_sheet or picture.lower().endswith(".9ball"):
        cause = Phrase(
            "“{file}” names a scoresheet. Give the picture a name of its own, such as match.svg.",
            file=printable(picture, _LONGEST_PATH),
        )
        raise Refusal("svg-over-sheet", cause)


def _save_picture(picture: str, sheet: "Sheet", _: Language) -> None:
    from nineball.review import review
    from nineball.terminal.analysis.svg import svg

    drawn = svg(review(sheet.match), sheet.players, _).encode()
    if picture == "-":
        sys.stdout.buffer.write(drawn)
        return
    try:
        Path(picture).write_bytes(drawn)
    except OSError as error:
        cause = Phrase(
            "Cannot save the picture as “{file}”: {why}.",
            file=printable(picture, _LONGEST_PATH),
            why=error.strerror or error,
        )
        raise Refusal("unwritable-file", cause) from None
