"""The speaker under SDL's dummy audio driver, and the shipped files as the mixer decodes them."""

import itertools
import os
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.ui import sound
from game.ui.sound import CROSS_FADE, RATE, THEMES, VOICES, Speaker, sound_folder
from tests.program import lootlings
from tools.sounds import effects, instruments, measure, notation, ogg, report
from tools.sounds.pieces import PIECES
from tools.sounds.waves import gain, hertz, times

NAMES = {
    *("boss", "card", "coins", "curse", "death", "dice", "doom", "door", "drop", "flee", "flip", "heal", "hit"),
    *("join", "level", "lost", "refuse", "select", "shuffle", "step", "throw", "tick", "turn", "victory", "won"),
    *("cheer", "flood", "freed", "gate", "heave", "lever", "page", "paid", "plonk", "pump"),
}
FRAME = 1 / 60
STAND_IN_SECONDS = 4
FIGHT, BOSS = THEMES.index("fight"), THEMES.index("boss")


def stereo(wave):
    return np.array([wave, wave])


def sine(frequency, seconds):
    return stereo(np.sin(2 * np.pi * frequency * times(seconds)))


@pytest.fixture(scope="class")
def mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        sound.open_mixer()
        yield
        pygame.mixer.quit()


class Listener:
    """A speaker on a clock that moves only when told, and what SDL is doing for it."""

    def __init__(self, mute=False):
        self.now = 0.0
        self.speaker = Speaker(mute, clock=lambda: self.now)
        self.speaker.wait()

    def want(self, theme, seconds=CROSS_FADE + 0.1):
        for _ in range(round(seconds / FRAME)):
            self.now += FRAME
            self.speaker.play_music(theme)

    def play(self, name):
        self.now += 0.1
        self.speaker.play(name)

    @property
    def music(self):
        """The volumes of dungeon, fight and boss."""
        return (pygame.mixer.music.get_volume(), *(pygame.mixer.Channel(n).get_volume() for n in (FIGHT, BOSS)))

    @property
    def effects(self):
        channels = (pygame.mixer.Channel(len(THEMES) + voice) for voice in range(VOICES))
        return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory):
    """Tiny files, so that each test can afford a speaker of its own."""
    folder = tmp_path_factory.mktemp("sounds")
    for name in ("step_1", "step_2", "step_3", *"abcdef", "music/fight", "music/boss"):
        ogg.write(folder / f"{name}.ogg", np.zeros(100), 1)
    ogg.write(folder / "music" / "dungeon.ogg", np.zeros(STAND_IN_SECONDS * RATE), 1)
    return folder


