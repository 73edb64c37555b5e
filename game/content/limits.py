"""The most that a map, pack or save may hold. Each is far above real use, and is checked before the work it bounds."""

KB = 1024
MB = 1024 * KB

FILE_BYTES = 32 * MB
"""Any one file, such as a save."""
NESTING = 32
"""Elements, lists or tables inside one another."""
NUMBER = 1_000_000
"""Either side of zero."""
TEXT_LENGTH = 4000
"""Characters in one property."""
NAME_LENGTH = 200
"""Characters in a name or a joke."""
PROPERTIES = 100
"""On one map, tile or object."""

IMAGE_BYTES = 16 * MB
IMAGE_SIDE = 4096
"""In pixels."""

MAP_BYTES = 2 * MB
"""A map with its tilesets, templates and SVG images."""
MAP_ELEMENTS = 50_000
"""XML tags, or JSON objects and lists, in those files."""
MAP_FILES = 500
MAP_SIDE = 64
"""In tiles."""
MAP_LAYERS = 100
MAP_OBJECTS = 2000
MAP_POINTS = 10_000
"""The corners of all its lines and polygons."""
MAP_UNPACKED_BYTES = 1 * MB
"""All its tile layers, at four bytes a cell."""
MAP_PIXELS = 4 * IMAGE_SIDE**2
"""All the images that it shows."""
MAP_SPRITES = 4000
MAP_LIGHTS = 64
SPRITE_SIDE = 16
"""In tiles, for lights too."""
PAINTED_TILES = 4000
"""The area of all its sprites together."""
BOARD_ZONES = 64

PACK_FILES = 5000
PACK_DEPTH = 5
"""Folders inside one another."""
PACK_BYTES = 256 * MB
"""Its card files, maps, tilesets and images."""
PACK_SVG_BYTES = 24 * MB
PACK_ROOMS = 400
PACK_CARD_BYTES = 512 * KB
"""All its card files together."""
PACK_CARDS = 5000
"""Counting copies."""
BOX_CARDS = 15_000
"""Ours and those of every pack in one game."""
SVG_BYTES = 256 * KB
SVG_ELEMENTS = 1000
SVG_PATH_LENGTH = 10_000
"""Characters in one path, whose time to draw grows with the square of its curves."""
CARD_NAME_LENGTH = 60
"""Also for ids and tags."""
CARD_LIST = 8
"""Entries in any one list of a card or room."""
CARD_EFFECTS = 12
"""All its effects and modifiers, with those inside others."""
COPIES = 20
CARD_GOLD = 10_000
CARD_NUMBER = 99
CARD_FEW = 10
"""For what is drawn or counted out one by one: cards, Treasures, moves and uses."""
CARD_HANDS = 2
BOX_HANDS = 12
"""Extra hands on all cards together. Finding a hero's best gear takes far longer with each."""
CARD_DICE = 5
