"""Tables from forms, ticket sites and spreadsheets, in any separator and encoding."""

import csv
import io

import pytest

from nineball.guests import Table, read_guests
from nineball.language import Refusal

PEOPLE = [("Łucja", "Żak"), ("Sam", "Hill"), ("Jaś", "Gąska")]
NAMES = [" ".join(person) for person in PEOPLE]

# A heading, a guest's row, and what `{status}` is for those who come and for one who does not.
EXPORTS = {
    "google": (
        "Timestamp|Email Address|What should we call you?|Will you be there?|Bringing dice?",
        "5/{n}/2026 18:0{n}:11|{mail}|{name}|{status}|No",
        ("Yes, I'll be there", "Sorry, can't make it"),
    ),
    "google-polish": (
        "Sygnatura czasowa|Nazwa użytkownika|Podaj swoje imię i nazwisko|Czy przyjdziesz?",
        "2026/05/0{n} 6:01:10 PM EET|{mail}|{name}|{status}",
        ("Tak", "Niestety nie"),
    ),
    "google-two-names": (
        "Timestamp|Who invited you?|Your partner's name|Your name|Are you coming by car?",
        "5/{n}/2026 18:00|Kim Host|Pat Other{n}|{name}|No",
        None,
    ),
    "microsoft": (
        "ID|Start time|Completion time|Email|Name|Last modified time|Full name2|Attending?",
        "{n}|5/1/26 18:0{n}:00|5/1/26 18:09:00|anonymous|||{name}|{status}",
        ("Yes", "No"),
    ),
    "microsoft-polish": (
        "Identyfikator|Godzina rozpoczęcia|Adres e-mail|Nazwa|Imię|Nazwisko|Obecność",
        "{n}|01.05.2026 18:0{n}|anonymous||{first}|{last}|{status}",
        ("Będę", "Nie dam rady"),
    ),
    "eventbrite": (
        "Order #|Buyer First Name|Buyer Last Name|First Name|Last Name|Ticket Type|Attendee Status",
        "88120{n}|Payer{n}|Rich|{first}|{last}|Guest|{status}",
        ("Attending", "Not Attending"),
    ),
    "luma": (
        "api_id|name|first_name|last_name|email|approval_status|checked_in_at|ticket_name",
        "gst-Ab{n}xYzQw|{name}|||{mail}|{status}||Standard",
        ("approved", "declined"),
    ),
    "meetup": (
        "Name|User ID|Title|Event Host|RSVP|Guests|RSVPed on|URL of Member Profile",
        "{name}|user 1234{n}||No|{status}|0|May {n}, 2026 6:00 PM|https://example.org/{n}",
        ("Yes", "No"),
    ),
    "tito": (
        "Number|Ticket|Ticket Full Name|Ticket Email|Event|Void Status|Order Name",
        "{n}|Early Bird|{name}|{mail}|Dice Night|{status}|Rich Payer{n}",
        ("", "true"),
    ),
    "tickets-polish": (
        "Nr zamówienia|Nazwa biletu|Imię i nazwisko kupującego|Uczestnik|Status",
        "Z/10{n}|Normalny|Jan Płatnik|{name}|{status}",
        ("Opłacone", "Anulowane"),
    ),
    "eventbrite-german": (
        "Vorname des Käufers|Nachname des Käufers|Vorname|Nachname|Teilnehmerstatus",
        "Jan{n}|Zahler|{first}|{last}|{status}",
        ("Nimmt teil", "Nimmt nicht teil"),
    ),
    "customer": ("Order|Customer name|Name on ticket", "900{n}|Rich Payer{n}|{name}", None),
    "surname-first": ("Lp.|Nazwisko|Imię", "{n}.|{last}|{first}", None),
    "name-and-surname": ("Name|Surname|Town", "{first}|{last}|Town{n}", None),
    "german": ("Zeitstempel|Vorname|Name", "0{n}.05.2026 18:00:00|{first}|{last}", None),
    "camel-case": (
        "id|firstName|lastName|status",
        "{n}|{first}|{last}|{status}",
        ("ok", "canceled"),
    ),
    "contacts": (
        "First Name|Middle Name|Last Name|Phonetic First Name|Nickname|E-mail 1 - Value",
        "{first}||{last}|||{mail}",
        None,
    ),
}


