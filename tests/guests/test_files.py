"""Workbooks and contacts."""

import io
import random
import subprocess
import sys
import zipfile
from contextlib import suppress
from datetime import datetime

import openpyxl
import pytest

from nineball.guests import read_guests
from nineball.guests.files import MAX_UNPACKED
from nineball.language import Refusal

SIGN_UPS = [
    ["Timestamp", "Your name", "Coming?", "Age"],
    [datetime(2026, 5, 1, 18, 1), "Łucja\nŻak", True, 31],
    [],
    [datetime(2026, 5, 1, 18, 2), "Max", False, 2.5],
    [datetime(2026, 5, 1, 18, 3), 'Sam "Ace", Jr.', True],
]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def repacked(data, change):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return packed.getvalue()


def test_a_workbook_is_read_like_any_table():
    guests = read_guests(workbook(Form=SIGN_UPS, Empty=[]))
    assert (guests.names, guests.sure) == (["Łucja Żak", 'Sam "Ace", Jr.'], True)
    assert guests.left_out == [(4, "Max", "Coming? False")]
    assert read_guests(workbook(List=[[None, "Ola"], [None, "Tom"]])).names == ["Ola", "Tom"]


def test_the_sheet_with_the_guests_is_found_and_the_others_are_named():
    guests = read_guests(workbook(Shopping=[["Crisps"], ["Cola"]], Form=SIGN_UPS))
    assert (guests.names[0], guests.sure, guests.skipped[-1]) == ("Łucja Żak", False, "[Shopping]")
    costs = [["Item", "Cost"], ["Pizza", 40], ["Cola", 9]]
    assert read_guests(workbook(Budget=costs, Guests=[["Ola"], ["Tom"]])).names == ["Ola", "Tom"]


def test_a_contact_saved_under_its_number_is_no_guest():
    guests = read_guests("BEGIN:VCARD\nVERSION:3.0\nFN:+48 600 100 200\nEND:VCARD")
    assert (guests.names, guests.sure) == ([], False)


def test_a_small_file_that_unpacks_past_the_limit_is_refused():
    data = repacked(workbook(Form=SIGN_UPS), lambda xml: xml + b" " * MAX_UNPACKED)
    assert len(data) < 20_000
    with pytest.raises(Refusal, match="too large"):
        read_guests(data)


def test_rows_past_the_limit_are_not_dropped_in_silence():
    def far_down(xml):
        return xml.replace(b'<row r="5"', b'<row r="900000"')

    with pytest.raises(Refusal, match="too large"):
        read_guests(repacked(workbook(Form=SIGN_UPS), far_down))


def test_a_workbook_that_declares_entities_is_refused():
    def with_entity(xml):
        return b'<!DOCTYPE x [<!ENTITY a "aaaa">]>' + xml[xml.index(b"<worksheet") :]

    with pytest.raises(Refusal, match="cannot be read"):
        read_guests(repacked(workbook(Form=SIGN_UPS), with_entity))


def test_a_damaged_workbook_gives_names_or_a_refusal():
    data, choice = workbook(Form=SIGN_UPS), random.Random(1)

    def damage(part):
        at = choice.randrange(len(part))
        return part[:at] + choice.randbytes(1) + part[at + 1 :]

    for _ in range(40):
        for damaged in damage(data), repacked(data, damage):
            with suppress(Refusal):
                assert len(read_guests(damaged).names) <= 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_contacts_are_read_in_every_version(encoding):
    cards = [
        "VERSION:3.0\nN:Wrona;Ola;;;\nFN:Ola\n  Wrona\nitem1.TEL;type=CELL:+48 600",
        "VERSION:2.1\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C5=81ucja =C5=\n=BBak\nTEL;CELL:1"
        "\nPHOTO;ENCODING=BASE64;JPEG:AAAA\n AAAA\n",
        "VERSION:4.0\nFN:Sam Hill\\, Jr.\nPHOTO:data:image/png;base64,AAAA",
        "VERSION:3.0\nN:Lis;Ewa;;;\nFN:",
        "VERSION:3.0\nFN:Tom Reed\nNOTE:a line\nthat was not folded\nPHOTO;ENCODING=b:A",
        "VERSION:3.0\nTEL:112",
    ]
    text = "".join(f"BEGIN:VCARD\n{card}\nEND:VCARD\n" for card in cards).replace("\n", "\r\n")
    guests = read_guests(text.encode(encoding))
    assert guests.names == ["Ola Wrona", "Łucja Żak", "Sam Hill, Jr.", "Ewa Lis", "Tom Reed"]
    assert (len(guests.skipped), guests.sure) == (1, False)


def test_the_libraries_are_loaded_only_for_their_files():
    program = (
        "import sys; from nineball.guests import read_guests; read_guests('Name,Age\\nOla,3');"
        "sys.exit(bool({'openpyxl', 'vobject'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
