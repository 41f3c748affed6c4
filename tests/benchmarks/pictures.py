"""Reading a picture against only decoding it, and how many generated pictures are read rightly."""

import time
from io import BytesIO
from statistics import median

from PIL import Image

from game.formats.picture.loading import load_picture
from game.formats.picture.tracing import trace
from game.puzzle import Figure, count_rectangles
from tests.formats.clean_pictures import WAYS, clean
from tests.formats.pictures import KINDS, counts, encode, sample

SEEDS = range(1000, 1040)  # not used in tests


def read(data):
    return trace(load_picture(data))


def decode(data):
    Image.open(BytesIO(data)).load()


def seconds(work, data):
    start = time.process_time()
    work(data)
    return time.process_time() - start


def twelve_megapixels(data):
    return encode(Image.open(BytesIO(data)).resize((4000, 3000)), "JPEG", quality=90)


def speed():
    print("\n| picture | read | Pillow's decoding alone | ratio |")
    print("| --- | --- | --- | --- |")
    for name, files in (
        ("1080p screenshot", [sample("screenshot", seed)[1] for seed in SEEDS[:9]]),
        ("12-megapixel photo", [twelve_megapixels(sample("photo", s)[1]) for s in SEEDS[:9]]),
    ):
        pairs = [(seconds(read, data), seconds(decode, data)) for data in files]
        ours, bare = map(median, zip(*pairs, strict=True))
        print(f"| {name} | {ours:.2f} s | {bare:.3f} s | {ours / bare:.0f}x |")


def hit_rates():
    print("\n| kind | pictures | rectangles right | squares too | wrong with no warning |")
    print("| --- | --- | --- | --- | --- |")
    for kind in KINDS:
        right = squares = silent = 0
        for seed in SEEDS:
            figure, data = sample(kind, seed)
            tracing = read(data)
            if not tracing.steps:
                continue  # refused
            found, drawn = counts(tracing.figure), counts(figure)
            right += found[0] == drawn[0]
            squares += found == drawn
            silent += found[0] != drawn[0] and not tracing.warnings
        print(f"| {kind} | {len(SEEDS)} | {right} | {squares} | {silent} |")


def clean_hit_rates():
    print("\n| clean picture | pictures | right | wrong with no warning |")
    print("| --- | --- | --- | --- |")
    for way in WAYS:
        right = silent = 0
        for seed in SEEDS[:10]:
            segments, picture = clean(way, seed)
            tracing = trace(picture)
            is_right = tracing.counts[1] == count_rectangles(Figure(segments))
            right += is_right
            silent += bool(tracing.steps) and not is_right and not tracing.warnings
        print(f"| {way.__name__} | 10 | {right} | {silent} |")


def report(environment, folder):
    speed()
    hit_rates()
    clean_hit_rates()