def rows_of(kind):
    heading, row, statuses = EXPORTS[kind]
    people = [*PEOPLE, ("Max", "Away")] if statuses else PEOPLE
    rows = [heading]
    for n, (first, last) in enumerate(people, start=1):
        status = statuses and statuses[first == "Max"]
        name, mail = f"{first} {last}", f"u{n}@example.org"
        rows.append(row.format(n=n, first=first, last=last, name=name, mail=mail, status=status))
    return [row.split("|") for row in rows]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("kind", EXPORTS)
@pytest.mark.parametrize(
    ("above", "dialect", "encoding"),
    [
        ([], {}, "utf-8"),
        ([], {"delimiter": ";"}, "cp1250"),
        ([], {"delimiter": "\t"}, "utf-16"),
        ([["Guest report"], ["Event name", "Dice"], []], {"quoting": csv.QUOTE_ALL}, "utf-8-sig"),
    ],
    ids=["commas", "semicolons", "tabs", "titled"],
)
def test_an_export_gives_those_who_come(kind, above, dialect, encoding):
    guests = read_guests(as_csv(above + rows_of(kind), **dialect).encode(encoding))
    assert (guests.names, guests.sure) == (NAMES, True)
    assert [each.name for each in guests.left_out] == ["Max Away"] * bool(EXPORTS[kind][2])


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Aikaleima,Kuka olet?,Tuotko nopat?", "1.5.2026 klo 18.0{n}.00,{first} {last},Kyllä"),
        ("Időbélyeg,Város,Hogy hívnak?", "2026.05.0{n}. 18:00:00,Pécs,{first} {last}"),
        ("Kdo?,Co přineseš?", "{first} {last},pivo a chleba {n}"),
        ("", "{first},{last},u{n}@example.org"),
        ("", "A-10{n},General,{first} {last},yes"),
        ("", "{first}\t{last}\tvegan"),
    ],
)
def test_names_are_found_by_what_the_cells_hold_and_that_is_a_guess(heading, row):
    rows = [row.format(n=n, first=first, last=last) for n, (first, last) in enumerate(PEOPLE, 1)]
    guests = read_guests("\n".join([heading, *rows]))
    assert (guests.names, guests.sure, guests.heading) == (NAMES, False, bool(heading))


@pytest.mark.parametrize("above", ["```csv\n", "sep=,\n", "# Exported today\n# By Kim\n"])
def test_what_programs_put_above_a_table_is_no_guest(above):
    typed = f"{above}Ola,Lis,o@example.org\nTom,Lis,t@example.org\n```"
    assert read_guests(typed).names == ["Ola Lis", "Tom Lis"]


def test_a_second_heading_is_no_guest():
    assert read_guests("Name,Age\nOla,31\nFull name,Years\nGuest,28").names == ["Ola", "Guest"]


def test_the_host_settles_a_guess():
    typed = "Ekipa;Ksywa w grze\nRed Team;Ola\nBlue Team;Tom\nGreen Team;Ewa"
    guests = read_guests(typed, columns=[1], heading=True)
    assert (guests.names, guests.sure) == (["Ola", "Tom", "Ewa"], True)
    assert read_guests(typed, columns=[1, 0], heading=False).names[1] == "Ola Red Team"
    with pytest.raises(Refusal, match="0 to 1"):
        read_guests(typed, columns=[2])


def test_two_columns_that_both_promise_names_make_a_guess():
    assert not read_guests("Name,Nickname\nOla,Olcia\nTom,Tommy").sure


def test_the_top_of_the_table_comes_back_for_the_page():
    rows = [["No", "Name"], *([str(n), f"Ola {letter}"] for n, letter in enumerate("ABCDEF"))]
    assert read_guests(as_csv(rows)).table == Table(rows[:5], columns=[1], more=2)