@pytest.mark.usefixtures("mixer")
class TestSpeaker:
    @pytest.fixture
    def listener(self, stand_ins, monkeypatch):
        long_silence = bytes(4 * RATE * 10)

        class Named(pygame.mixer.Sound):
            def __init__(self, file):
                super().__init__(buffer=long_silence)
                self.name = Path(os.fsdecode(file)).stem

        monkeypatch.setattr(sound, "sound_folder", lambda: stand_ins)
        monkeypatch.setattr(pygame.mixer, "Sound", Named)
        yield Listener()
        pygame.mixer.stop()
        pygame.mixer.music.stop()

    def test_variants_take_turns(self, listener):
        heard = []
        for _ in range(4):
            pygame.mixer.stop()
            listener.play("step")
            heard += [effect.name for effect in listener.effects]
        assert heard == ["step_1", "step_2", "step_3", "step_1"]

    def test_an_effect_asked_for_many_times_in_a_frame_plays_once(self, listener):
        for _ in range(3):
            listener.speaker.play("step")
        assert len(listener.effects) == 1

    def test_one_effect_too_many_cuts_off_the_oldest_and_never_the_music(self, listener):
        for name in "abcdef":
            listener.play(name)
        assert sorted(effect.name for effect in listener.effects) == list("bcdef")
        assert pygame.mixer.Channel(FIGHT).get_sound().name == "fight"

    def test_an_unknown_effect_is_silent(self, listener):
        listener.play("kazoo")
        assert not listener.effects

    def test_themes_cross_fade_at_even_power_and_none_fades_out(self, listener):
        assert listener.music == (0, 0, 0)
        listener.want("dungeon")
        assert listener.music == (1, 0, 0)
        listener.want("fight", CROSS_FADE / 2)
        assert listener.music == pytest.approx((0.7, 0.7, 0), abs=0.02)
        listener.want("boss")
        assert listener.music == (0, 0, 1)
        listener.want(None)
        assert listener.music == (0, 0, 0)

    def test_a_stalled_frame_does_not_skip_the_fade(self, listener):
        listener.now += 5
        listener.speaker.play_music("boss")
        assert 0 < listener.music[BOSS] < 0.25

    def test_the_dungeon_theme_waits_out_a_fight_and_does_not_restart(self, listener, monkeypatch):
        starts, play = [], pygame.mixer.music.play
        monkeypatch.setattr(pygame.mixer.music, "play", lambda **how: (starts.append(how["start"]), play(**how)))
        for _ in range(3):
            listener.want("dungeon", 2)
            assert pygame.mixer.music.get_busy()
            listener.want("fight", 7)
            assert not pygame.mixer.music.get_busy()
        heard = 2 + CROSS_FADE
        assert starts == pytest.approx([0, heard, 2 * heard - STAND_IN_SECONDS], abs=4 * FRAME)

    def test_volumes_are_separate_and_kept_in_range(self, listener):
        listener.want("fight")
        listener.play("a")
        for asked, expected in (((0.5, 0.25), (0.5, 0.25)), ((7, -1), (1, 0))):
            listener.speaker.set_volumes(*asked)
            assert (listener.effects[0].get_volume(), listener.music[FIGHT]) == expected

    def test_muting_silences_both_at_once_and_keeps_the_volumes(self, listener):
        listener.speaker.set_volumes(0.5, 0.25)
        listener.want("fight")
        listener.play("a")
        listener.speaker.toggle()
        assert listener.music == (0, 0, 0)
        listener.play("b")
        listener.want("dungeon")
        assert (listener.music, [effect.get_volume() for effect in listener.effects]) == ((0, 0, 0), [0])
        listener.speaker.toggle()
        assert (listener.music, listener.effects[0].get_volume()) == ((0.25, 0, 0), 0.5)


@pytest.mark.slow
def test_no_mixer_call_hangs_when_an_effect_ends_just_then(tmp_path):
    run = lootlings(cwd=tmp_path, python=("-m", "tests.ui.mixer_race"))
    assert run.returncode == 0, run.stdout + run.stderr
    *calls, at_the_close = run.stdout.split()
    assert {"pygame.mixer_music.play", "pygame.mixer_music.stop", "pygame.mixer.Channel.unpause"} <= set(calls)
    assert at_the_close == "idle"


