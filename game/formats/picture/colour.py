"""A colour picture in grey, without losing the borders between colours of like brightness."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.formats.picture.grey import (
    WHITE,
    above,
    brightest_near,
    darkest_near,
    shifted,
    strokes_only,
    to_grey,
)

_GLANCE_SIDE = 450  # pixels; enough to tell ink from paper
_NEIGHBOURHOOD = 0.015  # of the longer side
_PLAIN_BORDER = 30  # levels, in the red, green or blue
_PLAIN_IN_GREY = 60  # a weaker border would pass for the edge of a shadow
_KEPT_SHARE = 0.55  # of a border's strength; if grey shows less, the border is lost
_BLEED = 3  # pixels by which compression spreads a colour beyond its brightness
_RIPPLE = 24  # pixels from a long border, within which compression ripples the colour
_RIPPLE_SHARE = 0.35  # of that border's strength
_MOST_LOST = 0.25  # of all borders; with more, the lines themselves are lost
_WAYS = (1, 0), (0, 1)


def bright_ink_views(grey: Image.Image, inside: Image.Image) -> list[Image.Image]:
    """The picture and its negative; first, the one whose ink is more likely the bright part."""
    views = grey, ImageOps.invert(grey)
    return sorted(views, key=lambda view: _rare_brightness(view, inside), reverse=True)


def best_grey(picture: Image.Image) -> Image.Image:
    """By brightness, unless that loses much, as with red lines on green. Then by one colour."""
    small = _glance(picture)
    all_borders = _area(lost_borders(small, Image.new("L", small.size)))
    if _area(lost_borders(small, to_grey(small))) <= _MOST_LOST * all_borders:
        return to_grey(picture)
    channel = min("RGB", key=lambda name: _area(lost_borders(small, small.getchannel(name))))
    return picture.getchannel(channel)


def lost_borders(picture: Image.Image, grey: Image.Image, overrun: int = 0) -> Image.Image:
    """How much the colour changes, where the grey hardly does. Borders may be drawn longer."""
    lost = Image.new("L", grey.size)
    for x, y in _WAYS:
        red, green, blue = _change(picture, x, y).split()[:3]
        in_colour = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        reach = _BLEED * x, _BLEED * y
        in_grey = brightest_near(_change(grey, x, y), *reach)
        is_lost = above(ImageChops.subtract(in_colour, in_grey.point(_explained)), 0)
        if not is_lost.getbbox():
            continue
        long = darkest_near(in_colour, _RIPPLE // 2 * y, _RIPPLE // 2 * x)
        strongest = brightest_near(long, _RIPPLE * x, _RIPPLE * y)
        ripples = strongest.point(lambda level: int(_RIPPLE_SHARE * level))
        is_lost = ImageChops.darker(is_lost, above(ImageChops.subtract(in_colour, ripples), 0))
        borders = ImageChops.darker(in_colour, is_lost)
        # The two borders of a thin line are drawn as one.
        borders = darkest_near(brightest_near(borders, *reach), *reach)
        lost = ImageChops.lighter(lost, brightest_near(borders, overrun * y, overrun * x))
    return lost


def _explained(in_grey: int) -> int:
    """The greatest change of colour that is still plain from this change of grey."""
    return WHITE if in_grey >= _PLAIN_IN_GREY else max(_PLAIN_BORDER, int(in_grey / _KEPT_SHARE))


def _change(image: Image.Image, x: int, y: int) -> Image.Image:
    change = ImageChops.difference(shifted(image, -x, -y), shifted(image, x, y))
    return ImageOps.expand(ImageOps.crop(change, 1), 1)  # its own edge is no border


def _area(mask: Image.Image) -> int:
    return sum(mask.histogram()[1:])


def _glance(image: Image.Image) -> Image.Image:
    return image.reduce(max(1, max(image.size) // _GLANCE_SIDE))


def _rare_brightness(view: Image.Image, inside: Image.Image) -> int:
    """Ink is narrow and scarce, so it lies further than paper from the shade around it."""
    # Beyond the picture all is bright, so that its margin is no narrow thing.
    small = _glance(ImageChops.lighter(view, ImageOps.invert(inside)))
    reach = round(_NEIGHBOURHOOD * max(small.size))
    brighter = ImageChops.subtract(small, small.filter(ImageFilter.BoxBlur(2 * reach)))
    well_inside = darkest_near(_glance(inside), 2, 2)
    histogram = ImageChops.darker(brighter, strokes_only(small, reach)).histogram(well_inside)
    return sum(pixels * level**3 for level, pixels in enumerate(histogram))
