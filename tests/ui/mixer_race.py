"""A program that makes each kind of mixer call that the speaker uses just as an effect ends, and prints its name.

The audio thread then holds SDL's lock and waits for the GIL, so a call that does the reverse hangs.
"""

import faulthandler
import itertools
import sys
import time

import pygame

from game.ui import sound

FEW_BUFFERS = 0.05
PATIENCE = 30


def name_of(call):
    owner = call.__self__
    return f"{getattr(owner, '__name__', None) or type(owner).__module__ + '.' + type(owner).__name__}.{call.__name__}"


def main():
    faulthandler.dump_traceback_later(PATIENCE, exit=True)
    pygame.register_quit(lambda: print("busy" if pygame.mixer.get_busy() else "idle"))  # Just before the mixer closes.
    speaker = sound.Speaker(mute=False, clock=itertools.count().__next__)
    speaker.wait()
    channels, tried = pygame.mixer.get_num_channels(), set()
    pygame.mixer.set_num_channels(channels + 1)
    spare, blip = pygame.mixer.Channel(channels), pygame.mixer.Sound(buffer=bytes(4))

    def end_an_effect(_frame, event, call):
        if event == "c_call" and (name := name_of(call)).startswith("pygame.") and name not in tried:
            tried.add(name)
            print(name, flush=True)
            spare.play(blip)
            until = time.monotonic() + FEW_BUFFERS
            while time.monotonic() < until:  # Sleeping would let go of the GIL.
                pass

    sys.setswitchinterval(1000)  # Python no longer hands the GIL over of its own accord.
    sys.setprofile(end_an_effect)
    for theme in ("dungeon", "fight", "dungeon", "boss", None):
        for _ in range(10):
            speaker.play_music(theme)
        speaker.play("step")
        speaker.set_volumes(0.5, 0.5)
        speaker.toggle()
        speaker.toggle()
    pygame.quit()


if __name__ == "__main__":
    main()
