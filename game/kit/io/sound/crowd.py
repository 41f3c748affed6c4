"""Spectators: one stretch of many voices, replayed faster or slower, and clapping."""

from array import array
from functools import cache
from itertools import accumulate
from random import Random

from game.kit.io.sound.waves import (
    RATE,
    Wave,
    arranged,
    dying,
    faded,
    levelled,
    loudness,
    noise,
    resonated,
    samples_in,
    together,
)

VOWELS = ((730, 1100), (570, 850), (530, 1700), (420, 950))  # the mouth's two resonances, in hertz
VOICE_HERTZ = 110, 290
DIFFERENT_VOICES = 12
SYLLABLE_SECONDS = 0.3
SYLLABLE_GAP = 0.04  # seconds, on average
BABBLE_SECONDS = 4  # enough for the last murmur and the longest cheer
MURMUR_SECONDS = 1.5
CHEER_SECONDS = 1.1, 1.6, 2.4  # for a point, a game and the match
CLAPS_A_SECOND = 45, 60, 75
SHOUT_OVER_CLAPS = 0.6, 1, 1.4  # in loudness
CLAP_HERTZ = 900, 1200, 1500, 1900, 2400


def _syllable(chance: Random) -> Wave:
    """A breathy sawtooth, shaped into a vowel."""
    stride = chance.uniform(*VOICE_HERTZ) / RATE
    breath = noise(SYLLABLE_SECONDS, seed=chance.getrandbits(16))
    throat = [(n * stride) % 1 - 0.5 + 0.7 * air for n, air in enumerate(breath)]
    low, high = chance.choice(VOWELS)
    vowel = together(resonated(throat, low, width=160), resonated(throat, high, width=220))
    return faded(vowel, attack=0.1, release=0.18)


@cache
def _babble() -> "array[float]":
    chance = Random(1)
    syllables = [_syllable(chance) for _ in range(DIFFERENT_VOICES)]
    count = round(BABBLE_SECONDS / SYLLABLE_GAP)
    starts = [(n + chance.random()) * SYLLABLE_GAP for n in range(count)]
    return array("f", arranged((start, chance.choice(syllables)) for start in starts))


def _voices(seconds: float, first_speed: float, last_speed: float) -> Wave:
    """The babble at a changing speed. Faster sounds higher, and so more excited."""
    babble, count = _babble(), samples_in(seconds)
    change = (last_speed - first_speed) / count
    speeds = [first_speed + change * n for n in range(count)]
    wave = []
    for place in accumulate(speeds, initial=samples_in(SYLLABLE_SECONDS)):
        n = int(place)
        sample = babble[n]
        wave.append(sample + (babble[n + 1] - sample) * (place - n))
    return wave


def _applause(seconds: float, claps_a_second: int) -> Wave:
    chance = Random(2)
    claps = [dying(resonated(noise(0.04, seed=hertz), hertz, width=700)) for hertz in CLAP_HERTZ]
    count = round(seconds * claps_a_second)
    starts = [chance.uniform(0, seconds) for _ in range(count)]
    return arranged((start, chance.choice(claps)) for start in starts)


def murmur(step: int) -> Wave:
    """Each step starts elsewhere in the babble, so that two which overlap do not echo."""
    first = samples_in(SYLLABLE_SECONDS * (1 + step))
    voices = _babble()[first : first + samples_in(MURMUR_SECONDS)].tolist()
    return faded(voices, attack=0.4 * MURMUR_SECONDS, release=0.6 * MURMUR_SECONDS)


def cheer(step: int) -> Wave:
    """A point is mostly applause; the voices grow with the occasion."""
    seconds = CHEER_SECONDS[step]
    shout = faded(_voices(0.7 * seconds, 1.25, 1.6), attack=0.12, release=0.4 * seconds)
    clapping = _applause(seconds, CLAPS_A_SECOND[step])
    both = together(levelled(shout, SHOUT_OVER_CLAPS[step] * loudness(clapping)), clapping)
    return faded(both, attack=0.05, release=0.6 * seconds)


def groan() -> Wave:
    return faded(_voices(1, first_speed=1.2, last_speed=0.55), attack=0.12, release=0.6)
