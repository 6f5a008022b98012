"""Players' names, and other short labels that people type."""

import unicodedata

from nineball.language import Phrase, Refusal

MAX_NAME = 40
# Normalising takes quadratic time on a pile of accents, so it sees only more than enough.
_LONGEST_DECOMPOSED = 10 * MAX_NAME

# Joiners hold emoji and some scripts together; other invisible characters only mislead.
_JOINERS = "\u200c\u200d"
_HARMLESS = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def clean_name(typed: str) -> str:
    """A name with its spacing tidied, or a `Refusal` that says why it cannot be one.

    >>> clean_name("  Anna   Maria ")
    'Anna Maria'
    """
    name = " ".join(typed.translate(_HARMLESS).split())
    name = unicodedata.normalize("NFC", name[:_LONGEST_DECOMPOSED])
    if not name.strip(_JOINERS + " "):
        raise Refusal("name-empty", Phrase("A name cannot be empty."))
    if len(name) > MAX_NAME:
        raise Refusal(
            "name-too-long", Phrase("A name can have at most {most} characters.", most=MAX_NAME)
        )
    if any(_is_control(character) for character in name):
        raise Refusal(
            "name-control",
            Phrase("A name cannot hold control characters, such as terminal escapes."),
        )
    if "#" in name:
        raise Refusal(
            "name-hash", Phrase("A name cannot hold #, which starts a remark on a scoresheet.")
        )
    return name


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their letter case or spacing.

    >>> name_key("Anna Maria") == name_key("ANNAMARIA")
    True
    """
    return "".join(unicodedata.normalize("NFKC", name[:_LONGEST_DECOMPOSED]).casefold().split())


def clean_pair(first: str, second: str) -> tuple[str, str]:
    """Two names that can be told apart."""
    names = clean_name(first), clean_name(second)
    if name_key(names[0]) == name_key(names[1]):
        raise Refusal(
            "names-alike",
            Phrase("Both players are called {name}. Give them different names.", name=names[0]),
        )
    return names


def _is_control(character: str) -> bool:
    is_flag_tag = "\U000e0020" <= character <= "\U000e007f"
    invisible = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return invisible and character not in _JOINERS and not is_flag_tag
