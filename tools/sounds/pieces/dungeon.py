"""A tiptoe in D minor, in swung quavers. Six sections hand the lead from one player to the next."""

from .. import instruments
from ..notation import Piece, Player, Section

PIZZICATO = Player(instruments.pizzicato, 0, pan=-0.25)
BASSOON = Player(instruments.bassoon, -2, pan=0.3)
CLARINET = Player(instruments.clarinet, -3, pan=0.15)
MARIMBA = Player(instruments.marimba, -2, pan=-0.15)
CELESTA = Player(instruments.celesta, -5, pan=0.2)
BASS = Player(instruments.upright_bass, -2, lowest="F2")
PLUCKED_CHORDS = Player(instruments.pizzicato, -13, pan=-0.45, lowest="A3")
MALLET_CHORDS = Player(instruments.marimba, -14, pan=0.45, lowest="F4")
LUTE = Player(instruments.lute, -12, pan=-0.4, lowest="E4")
STRINGS = Player(instruments.bowed, -15, pan=-0.2)
DRIPS = Player(instruments.celesta, -14, pan=0.55)
BLOCKS = Player(instruments.woodblock, -17, pan=0.5)
BRUSH = Player(instruments.brush, -23, pan=-0.35)

TIPTOE = Section(
    "Dm | Dm | Gm | A7 | Dm | Bb | E7 A7 | Dm",
    (
        (
            PIZZICATO,
            """A4 . D5 . . C#5 D5 . | F5 . . E5 D5 . . .   | Bb4 . D5 . . C#5 D5 .   | G5 . . F5 E5 . . . |
               A5 . F5 . . E5 F5 .  | D5 . . C5 Bb4 . F4 . | G#4 . B4 . A4 . C#5 E5 | D5 . . . . . . .""",
        ),
        (
            BASSOON,
            """. . . . . . . . | . . . . . G#3 A3 . | . . . . . . . . | . . . . . Bb3 A3 . |
               . . . . . . . . | . . . . . . . .    | . . . . . . . . | . . A3 G#3 A3 F3 D3 .""",
        ),
        (BASS, "1 . . . 5 . . . |" * 6 + "1 . . . 1 . . . | 1 . . . . . . ."),
        (BRUSH, ". . C4 . . . D4 ."),
    ),
)

FOLLOWED = Section(
    "Dm | Dm | Gm | A7 | D7 | Gm | Bb A7 | Dm C7",
    (
        (
            CLARINET,
            """A3 . D4 . . C#4 D4 . | F4 - - E4 D4 . A3 .  | Bb3 . D4 . . C#4 D4 . | G4 - - F4 E4 . C#4 . |
               A4 . F#4 . . D4 C5 . | Bb4 - - A4 G4 . D4 . | F4 . D4 . E4 . C#4 .  | D4 - - . . . . .""",
        ),
        (
            PIZZICATO,
            """. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
               . . . . . . . . | . . . . . . . . | . . . . . . . . | . . F5 D5 E5 . G5 .""",
        ),
        (MALLET_CHORDS, ". . x . . . x ."),
        (BASS, "1 . . . 5 . . . |" * 6 + "1 . . . 1 . . . |" * 2),
        (BRUSH, ". . C4 . . . D4 E4"),
        (BLOCKS, ". . . . . . . . | . . . . . D6 A5 ."),
    ),
)

SWAGGER = Section(
    "F | A7 | Dm | F7 | Bb | Bdim | F C7 | F A7",
    (
        (
            BASSOON,
            """C4 - - A3 F3 . A3 .   | C#4 - - A3 E3 . G3 . | F3 . A3 . D4 - F4 E4  | Eb4 - - - . C4 A3 . |
               D4 - - Bb3 F3 . Bb3 . | D4 - - B3 G#3 . B3 . | C4 . A3 . G3 . Bb3 . | A3 - - . C#4 . E4 .""",
        ),
        (LUTE, ". . x . . . x . | . . x . . x x ."),
        (DRIPS, ". . . . . . . . |" * 3 + ". . . A5 C6 . Eb6 . |" + ". . . . . . . . |" * 3 + ". C6 A5 . . . . ."),
        (BASS, "1 . . . 5 . . . |" * 6 + "1 . . . 1 . . . |" * 2),
        (BRUSH, "E4 . C4 . E4 . D4 ."),
    ),
)

CAVERN = Section(
    "Bb | Gm | Eb | Dm | Bb | Gm | Eb | A7",
    (
        (
            CELESTA,
            """D5 . . . F5 . A5 .  | G5 - - - . . D5 . | Bb4 . . . Eb5 . G5 .  | F5 - - - . . E5 . |
               D5 . . . F5 . Bb5 . | A5 - - . G5 . D5 . | Eb5 . . . G5 . Bb4 . | C#5 - - - . . . .""",
        ),
        (STRINGS, "x - - - - - - -"),
        (BASS, "1 - - - . . . . | 1 - - - . . 5 ."),
        (BLOCKS, ". . . . . . . . | . . . A6 . . . . | . . . . . . . . | . . D6 . . A6 . ."),
    ),
)

SCURRY = Section(
    "Gm | C7 | F | Bb | Edim | A7 | Dm | A7",
    (
        (
            MARIMBA,
            """. D5 Bb4 G4 A4 Bb4 D5 . | E5 . . C5 G4 . Bb4 .  | . C5 A4 F4 G4 A4 C5 . | D5 . . Bb4 F4 . A4 . |
               . Bb4 G4 E4 F4 G4 Bb4 . | C#5 . E5 . G5 . F5 E5 | F5 . D5 . A4 G#4 A4 . | E5 . . . A4 . . .""",
        ),
        (
            BASS,
            """G2 . Bb2 . D3 . Db3 . | C3 . E3 . G3 . E3 .  | F3 . C3 . A2 . C3 . | Bb2 . D3 . F3 . D3 . |
               E3 . D3 . Bb2 . G2 .  | A2 . B2 . C#3 . E3 . | D3 . F3 . D3 . Bb2 . | A2 . . . C#3 . . .""",
        ),
        (PLUCKED_CHORDS, "x . . x . . . ."),
        (BRUSH, "E4 . C4 F4 E4 . D4 F4"),
    ),
)

HELD_BREATH = Section(
    "Dm | Dm | Eb | Eb | Dm | Gm | Bb | A7",
    (
        (
            CLARINET,
            """A3 . D4 . . . . . | . . . . . . . . | Bb3 . Eb4 . . . . . | . . . . . . . . |
               A3 . D4 . F4 . . . | G4 . . . . . . . | F4 - - - D4 - - - | E4 - - - . . . .""",
        ),
        (
            PIZZICATO,
            """. . . . . . . . | . C#5 D5 . . . . . | . . . . . . . . | . D5 Eb5 . . . . . |
               . . . . . . . . | . . Bb4 . D5 . . . | . . . . . . . . | . . . . G4 . E4 .""",
        ),
        (
            BASS,
            "1 . . . . . . . | . . . . 5 . . . |" * 2 + "1 . . . . . . . |" * 2 + "1 . . . 5 . . . | 1 . . . . . . .",
        ),
        (BLOCKS, ". . . . A5 . D6 . | . . . . . . . ."),
    ),
)

PIECE = Piece(
    beats_a_minute=105,
    beats_a_bar=4,
    steps_a_beat=2,
    swing=0.24,
    loudness=-33,
    sections=(TIPTOE, FOLLOWED, SWAGGER, CAVERN, SCURRY, HELD_BREATH),
)
