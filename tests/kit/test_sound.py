"""What can be known of the sounds without hearing them."""

from cmath import exp
from functools import cache
from itertools import pairwise, zip_longest
from math import hypot, sqrt, tau

import pygame
import pytest

from game.kit.io.sound import Cue, Speaker, speaker, synthesise
from game.kit.io.sound.score import TUNES, hertz_of
from game.kit.io.sound.waves import FULL_SCALE, RATE, loudness

made = cache(synthesise)


def strength_at(samples, hertz):
    turn = -1j * tau * hertz / RATE
    return abs(sum(sample * exp(turn * n) for n, sample in enumerate(samples)))


def crossings(samples):
    return sum(before < 0 <= after for before, after in pairwise(samples))


def power(samples):
    return hypot(*samples) / sqrt(len(samples))


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_short_gentle_and_starts_and_ends_in_silence(cue):
    for step in range(cue.steps):
        samples = made(cue, step)
        assert len(samples) < 3 * RATE
        assert max(map(abs, samples)) < FULL_SCALE / 2
        least = 0.01 if cue is Cue.CROWD else 0.04
        assert least < loudness(samples) / FULL_SCALE < 0.13
        assert samples[0] == samples[-1] == 0
        assert max(map(abs, samples[-5:])) < 100


def test_the_end_of_a_match_does_not_clip_with_everything_at_once():
    playing = made(Cue.MATCH_WON, 0), made(Cue.CHEER, 2), made(Cue.CROWD, 7), made(Cue.HIT, 15)
    assert max(abs(sum(moment)) for moment in zip_longest(*playing, fillvalue=0)) < FULL_SCALE


@pytest.mark.parametrize("cue", [Cue.HIT, Cue.NEW])
def test_the_pitch_climbs_at_every_step(cue):
    after_the_knock = slice(RATE // 16, RATE // 7)
    counts = [crossings(made(cue, step)[after_the_knock]) for step in range(cue.steps)]
    assert all(lower < higher for lower, higher in pairwise(counts))


def test_the_pulse_rises():
    assert crossings(made(Cue.PULSE, 0)) < crossings(made(Cue.PULSE, 7))


@pytest.mark.parametrize("cue", [Cue.CROWD, Cue.CHEER])
def test_the_crowd_swells(cue):
    powers = [power(made(cue, step)) for step in range(cue.steps)]
    assert all(softer < louder for softer, louder in pairwise(powers))


def test_overlapping_murmurs_leave_no_hole():
    murmur, gap, window = made(Cue.CROWD, 4), RATE * 3 // 4, RATE // 8
    overlap = [a + b for a, b in zip(murmur[gap:], murmur, strict=False)]
    powers = [power(overlap[n : n + window]) for n in range(0, gap - window, window)]
    assert max(powers) < 1.6 * min(powers)


def test_the_instruments_differ_in_their_overtones():
    def strongest_overtone(cue):
        phrase = TUNES[cue].phrases[0]
        first_note = made(cue, 0)[: int(RATE * phrase.gap)]
        hertz = hertz_of(phrase.notes.split()[0])
        return max((2, 2.76, 3, 4), key=lambda ratio: strength_at(first_note, ratio * hertz))

    cues = Cue.WRONG, Cue.HINT, Cue.BEST, Cue.NEW
    assert [strongest_overtone(cue) for cue in cues] == [2, 2.76, 3, 4]


@pytest.fixture
def loaded(monkeypatch):
    """A speaker whose sounds outlast any test, and are longer with each step."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(speaker, "synthesise", lambda _, step: bytes(2 * RATE * (10 + step)))
    loaded = Speaker()
    loaded.start()
    loaded.finish_loading()
    yield loaded
    pygame.mixer.quit()


def lengths_playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [round(channel.get_sound().get_length()) for channel in channels if channel.get_busy()]


def test_each_cue_stops_climbing_at_its_own_top(loaded):
    for cue in (Cue.HIT, Cue.CHEER, Cue.OUT):
        loaded.play(cue, 1, pitch=99)
    loaded.play(Cue.HIT, volume=0)
    assert lengths_playing() == [25, 12, 10]


def test_the_crowd_never_takes_the_channel_of_the_racket(loaded):
    for _ in range(50):
        loaded.play(Cue.CROWD, 1)
    loaded.play(Cue.HIT, 1, pitch=5)
    assert lengths_playing() == [10] * speaker.MURMUR_CHANNELS + [15]
