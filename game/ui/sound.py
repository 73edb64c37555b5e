"""Sound effects and music. With no sound device the game plays in silence, until one appears.

When an effect ends, the audio thread holds SDL's lock and waits for the GIL. So every mixer call here either lets go of
the GIL or takes no lock. `music.pause`, `music.unpause` and `music.get_pos` do neither, and can freeze the game.
"""

import math
import os
import struct
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

import pygame
from pygame._sdl2 import error as sdl_error
from pygame._sdl2.audio import get_audio_device_names

from game.content.files import data_root
from game.ui.quiet import stderr_silenced

RATE = 44_100
THEMES = ("dungeon", "fight", "boss")
STREAMED_THEME = "dungeon"
"""The piece that is streamed: the longest. SDL streams one file at a time, so the others are held in memory."""
CROSS_FADE = 0.9
VOICES = 5
"""Effects that can sound at once. One more cuts off the oldest."""
SHORTEST_REPEAT = 0.045
"""The least seconds between two starts of an effect. Closer copies would only add up to a louder one."""
RETRY_EVERY = 3.0
"""Seconds between tries to open a device. With none open, SDL does not say when one appears."""
BUSY_RETRY_EVERY = 20.0
"""The same while things move on the screen. A try that fails costs a frame or more."""
REOPEN_AFTER = 0.5
"""Seconds after a device comes or goes, in which the system picks its new default."""
_LONGEST_FADE_STEP = 0.1
_GIVE_WAY_MS = 60
_TOO_NEAR_THE_END = 0.001
"""Seconds before a stream's end in which it does not resume. SDL raises if asked to start in the last sample."""


def sound_folder() -> Path:
    return data_root() / "assets" / "sounds"


def open_mixer() -> None:
    """Open the mixer in the files' own format: resampling a loop as it loads would put a click at its seam."""
    with stderr_silenced():
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    pygame.register_quit(_stop_channels)


def _stop_channels() -> None:
    """Stop every channel. Closing the mixer waits for the lock with the GIL held, so no effect may end just then."""
    if pygame.mixer.get_init():
        pygame.mixer.stop()


def _outputs() -> list[str]:
    with suppress(sdl_error, UnicodeError):
        return sorted(get_audio_device_names(False))
    return []


def _theme_file(theme: str) -> Path:
    return sound_folder() / "music" / f"{theme}.ogg"


class _Decoded(NamedTuple):
    effects: dict[str, pygame.mixer.Sound]
    themes: dict[str, pygame.mixer.Sound]


def _decode() -> _Decoded:
    """Decode the effects and the unstreamed music. It takes a fifth of a second, in which other threads can run."""
    held = [_theme_file(theme) for theme in THEMES if theme != STREAMED_THEME]
    return _Decoded(
        {file.stem: pygame.mixer.Sound(file=os.fsencode(file)) for file in sorted(sound_folder().glob("*.ogg"))},
        {file.stem: pygame.mixer.Sound(file=os.fsencode(file)) for file in held if file.exists()},
    )


class _Effects:
    def __init__(self, sounds: dict[str, pygame.mixer.Sound], first_channel: int) -> None:
        self._variants: dict[str, deque[pygame.mixer.Sound]] = {}
        for stem, sound in sounds.items():
            self._variants.setdefault(stem.rstrip("0123456789").removesuffix("_"), deque()).append(sound)
        self._oldest_first = [pygame.mixer.Channel(first_channel + voice) for voice in range(VOICES)]
        self._started: dict[str, float] = {}

    def play(self, name: str, now: float) -> None:
        variants = self._variants.get(name)
        if not variants or now - self._started.get(name, -math.inf) < SHORTEST_REPEAT:
            return
        self._started[name] = now
        variants[-1].fadeout(_GIVE_WAY_MS)  # A hurried run of the same sound would otherwise pile up and clip.
        channel = min(self._oldest_first, key=lambda voice: voice.get_busy())
        self._oldest_first.remove(channel)
        self._oldest_first.append(channel)
        channel.stop()
        channel.set_volume(1)  # It may have been cut off half faded.
        channel.play(variants[0])
        variants.rotate(-1)

    def set_volume(self, volume: float) -> None:
        for variants in self._variants.values():
            for sound in variants:
                sound.set_volume(volume)


def _seconds_of(ogg: Path) -> float:
    """An Ogg file's length, from its last page's count of samples and its header's rate. pygame cannot tell it."""
    data = ogg.read_bytes()
    (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS\0") + 6)
    (rate,) = struct.unpack_from("<I", data, data.index(b"\1vorbis") + 12)
    return float(samples / rate)


class _Stream:
    """The streamed piece, worked like a channel. It pauses by stopping, and keeps its own place."""

    def __init__(self, file: Path, clock: Callable[[], float]) -> None:
        pygame.mixer.music.load(os.fsencode(file))
        self._seconds, self._clock = _seconds_of(file), clock
        self._place, self._since = 0.0, clock()

    def set_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)

    def pause(self) -> None:
        pygame.mixer.music.stop()
        place = (self._place + self._clock() - self._since) % self._seconds
        self._place = place if place < self._seconds - _TOO_NEAR_THE_END else 0

    def unpause(self) -> None:
        pygame.mixer.music.play(loops=-1, start=self._place)
        self._since = self._clock()


