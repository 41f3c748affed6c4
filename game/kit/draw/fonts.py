"""Type at any size, with the system's fonts standing in for scripts that ours lacks."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache

import pygame
from pygame.font import Font

from game.kit.draw.theme import Colour
from game.kit.system import font_file

_STAND_INS = (
    "segoeui", "dejavusans", "notosans", "arialunicodems", "notosanscjksc", "notosanscjkjp",
    "microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosans", "nirmalaui",
    "leelawadeeui", "notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai",
    "droidsansfallback", "wenquanyimicrohei", "freesans", "unifont",
)  # fmt: skip
_PROBE_SIZE = 64
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}


class Weight(Enum):
    REGULAR = font_file("Regular")
    MEDIUM = font_file("Semibold")
    BLACK = font_file("Black")


@lru_cache(maxsize=20)
def _open(path: str, pixels: int, script: str = "") -> Font:
    font = Font(path, pixels)
    if script:
        font.set_script(script)
        if script in ("Arab", "Hebr"):
            font.set_direction(pygame.DIRECTION_RTL)
    return font


def _lacks(path: str, text: str) -> int:
    """How many characters would come out as the font's empty box."""
    font = _open(path, _PROBE_SIZE)
    box = font.metrics("\uffff")[0]
    return sum(metrics in (box, None) for metrics in font.metrics(text))


@cache
def _installed_stand_ins() -> list[str]:
    return [path for name in _STAND_INS if (path := pygame.font.match_font(name))]


@lru_cache(maxsize=256)
def _face(text: str, weight: Weight) -> tuple[str, str]:
    if not _lacks(weight.value, text):
        return weight.value, ""
    path = min([weight.value, *_installed_stand_ins()], key=lambda path: _lacks(path, text))
    scripts = {_SCRIPTS.get(unicodedata.name(c, "?").split()[0], "") for c in text if c.isalnum()}
    return path, scripts.pop() if len(scripts) == 1 else ""


def _encodable(text: str) -> str:
    """A folder's name can hold bytes that are no characters at all."""
    return text.encode(errors="replace").decode()


def font_for(text: str, weight: Weight, pixels: int) -> Font:
    plain = max(text, default="") < "\u0180"
    path, script = (weight.value, "") if plain else _face(text, weight)
    return _open(path, max(1, pixels), script)


@lru_cache(maxsize=1024)
def width_of(text: str, weight: Weight, pixels: int) -> int:
    text = _encodable(text)
    return font_for(text, weight, pixels).size(text)[0]


@lru_cache(maxsize=320)
def render(text: str, weight: Weight, pixels: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The picture of a line of text, and the height of its baseline."""
    text = _encodable(text)
    font = font_for(text, weight, pixels)
    return font.render(text, True, colour), font.get_ascent()


@lru_cache(maxsize=12)
def outlined(text: str, pixels: int, colour: Colour, edge: Colour) -> pygame.Surface:
    """Heavy type that reads on any ground."""
    font, thick = font_for(text, Weight.BLACK, pixels), max(2, pixels // 11)
    rim = font.render(text, True, edge)
    picture = pygame.Surface((rim.width + 2 * thick, rim.height + 2 * thick), pygame.SRCALPHA)
    for angle in range(0, 360, 30):
        picture.blit(rim, pygame.Vector2(thick, 0).rotate(angle) + pygame.Vector2(thick + 0.5))
    picture.blit(font.render(text, True, colour), (thick, thick))
    return picture


@lru_cache(maxsize=128)
def wrap(text: str, weight: Weight, pixels: int, width: int) -> tuple[str, ...]:
    """Lines that fit the width. A word too long for a line, such as a path, is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", weight, pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and (full := width_of(line, weight, pixels)) > width:
                fits = max(1, len(line) * width // full)
                while fits > 1 and width_of(line[:fits], weight, pixels) > width:
                    fits -= 1
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return tuple(lines)
