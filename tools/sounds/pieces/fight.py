"""A brawling jig in G minor, in six-eight."""

from .. import instruments
from ..notation import Piece, Player, Section

XYLOPHONE = Player(instruments.xylophone, -1, pan=-0.2)
CLARINET = Player(instruments.clarinet, -5, pan=0.2, transpose=-12)
HORN = Player(instruments.horn, -2, pan=0.15)
BASSOON = Player(instruments.bassoon, 0, pan=0.3)
BASS = Player(instruments.upright_bass, -2, lowest="F2")
STRUM = Player(instruments.lute, -14, pan=-0.45)
RUNNING = Player(instruments.pizzicato, -9, pan=-0.4, lowest="F3")
STABS = Player(instruments.horn, -13, pan=0.45)
TOM = Player(instruments.tom, -8)
SNARE = Player(instruments.snare, -18, pan=0.25)
BLOCKS = Player(instruments.woodblock, -15, pan=0.5)

OPENING = "G4 . D5 D5 C#5 D5 | Bb4 . G4 D5 - . | C5 . Eb5 Eb5 D5 Eb5 | D5 . Bb4 G4 - . |"
QUESTION = OPENING + "G5 . Eb5 Bb4 C5 D5 | Eb5 . C5 G4 A4 Bb4 | A4 C#5 E5 G5 . E5 | F#5 . D5 A4 - ."
ANSWER = OPENING + "G5 . Eb5 Bb4 Eb5 G5 | A5 . F#5 D5 Eb5 C5 | Bb4 . G4 A4 . F#4 | G4 - . . . ."
GALLOP = (
    (STRUM, ". . x . . x"),
    (TOM, "G2 . . . . . | G2 . . . . D3"),
    (SNARE, ". . . G3 . . | . . . G3 . A3"),
)

CHARGE = Section(
    "Gm | Gm | Cm | Gm | Eb | Cm | A7 | D7",
    ((XYLOPHONE, QUESTION), (BASS, "1 . . 5 . ."), *GALLOP),
)

SCRUM = Section(
    "Gm | Gm | Cm | Gm | Eb | D7 | Gm D7 | Gm F7",
    ((XYLOPHONE, ANSWER), (CLARINET, ANSWER), (BASS, "1 . . 5 . . |" * 6 + "1 . . 1 . . |" * 2), *GALLOP),
)

HEROICS = Section(
    "Bb | Bb | Eb | F | Bb | Gm | C7 | F7 | Eb | F | Dm | Gm | Cm | Eb | D7 | D7",
    (
        (
            HORN,
            """D4 - F4 Bb4 - A4 | Bb4 - - F4 - D4 | Eb4 - G4 C5 - Bb4 | A4 - - F4 - .     |
               D4 - F4 Bb4 - C5 | D5 - - Bb4 - G4 | E4 - G4 C5 - Bb4  | A4 - - - - .      |
               G4 - Eb4 Bb4 - . | A4 - F4 C5 - .  | D5 - A4 F4 - A4   | Bb4 - - G4 - .    |
               C5 . C5 G4 . C5  | Bb4 . Bb4 G4 . Eb4 | F#4 - - A4 - - | D4 - - - . .""",
        ),
        (RUNNING, "1 5 8 3 5 8"),
        (BASS, "1 . . 1 . . | 1 . . 5 . ."),
        (TOM, "G2 . . . . ."),
        (SNARE, ". . A3 G3 . . |" * 7 + "G3 A3 B3 G3 A3 B3"),
    ),
)

DUEL = Section(
    "Gm | Gm | Ab | Ab | Gm | Gm | D7 | D7 | Cm | Cm | Ab | Ab | Eb | A7 | D7 | D7",
    (
        (
            BASSOON,
            """G3 . G3 Bb3 A3 G3 | D4 . . . . .  | Ab3 . Ab3 C4 Bb3 Ab3 | Eb4 . . . . .   |
               G3 Bb3 D4 G4 . D4 | Bb3 . . . . . | A3 . F#3 D3 F#3 A3   | C4 . . . . .    |
               C4 . C4 Eb4 D4 C4 | G3 . . . . .  | C4 . C4 Eb4 Db4 C4   | Ab3 . . . . .   |
               G3 . . Bb3 . .    | A3 . . C#4 . . | D4 - - C4 - -       | A3 - - F#3 - .""",
        ),
        (
            XYLOPHONE,
            """. . . . . . | . G5 F#5 G5 . . | . . . . . . | . Ab5 G5 Ab5 . . |
               . . . . . . | . D5 G5 Bb5 . . | . . . . . . | . A5 F#5 D5 . .  |
               . . . . . . | . C5 Eb5 G5 . . | . . . . . . | . C5 Eb5 Ab5 . . |
               . Bb4 Eb5 . Eb5 G5 | . C#5 E5 . E5 G5 | F#5 A5 F#5 D5 F#5 D5 | C5 D5 C5 A4 . .""",
        ),
        (STABS, ". . . . . . | x . . x . ."),
        (BASS, "1 . . 1 . . | 1 . . . . 5"),
        (TOM, "G2 . . . . . | G2 . . D3 . ."),
        (BLOCKS, "A5 . D6 A5 . D6 | A5 . . . . ."),
    ),
)

PIECE = Piece(beats_a_minute=140, beats_a_bar=2, steps_a_beat=3, loudness=-32, sections=(CHARGE, SCRUM, HEROICS, DUEL))