def _paused_channel(number: int, piece: pygame.mixer.Sound) -> pygame.mixer.Channel:
    channel = pygame.mixer.Channel(number)
    channel.set_volume(0)
    channel.play(piece, loops=-1)
    channel.pause()
    return channel


class _Loop:
    """A piece of music. It pauses while it cannot be heard, so it comes back where it left off."""

    def __init__(self, paused: _Stream | pygame.mixer.Channel) -> None:
        self.presence = 0.0
        """How far it has faded in, from 0 to 1."""
        self._player, self._playing = paused, False

    def set_volume(self, volume: float) -> None:
        gain = volume * math.sin(self.presence * math.pi / 2)  # Two pieces that cross keep an even power.
        self._player.set_volume(gain)
        if bool(gain) != self._playing:
            self._playing = bool(gain)
            self._player.unpause() if gain else self._player.pause()


class Speaker:
    def __init__(self, mute: bool, clock: Callable[[], float] = time.monotonic, put_off: float = 0) -> None:
        """Loading is `put_off` for so many seconds, or until `go_ahead`, to leave the cores to the first frame."""
        self._put_off, self._may_load = put_off, Event()
        self._wanted = False
        self._clock = clock
        self._faded_at = clock()
        self._effects_volume = self._music_volume = 1.0
        self._decoding: Future[_Decoded] | None = None
        self._effects: _Effects | None = None
        self._loops: dict[str, _Loop] = {}
        self._outputs: list[str] = []
        """The devices that there were when the mixer opened."""
        self._opens_at = math.inf
        if not mute:
            self.toggle()

    @property
    def muted(self) -> bool:
        """Whether sound is turned off, or there is nothing to play on."""
        return not (self._wanted and (self._effects or self._decoding))

    def toggle(self) -> None:
        """Turn effects and music off or on."""
        self._wanted = not self._wanted
        if self._wanted and self.muted:
            self._open()
        self._apply_volumes()

    def read(self, event: pygame.Event) -> None:
        """Note devices that come and go. SDL stays on a lost one, and announces all the others at each opening."""
        if event.type not in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED) or event.iscapture:
            return
        if event.type == pygame.AUDIODEVICEREMOVED or _outputs() != self._outputs:
            self._opens_at = self._clock() + REOPEN_AFTER

    def follow_devices(self, resting: bool) -> None:
        """Move to another device, or look for one, when that is due. Call it every frame."""
        patience = 0 if resting or pygame.mixer.get_init() else BUSY_RETRY_EVERY - RETRY_EVERY
        if self._wanted and not self._decoding and self._clock() >= self._opens_at + patience:
            self._close()
            self._open()

    def go_ahead(self) -> None:
        self._may_load.set()

    def wait(self) -> None:
        """Wait until the sounds are loaded. That goes on in the background, and till then there is silence."""
        self.go_ahead()
        decoding, self._decoding = self._decoding, None
        if decoding:
            with suppress(pygame.error):
                self._adopt(decoding.result())
            self._apply_volumes()

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1. Muting does not forget them."""
        self._effects_volume, self._music_volume = _clamp(effects), _clamp(music)
        self._apply_volumes()

    def play(self, name: str) -> None:
        """Play an effect. Variants such as step_1 and step_2 take turns as "step". A name with no file is silent."""
        if self._effects and not self.muted:
            self._effects.play(name, self._clock())

    def play_music(self, theme: str | None) -> None:
        """Take the cross-fade a step towards this theme, or towards silence. Call it every frame."""
        if self._decoding and self._decoding.done():
            self.wait()
        now = self._clock()
        step = min(now - self._faded_at, _LONGEST_FADE_STEP) / CROSS_FADE
        self._faded_at = now
        for name, loop in self._loops.items():
            presence = _clamp(loop.presence + (step if name == theme else -step))
            if presence != loop.presence:
                loop.presence = presence
                loop.set_volume(0 if self.muted else self._music_volume)

    def _close(self) -> None:
        if pygame.mixer.get_init():
            _stop_channels()
            pygame.mixer.music.stop()
            self._effects, self._loops = None, {}
            pygame.mixer.quit()

    def _open(self) -> None:
        """Open the system's default device, and start loading the sounds."""
        try:
            open_mixer()
        except pygame.error:
            self._opens_at = self._clock() + RETRY_EVERY
            return
        self._outputs, self._opens_at = _outputs(), math.inf
        pygame.mixer.set_num_channels(len(THEMES) + VOICES)
        decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sound")
        decoder.submit(self._may_load.wait, self._put_off)
        self._decoding = decoder.submit(_decode)
        decoder.shutdown(wait=False)

    def _adopt(self, decoded: _Decoded) -> None:
        self._effects = _Effects(decoded.effects, first_channel=len(THEMES))
        for theme, piece in decoded.themes.items():
            self._loops[theme] = _Loop(_paused_channel(THEMES.index(theme), piece))
        if (file := _theme_file(STREAMED_THEME)).exists():
            self._loops[STREAMED_THEME] = _Loop(_Stream(file, self._clock))

    def _apply_volumes(self) -> None:
        if self._effects:
            self._effects.set_volume(0 if self.muted else self._effects_volume)
        for loop in self._loops.values():
            loop.set_volume(0 if self.muted else self._music_volume)


def _clamp(share: float) -> float:
    return max(0.0, min(1.0, share))
