"""The bands of the panoramas. A far band ends, and its near band begins, in one even colour."""

import math
import random
from collections.abc import Sequence

from canvas import BAND_WIDTH, Canvas, Noise, Ramp, dither, shade

Peak = tuple[int, int, float]
"""Its column, the row of its summit, and the rows that it falls a column."""


def wrapped(distance: float) -> float:
    return (distance + BAND_WIDTH / 2) % BAND_WIDTH - BAND_WIDTH / 2


def fade(canvas: Canvas, top: int, bottom: int, colour: str) -> None:
    """Dithers from what is there at `top` to `colour` alone at `bottom`, and on down."""
    for y in range(top, canvas.height):
        for x in range(canvas.width):
            if (y - top + 1) / (bottom - top + 1) - 0.5 > dither(x, y):
                canvas.dot(x, y, colour)


def cumulus(canvas: Canvas, x: int, base: int, width: int, height: int, ramp: Ramp) -> None:
    chance = random.Random(x)
    puffs = []
    for _ in range(width * height // 22):
        across = chance.uniform(-1, 1)
        rise = chance.random() ** 0.7 * height * (1 - abs(across)) ** 0.9
        radius = chance.uniform(2.5, 3.5 + height / 6) * (1 - 0.45 * abs(across))
        puffs.append((base - max(0, rise - radius), x + across * width / 2, radius))
    for middle, centre, radius in sorted(puffs):
        for row in range(int(middle - radius), min(base, int(middle + radius)) + 1):
            for column in range(int(centre - radius * 1.4), int(centre + radius * 1.4) + 1):
                dx, dy = (column - centre) / radius / 1.3, (row - middle) / radius
                if dx * dx + dy * dy <= 1:
                    light = 0.22 + 0.62 * (base - row) / height - 0.2 * dx - 0.34 * dy
                    light -= 0.3 * (column - x) / width
                    canvas.dot(column, row, shade(ramp, light + 0.12 * dither(column, row)))


def streak(canvas: Canvas, x: int, y: int, length: int, ramp: Ramp) -> None:
    """A long thin cloud, a row for each colour."""
    chance = random.Random(x + y)
    for row, colour in enumerate(ramp):
        span = int(length * math.sin(math.pi * (row + 0.8) / (len(ramp) + 0.4)) ** 2)
        canvas.block(
            x - span // 2 + chance.randint(-length // 7, length // 7), y + row, span, 1, colour
        )


def mountains(canvas: Canvas, peaks: Sequence[Peak], rock: Ramp, cap: Ramp, cap_line: int) -> None:
    """Each peak has a lit and a shaded face, cut by gullies, and is capped above `cap_line`."""
    for seed, (summit, top, slope) in enumerate(peaks):
        broad, fine, gully = Noise(seed + top, 13), Noise(seed + 20, 4), Noise(seed + 40, 5)
        for x in range(BAND_WIDTH):
            dx = wrapped(x - summit)
            rough = min(1, abs(dx) / 7) * slope * (5 * broad(x) + 1.8 * fine(x))
            for y in range(max(0, round(top + abs(dx) * slope + rough)), canvas.height):
                depth = y - top
                side = dx - min(1, depth / 6) * (8 * broad(0, y * 2) + 2 * fine(0, y * 1.5))
                cut = gully(x - math.copysign(0.55, side) * depth / slope, y * 0.35)
                light = 0.5 - math.copysign(0.24, side) + 0.36 * cut + 0.08 * fine(x, y)
                capped = y + 11 * gully(x + 90 - math.copysign(0.5, side) * y, y * 0.6) < cap_line
                canvas.dot(x, y, shade(cap if capped else rock, light + 0.06 * dither(x, y)))


def town(
    canvas: Canvas, left: int, width: int, foot: int, rise: int, walls: Ramp, roof: str
) -> None:
    chance = random.Random(left)
    places = [(chance.random(), chance.random()) for _ in range(width * rise // 16)]
    for up, along in sorted(places, reverse=True):
        x, y = left + int(width * (0.5 + (along - 0.5) * (1 - up * 0.7))), foot - int(up * rise)
        size = chance.randint(3, 5)
        canvas.block(x, y - 2, size, 2, walls[-1])
        canvas.block(x + size - 1, y - 2, 1, 2, walls[0])
        canvas.block(x, y - 3, size, 1, roof)


def forest(canvas: Canvas, row: int, swell: int, size: int, ramp: Ramp) -> None:
    chance, ground = random.Random(row), Noise(row, 40)
    for x in range(BAND_WIDTH):
        top = round(row + swell * ground(x))
        canvas.block(x, top, 1, canvas.height - top, ramp[0])
    for x in chance.sample(range(BAND_WIDTH), 190):
        foot = round(row + swell * ground(x)) + chance.randint(0, 5)
        height = chance.randint(size - 2, size + 1)
        for down in range(height):
            half = (down + down % 2) // 3
            canvas.block(x - half, foot - height + down, half + 1, 1, ramp[-1 - (down > size // 2)])
            canvas.block(x + 1, foot - height + down, half, 1, ramp[0])


def butte(canvas: Canvas, x: int, top: int, half_width: int, cliff: int, ramp: Ramp) -> None:
    """A flat top, a fluted cliff `cliff` rows high, and a slope of scree."""
    flutes, ledges = Noise(x, 2.5), Noise(x + 1, 3)
    for y in range(top, canvas.height):
        scree = max(0, y - top - cliff)
        half = half_width + (y - top) * 0.14 + scree * 1.7 + 0.9 * ledges(0, y)
        for column in range(round(x - half), round(x + half) + 1):
            if y < top + 1 + 1.5 * ledges(column * 0.4, 30):
                continue
            across = (column - x) / half
            light = 0.5 - 0.3 * across + 0.4 * flutes(column, y * 0.12)
            if scree:
                light = 0.55 - 0.36 * across + 0.2 * flutes(x + across * 14) - 0.2 * (y % 3 == 0)
            canvas.dot(column, y, shade(ramp, light + 0.1 * dither(column, y)))


def coast_far() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 48)
    for x, y, length in ((128, 6, 46), (150, 11, 30), (280, 3, 38), (8, 14, 26)):
        streak(canvas, x, y, length, ("677", "777", "567"))
    for x, base, width, height in (
        (62, 46, 124, 42),
        (222, 46, 100, 33),
        (146, 47, 70, 15),
        (300, 47, 70, 19),
    ):
        cumulus(canvas, x, base, width, height, ("457", "557", "667", "777", "777"))
    fade(canvas, 41, 46, "567")
    return canvas


def coast_near() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 24)
    canvas.block(0, 0, BAND_WIDTH, 24, "567")
    mountains(canvas, [(112, 5, 0.3), (20, 4, 0.25), (236, 9, 0.3)], ("346", "446", "456"), (), -99)
    hills = [(62, 2, 0.42), (36, 7, 0.35), (92, 9, 0.33), (204, 10, 0.5)]
    mountains(canvas, hills, ("123", "133", "243", "353", "463"), (), -99)
    town(canvas, 44, 62, 17, 7, ("556", "777"), "632")
    for y, colour in enumerate(("036", "036", "147", "147", "257", "367", "567"), 17):
        canvas.block(0, y, BAND_WIDTH, 1, colour)
    canvas.block(8, 17, 108, 1, "775")
    canvas.block(192, 17, 26, 1, "775")
    chance = random.Random(2)
    for _ in range(60):
        x, y = chance.randrange(BAND_WIDTH), chance.randint(18, 21)
        canvas.block(x, y, chance.randint(2, 5), 1, chance.choice(("367", "367", "777")))
    for x in (150, 171, 272):
        for down in range(6):
            canvas.block(x, 12 + down, 1 + down // 2, 1, "777")
        canvas.block(x - 2, 18, 7, 1, "611")
    return canvas


def alpine_far() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 48)
    behind = [(10, 20, 0.7), (104, 17, 0.8), (170, 22, 0.6), (268, 15, 0.8)]
    mountains(canvas, behind, ("446", "557"), ("447", "557", "667", "777"), 40)
    peaks = [(62, 1, 0.95), (218, 6, 0.85), (138, 16, 0.75), (300, 20, 0.7), (30, 22, 0.8)]
    mountains(canvas, peaks, ("224", "335", "445", "556"), ("346", "457", "667", "777", "777"), 31)
    fade(canvas, 39, 46, "557")
    return canvas


def alpine_near() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 24)
    canvas.block(0, 0, BAND_WIDTH, 24, "557")
    hills = [(30, 2, 0.3), (120, 1, 0.25), (200, 3, 0.3), (270, 2, 0.35)]
    mountains(canvas, hills, ("457", "567", "667", "777"), (), -99)
    forest(canvas, 13, 5, 5, ("235", "345", "346"))
    forest(canvas, 19, 4, 7, ("123", "133", "244"))
    town(canvas, 140, 44, 21, 4, ("211", "532"), "777")
    fade(canvas, 20, 23, "667")
    return canvas


def desert_far() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 48)
    for y in range(14, 48):
        half = round(math.sqrt(max(0, 20**2 - (y - 34) ** 2)))
        for x in range(176 - half, 176 + half):
            canvas.dot(
                x, y, shade(("762", "772", "774", "776"), (48 - y) / 32 + 0.2 * dither(x, y))
            )
    clouds = [(60, 6, 90), (104, 15, 60), (214, 22, 70), (268, 9, 84), (146, 29, 56), (20, 24, 64)]
    for x, y, length in clouds:
        streak(canvas, x, y, length, ("424", "524", "633", "743", "763"))
    peaks = [(40, 32, 0.3), (100, 36, 0.3), (250, 31, 0.35), (296, 35, 0.25)]
    mountains(canvas, peaks, ("524", "534", "634"), (), -99)
    fade(canvas, 41, 46, "743")
    return canvas


def desert_near() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 32)
    canvas.block(0, 0, BAND_WIDTH, 32, "743")
    for x, top, half_width in ((10, 12, 18), (104, 14, 9), (176, 16, 22), (262, 13, 7)):
        butte(canvas, x, top, half_width, 5, ("523", "533", "633"))
    for x, top, half_width, cliff in (
        (56, 2, 14, 14),
        (79, 5, 1, 14),
        (140, 9, 4, 11),
        (222, 4, 8, 13),
        (237, 8, 1, 12),
        (296, 10, 13, 9),
    ):
        butte(canvas, x, top, half_width, cliff, ("202", "312", "411", "521", "631"))
    fade(canvas, 26, 31, "753")
    return canvas
