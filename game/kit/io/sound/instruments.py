"""Each instrument turns a frequency and a length in seconds into a wave."""

from collections.abc import Callable

from game.kit.io.sound.waves import (
    Wave,
    dying,
    faded,
    glide,
    held,
    noise,
    resonated,
    ring,
    scaled,
    together,
)

Instrument = Callable[[float, float], Wave]

# The strength of each harmonic. The high ones are left out, since they would be harsh.
SQUARE = (0.5, 0.08, 0.17, 0.03, 0.1, 0, 0.06, 0, 0.03)
TRIANGLE = (0.7, 0, -0.08, 0, 0.03)
REED = (0.35, 0.35, 0.3, 0.2, 0.14, 0.08, 0.04)
ROUGHNESS = 1.06  # two tones a semitone apart beat against each other


def _knock(hertz: float, seconds: float, strength: float) -> Wave:
    """A burst of noise around one frequency: the instant at which two things meet."""
    return scaled(dying(resonated(noise(seconds), hertz, width=900)), strength)


def racket(hertz: float, seconds: float) -> Wave:
    """The crack of the strings, a tone that drops onto its note, and the thud of the ball."""
    crack = _knock(1200 + hertz, 0.035, strength=3)
    tone = glide(1.7 * hertz, hertz, seconds, settle=0.006)
    return together(crack, tone, ring(170, 0.06, 0.6))


def ball(hertz: float, seconds: float) -> Wave:
    return together(glide(1.6 * hertz, hertz, seconds, settle=0.015), _knock(700, 0.02, 0.6))


def drum(hertz: float, seconds: float) -> Wave:
    """The overtone carries the beat on speakers too small for the note itself."""
    skin = glide(2 * hertz, hertz, seconds, settle=0.025)
    return together(skin, ring(2.3 * hertz, seconds, 0.5), _knock(500, 0.03, 0.5))


def woodblock(hertz: float, seconds: float) -> Wave:
    overtone = ring(2.6 * hertz, seconds / 2, 0.35)
    return together(ring(hertz, seconds), overtone, _knock(2 * hertz, 0.01, 0.8))


def marimba(hertz: float, seconds: float) -> Wave:
    """A bar is tuned so that its overtone is two octaves up, and dies first."""
    return together(ring(hertz, seconds), ring(4 * hertz, seconds / 3, 0.35))


def bell(hertz: float, seconds: float) -> Wave:
    """Overtones that are no whole multiples of the note make it metal."""
    return together(
        ring(hertz, seconds, 0.7),
        ring(2.76 * hertz, seconds / 2, 0.25),
        ring(5.4 * hertz, seconds / 5, 0.1),
    )


def chip(hertz: float, seconds: float) -> Wave:
    """The square lead of an old arcade machine."""
    return faded(held(hertz, seconds, SQUARE), attack=0.005, release=0.6 * seconds)


def bass(hertz: float, seconds: float) -> Wave:
    return faded(held(hertz, seconds, TRIANGLE), attack=0.008, release=0.6 * seconds)


def buzzer(hertz: float, seconds: float) -> Wave:
    reeds = together(held(hertz, seconds, REED), held(ROUGHNESS * hertz, seconds, REED))
    return faded(reeds, attack=0.01, release=0.5 * seconds)
