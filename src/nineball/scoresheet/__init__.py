"""The scoresheet: a whole match as text that people can read and type.

>>> sheet = read_sheet("Ania: 1 3 3; 144; 2-2-5\\nBartek: [0] 3 4")
>>> sheet.players, sorted(sheet.match.table)
(('Ania', 'Bartek'), [2, 5, 6, 7, 8, 9])
>>> read_sheet(write_sheet(sheet)) == sheet
True
"""

from nineball.scoresheet.disk import load_sheet, save_sheet
from nineball.scoresheet.feedback import SheetError
from nineball.scoresheet.reader import MAX_BYTES, read_sheet
from nineball.scoresheet.sheet import DiceKind, Proof, Sheet
from nineball.scoresheet.typed_dice import read_faces
from nineball.scoresheet.writer import write_sheet, write_shot

__all__ = [
    "MAX_BYTES",
    "DiceKind",
    "Proof",
    "Sheet",
    "SheetError",
    "load_sheet",
    "read_faces",
    "read_sheet",
    "save_sheet",
    "write_sheet",
    "write_shot",
]
