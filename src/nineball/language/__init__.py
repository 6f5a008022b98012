"""Everything that a player reads, in English and Polish."""

from nineball.language.catalogue import CODES, ENGLISH, N_, Language, Phrase
from nineball.language.choice import from_accept_language, from_locale
from nineball.language.refusals import Refusal, as_refusal, printable

__all__ = [
    "CODES",
    "ENGLISH",
    "N_",
    "Language",
    "Phrase",
    "Refusal",
    "as_refusal",
    "from_accept_language",
    "from_locale",
    "printable",
]