def test_a_later_answer_stands_but_a_cancelled_ticket_spoils_no_other():
    guests = read_guests("Name,RSVP\nOla,yes\nTom,no\nOla,no\nTom,yes\nEwa,maybe\nIda,No response")
    assert (guests.names, guests.left_out) == (["Tom", "Ewa", "Ida"], [(4, "Ola", "RSVP: no")])
    assert [each.name for each in guests.unconfirmed] == ["Ewa", "Ida"]
    tickets = read_guests("Name,Status\nOla,paid\nOla,refunded")
    assert (tickets.names, tickets.left_out, tickets.duplicates) == (["Ola"], [], {})


@pytest.mark.parametrize(
    "heading",
    ["Checked in", "Vegan?", "Are you going to bring dice?", "Join our mailing list?", "Paid"],
)
def test_a_no_to_another_question_leaves_nobody_out(heading):
    assert read_guests(f"Name,{heading}\nOla,No\nTom,Yes").names == ["Ola", "Tom"]


def test_a_row_with_no_name_is_reported():
    guests = read_guests("Order Name,Ticket Full Name\nRich Payer,Ola Lis\nRich Payer,")
    assert (guests.names, guests.skipped[-1]) == (["Ola Lis"], "Rich Payer")


def test_a_no_to_a_question_that_is_not_understood_makes_a_guess():
    guests = read_guests("Name,Ott leszel?\nOla,Igen\nMax,Nem")
    assert (guests.names, guests.sure) == (["Ola", "Max"], False)


def test_a_question_for_the_name_hides_no_question_about_coming():
    assert read_guests("Come ti chiami?,Ci sarai?\nOla,Sì\nMax,No").names == ["Ola"]


def test_a_ticket_holder_is_the_guest():
    guests = read_guests("Purchaser,Ticket holder,Cancelled\nJan,Ola,FALSE\nEve,Max,TRUE")
    assert (guests.names, [answer.name for answer in guests.left_out]) == (["Ola"], ["Max"])


def test_no_under_confirmed_is_kept_and_told():
    guests = read_guests("Imię;Potwierdzenie\nOla;tak\nTom;nie\nMax;rezygnacja")
    assert (guests.names, [answer.name for answer in guests.unconfirmed]) == (
        ["Ola", "Tom"],
        ["Tom"],
    )


@pytest.mark.parametrize(
    ("question", "answer", "left_out", "unconfirmed"),
    [
        ("Coming?", "Not this time", 1, 0),
        ("Coming?", "I don't think so", 0, 1),
        ("Coming?", "Yes, why not", 0, 0),
        ("Coming", "0", 1, 0),
        ("Coming", "1", 0, 0),
        ("Friends coming", "0", 0, 0),
        ("Nimmst du teil?", "Nein", 1, 0),
        ("¿Vienes?", "No", 1, 0),
        ("Bist du dabei?", "Leider nicht", 1, 0),
        ("Bist du dabei?", "Weiß noch nicht", 0, 1),
        ("Kommst du mit dem Auto?", "Nein", 0, 0),
        ("Pouvez-vous participer ?", "Désolé, je ne peux pas", 1, 0),
        ("Você vai comparecer?", "Não", 1, 0),
        ("Ви прийдете?", "Ні", 1, 0),
        ("出欠", "欠席", 1, 0),
        ("Stato", "Annullato", 1, 0),
        ("Status", "Nicht bezahlt", 0, 0),
        ("Is this your first time attending?", "No", 0, 0),
        ("Participant under 18?", "No", 0, 0),
        ("Payment", "Not refunded", 0, 0),
        ("Payment", "Partially refunded", 0, 0),
    ],
)
def test_a_doubtful_answer_is_told_and_only_a_no_is_left_out(
    question, answer, left_out, unconfirmed
):
    guests = read_guests(f"Name;{question}\nOla;\nMax;{answer}")
    assert (len(guests.left_out), len(guests.unconfirmed)) == (left_out, unconfirmed)
