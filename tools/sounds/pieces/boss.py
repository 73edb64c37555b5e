"""A self-important march in C minor, in semiquavers. Halfway through, the Boss sits down at the organ."""

from .. import instruments
from ..notation import Piece, Player, Section

TROMBONE = Player(instruments.horn, 0, pan=0.2)
TRUMPET = Player(instruments.horn, -2, pan=-0.15)
ORGAN_LEAD = Player(instruments.organ, -4, pan=-0.15)
TUBA = Player(instruments.tuba, -3, lowest="C2")
PAH = Player(instruments.bassoon, -14, pan=-0.4, lowest="C4")
ORGAN = Player(instruments.organ, -15, pan=0.3, lowest="F3")
HARPSICHORD = Player(instruments.lute, -12, pan=-0.5, lowest="F3")
LACKEY = Player(instruments.xylophone, -8, pan=-0.5)
TIMPANI = Player(instruments.timpani, -5, pan=0.1, lowest="F2")
SNARE = Player(instruments.snare, -19, pan=0.35)
CYMBAL = Player(instruments.cymbal, -19, pan=-0.3)

REST = ". . . . . . . . . . . . . . . . |"
CRASH = "C4 . . . . . . . . . . . . . . . |"
STRIDE = "1 - - . . . . . 5 - - . . . . . |"
TWO_CHORDS = "1 - - . . . . . 1 - - . . . . . |"
MARCHING = """. . . . G3 . . A3 G3 . . . G3 . . . | . . . . G3 . . A3 G3 . . . G3 A3 B3 A3"""

PROCESSION = Section(
    "Cm | Cm Ab | Fm | G7 | Cm | Db | Ab G7 | Cm",
    (
        (
            TROMBONE,
            """C3 - - - - - . G3 Eb3 - . D3 C3 - - .     | F#3 - - - G3 - - . Ab3 - - - - - . . |
               F3 - - - - - . C4 Ab3 - . G3 F3 - - .     | Bb3 - - - B3 - - . G3 - - - - - . .  |
               C4 - - - - - . G3 Eb4 - . D4 C4 - - .     | Db4 - - - - - . Ab3 F3 - . Ab3 Db4 - - . |
               C4 - - . Ab3 - . Eb3 D3 - . F3 B3 - - .   | C4 - - . G3 - - . C3 - - - . . . .""",
        ),
        (LACKEY, REST * 3 + ". . . . . . . . . . . . G5 F#5 G5 . |" + REST * 3 + ". . . . . . . . . . . . C6 B5 C6 ."),
        (TUBA, STRIDE + TWO_CHORDS + STRIDE * 4 + TWO_CHORDS + STRIDE),
        (PAH, ". . . . x - . . . . . . x - . ."),
        (TIMPANI, "1 . . . . . . . . . . . . . . . | 1 . . . . . . . 1 . . . . . . ."),
        (SNARE, MARCHING),
        (CYMBAL, CRASH + REST * 7),
    ),
)

GLOATING = Section(
    "Ab | Fm | Db | G7",
    (
        (
            ORGAN_LEAD,
            """Eb5 - - - - - C5 Db5 Eb5 - - . Ab4 - - . | C5 - - - - - Ab4 Bb4 C5 - - . F4 - - . |
               F4 - . Ab4 Db5 - . Eb5 F5 - - - Db5 - - . | D5 - - - B4 C5 B4 C5 B4 - - . G4 - - .""",
        ),
        (HARPSICHORD, "1 . 5 . 8 . 5 . 3 . 5 . 8 . 5 ."),
        (TUBA, "1 - - - - - - . 1 - - - - - . ."),
        (TIMPANI, REST * 3 + "1 . . . . . . . 1 . 1 . 1 1 1 1"),
    ),
)

DECREE = Section(
    "Cm | Ab Fm | Db | G7",
    (
        (
            TRUMPET,
            """C4 - - - - - . G4 Eb4 - . D4 C4 - - .      | Eb4 - - - Ab4 - - . C5 - - - - - . Ab4 |
               Db5 - - - - - . Ab4 F4 - . Ab4 Db5 - - .  | B4 - - - - - - . G4 - . F4 D4 - . .""",
        ),
        (ORGAN, "x - - - - - - - x - - - - - - -"),
        (TUBA, STRIDE + TWO_CHORDS + STRIDE + "G2 - - . F2 - - . D2 - - . G2 - . ."),
        (TIMPANI, "1 . . . . . . 1 1 . . . . . . ."),
        (SNARE, MARCHING),
        (CYMBAL, CRASH + REST * 3),
    ),
)

PIECE = Piece(beats_a_minute=96, beats_a_bar=4, steps_a_beat=4, loudness=-32, sections=(PROCESSION, GLOATING, DECREE))