def test_with_no_device_everything_is_silently_fine(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    listener = Listener()
    listener.speaker.toggle()
    listener.speaker.set_volumes(0.5, 0.5)
    listener.play("step")
    listener.want("dungeon")
    assert listener.speaker.muted
    assert capfd.readouterr() == ("", "")


@pytest.mark.usefixtures("mixer")
class TestShippedFiles:
    @pytest.fixture(scope="class")
    @staticmethod
    def music(mixer):
        return report.decode_music(sound_folder())

    @pytest.fixture(scope="class")
    @staticmethod
    def takes(mixer):
        return report.decode_effects(sound_folder())

    @pytest.fixture(scope="class")
    @staticmethod
    def pieces(music):
        return {theme: measure.figures(wave) for theme, wave in music.items()}

    def test_every_effect_is_there_and_a_speaker_that_starts_muted_can_play_it(self, takes):
        assert {name: len(waves) for name, waves in takes.items()} == {
            e.make.__name__: e.takes for e in effects.EFFECTS
        }
        assert set(takes) == NAMES
        listener = Listener(mute=True)
        listener.speaker.toggle()
        listener.speaker.wait()
        listener.want("boss")
        listener.play("victory")
        assert (listener.music, len(listener.effects)) == ((0, 0, 1), 1)

    def test_effects_are_clean_and_stand_above_the_music(self, takes, pieces):
        loudest_music = max(piece.loudness for piece in pieces.values())
        for name, waves in takes.items():
            for take in map(measure.figures, waves):
                assert take.clipped == 0 and take.peak < -9, name
                assert take.offset < 0.0005 and take.edge < 0.001, name
                assert loudest_music + 4 < take.loudest < -17, name

    @pytest.mark.parametrize(("theme", "shortest"), [("dungeon", 60), ("fight", 30), ("boss", 30)])
    def test_music_is_quiet_and_loops_cleanly(self, music, pieces, theme, shortest):
        piece, written = pieces[theme], PIECES[theme]
        assert piece.seconds > shortest
        assert piece.seconds == pytest.approx(written.steps * written.step_seconds, abs=1 / RATE)
        assert piece.clipped == 0 and piece.peak < -14 and piece.offset < 0.0005
        assert -35 < piece.loudness < -30
        assert measure.seam(music[theme]) < 1.5
        assert measure.seam_dip(music[theme]) < 12

    def test_the_loudest_likely_mix_does_not_clip(self, music, takes):
        assert report.loudest_mix(music, takes) < -1

    def test_the_files_stay_small(self):
        assert sum(file.stat().st_size for file in sound_folder().rglob("*.*")) < 1_700_000


def test_the_meter_reads_the_standard_tone():
    assert measure.integrated_loudness(gain(-23) * sine(1000, 2)) == pytest.approx(-23, abs=0.1)


def test_the_meter_finds_clipping_offsets_clicks_and_gaps():
    flawed = measure.figures(np.clip(sine(100, 0.5) + 0.3, -1, 1))
    assert flawed.clipped > 0 and flawed.offset > 0.1 and flawed.edge > 0.1
    whole = sine(200, 0.5)
    assert measure.seam(whole) < 1.5 < measure.seam(whole[:, :-40])
    assert measure.seam_dip(whole) < 12 < measure.seam_dip(np.pad(whole, ((0, 0), (0, 200))))


@pytest.mark.parametrize(
    "name", ["pizzicato", "upright_bass", "lute", "marimba", "bassoon", "clarinet", "horn", "tuba"]
)
def test_instruments_are_in_tune(name):
    spectrum = np.abs(np.fft.rfft(getattr(instruments, name)(57, 0.4), 2 * RATE))
    assert spectrum[:600].argmax() / 2 == pytest.approx(hertz(57), abs=1)


def test_notation_gives_notes_holds_and_chords():
    player = notation.Player(instruments.lute, 0, lowest="C4")

    def read(line):
        piece = notation.Piece(60, 4, 1, (notation.Section("Dm | A7", ((player, line),)),), -30)
        return [(note.pitch, note.step, note.steps) for note in notation.notes(piece)]

    assert read("Bb3 - . 5 | x . . .") == [(58, 0, 2), (69, 3, 1), (61, 4, 1), (64, 4, 1), (67, 4, 1)]
    with pytest.raises(ValueError, match="needs 4 steps"):
        read("C4 . .")


def test_making_an_effect_again_gives_the_same_bytes(tmp_path):
    made = []
    for _ in range(2):
        name, wave = next(itertools.islice(effects.recordings(), 2, None))
        ogg.write(tmp_path / f"{name}.ogg", wave, 0.5)
        made.append((tmp_path / f"{name}.ogg").read_bytes())
    assert made[0] == made[1]
