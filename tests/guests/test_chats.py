"""Sign-ups copied from a group chat."""

import pytest

from nineball.guests import read_guests

MESSAGES = [
    ("Ola Wrona", "I'm in, can't wait!"),
    ("Max", "me too"),
    ("Jan Lis", "będę: z kośćmi, chipsami"),
    ("Ola Wrona", "no way, great"),
    ("Max", "Sorry, I can’t make it after all"),
    ("Żaneta", "👍"),
    ("Max", "have fun"),
]
FORMS = {
    "whatsapp-android": "5/1/26, 6:0{n}\u202fPM - {who}: {text}",
    "whatsapp-polish": "1.05.2026, 18:0{n} - {who}: {text}",
    "whatsapp-iphone": "\u200e[01/05/2026, 18:0{n}:12] ~\u202f\u2068{who}\u2069: {text}",
    "whatsapp-web": "[18:0{n}, 1.05.2026] {who}: {text}\nand a second line",
    "whatsapp-no-year": "[1.05, 18:0{n}] \u202a{who}\u202c: {text}",
    "whatsapp-finnish": "1.5.2026 klo 18.0{n} - {who}: {text}",
    "whatsapp-chinese": "[2026/5/1 下午6:0{n}:12] {who}: {text}",
    "messenger-copied": "{who}\n{text}\nEnter",
    "signal-copied": "{who}\n{text}\n1{n}m",
    "signal": "[2026-05-01 18:0{n}] {who}: {text}",
    "telegram": "{who}, [01.05.2026 18:0{n}]\n{text}\n",
    "telegram-phone": "{who}, [1 May 2026 at 18:0{n}:00]:\n{text}\n",
    "discord": "{who} — Today at 6:0{n} PM\n{text}",
    "slack": "{who}  [6:0{n} PM]\n{text}",
    "teams": "[Yesterday 18:0{n}] {who}\n{text}",
    "zoom": "18:0{n}:00 From {who} to Everyone:\n\t{text}",
    "messenger-download": "{who}\n{text}\nMay 1, 2026 6:0{n}:00pm",
    "messenger": "Fri 18:0{n}\n{who}\n{text}",
    "time-under-name": "{who}\n18:0{n}\n{text}",
    "no-times": "{who}: {text}",
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_those_who_wrote_are_the_guests_unless_they_said_no(form):
    chat = [form.format(n=n, who=who, text=text) for n, (who, text) in enumerate(MESSAGES)]
    guests = read_guests("\n".join(chat))
    assert (guests.names, guests.sure) == (["Ola Wrona", "Jan Lis", "Żaneta"], False)
    assert ([each.name for each in guests.left_out], guests.duplicates) == (["Max"], {})


def test_the_apps_own_lines_and_unknown_numbers_are_reported():
    guests = read_guests(
        "1/5/26, 17:00 - Messages and calls are end-to-end encrypted. Learn more: here\n"
        "1/5/26, 17:01 - Ola added Kim\n"
        "1/5/26, 17:02 - Ola: in\n"
        "1/5/26, 17:03 - +48 600 100 200: in"
    )
    assert (guests.names, len(guests.skipped)) == (["Ola"], 3)


def test_a_list_that_is_passed_around_counts_as_it_last_stood():
    chat = (
        "[18:00] Ola: Friday?\n1. Ola\n2. Kim\n[18:05] Tom: 1. Ola\n2. Tom\n3. Ewa\n[18:06] Jo: ok"
    )
    assert read_guests(chat).names == ["Ola", "Tom", "Ewa"]


@pytest.mark.parametrize(
    "text",
    [
        *("If you can't come, tell me", "Max can't come but I will", "This message was deleted"),
        "I'll bring:\n- crisps\n- dice",
    ],
)
def test_other_talk_leaves_no_writer_out(text):
    assert read_guests(f"[18:00] Ola: {text}\n[18:01] Tom: in").names == ["Ola", "Tom"]


@pytest.mark.parametrize(
    "copied",
    [
        "*Dice night* 🎲\nFriday 8pm at mine\n\n1. Ola\n2. Tom\n3. Ewa\n4.\n\nAdd your name!",
        "@Ola @Tom @Ewa",
        "Ola\nTom\nMax can't come\nEwa",
    ],
)
def test_one_message_may_be_the_list(copied):
    assert read_guests(copied).names == ["Ola", "Tom", "Ewa"]


def test_one_writer_may_name_the_others():
    assert read_guests("[18:00] Kim: Ola, Tom, Jo\n[18:01] Kim: Ewa").names == [
        *("Ola", "Tom", "Jo", "Ewa")
    ]


@pytest.mark.parametrize(
    ("later", "more", "skipped"),
    [
        (["3. Ewa"], ["Ewa"], []),
        (["3. Ewa\n4. Filip"], ["Ewa", "Filip"], []),
        (["3. Ewa", "3. Filip"], ["Ewa", "Filip"], []),
        (["18. urodziny!", "ja też"], [], ["Ewa: 18. urodziny!", "Ewa: ja też"]),
    ],
)
def test_messages_after_a_list_number_it_on_or_are_named(later, more, skipped):
    messages = [("Ania", "Lista:\n1. Ania\n2. Bartek"), *(("Ewa", text) for text in later)]
    read = read_guests("\n".join(f"01.01.2027, 18:02 - {who}: {text}" for who, text in messages))
    assert (list(read.names), list(read.skipped)) == (["Ania", "Bartek", *more], skipped)
