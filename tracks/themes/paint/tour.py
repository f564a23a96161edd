"""The logo, loading screen and ending of the shipped game."""

import math
import random

import plants
from canvas import Canvas, Point, Ramp, dither, rgba, shade, toward
from PIL import Image, ImageFilter

WIDTH, HEIGHT, HORIZON = 256, 192, 128
CHROME = ("137", "257", "467", "677", "777", "202", "512", "730", "750", "772")
SUNSET = ("002", "102", "203", "303", "413", "523", "633", "742", "752")
NIGHT = ("000", "000", "001", "002", "102", "103", "203")
GOLD = ("310", "530", "750", "776", "772", "760", "750", "640", "530", "420")

# Each letter's strokes, as pairs of digits on a grid 6 wide and 8 high.
STROKES = {
    "S": ("60 10 01 03 14 54 65 67 58 08",),
    "U": ("00 07 18 58 67 60",),
    "N": ("08 00 68 60",),
    "D": ("00 40 62 66 48 08 00 40",),
    "O": ("10 50 61 67 58 18 07 01 10 50",),
    "W": ("00 08 34 68 60",),
    "T": ("00 60", "30 38"),
    "R": ("08 00 50 61 63 54 04", "34 68"),
}


def lettering(text: str, across: float, down: float, pen: int, ramp: Ramp) -> Image.Image:
    """Slanted capitals, shaded from top to foot, with a dark outline."""
    pitch, height = 6 * across + pen + 3, round(8 * down) + pen + 4
    canvas = Canvas(round(len(text) * pitch + height / 4) + 4, height)
    margin = 2 + pen // 2
    for place, letter in enumerate(text):
        for stroke in STROKES[letter]:
            points = [
                (round(margin + place * pitch + int(x) * across), round(margin + int(y) * down))
                for x, y in map(tuple, stroke.split())
            ]
            canvas.line(points, pen, "777")
            for x, y in points:
                canvas.oval(x, y, pen // 2, pen // 2, "777")
    slant = (1, 0.25, -height / 4, 0, 1, 0)
    mask = canvas.image.transform(canvas.image.size, Image.Transform.AFFINE, slant).getchannel("A")
    for y in range(height):
        canvas.block(0, y, canvas.width, 1, shade(ramp, (y - 2) / (height - 4)))
    word = Image.new("RGBA", mask.size)
    word.paste(rgba("001"), mask=mask.filter(ImageFilter.MaxFilter(5)))
    word.paste(canvas.image, mask=mask)
    return word


def logo() -> Canvas:
    canvas = Canvas(WIDTH, 57)
    for row, colour in enumerate(("772", "750", "730", "713")):
        canvas.block(18 + 8 * row, 39 + 4 * row, 220 - 16 * row, 2, colour)
    for word, top in (
        (lettering("SUNDOWN", 3.8, 3, 7, CHROME), 0),
        (lettering("TOUR", 2.8, 1.7, 3, ("777", "777", "757", "736")), 36),
    ):
        canvas.image.alpha_composite(word, ((WIDTH - word.width) // 2, top))
    return canvas


def landscape(sky: Ramp) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    for y in range(HORIZON):
        for x in range(WIDTH):
            canvas.dot(x, y, shade(sky, y / HORIZON + dither(x, y) / len(sky) / 2))
    return canvas


def add_road(canvas: Canvas, sea: Ramp) -> None:
    """A causeway to the horizon, between two headlands."""
    for side in (-1, 1):
        for away in range(56, 129):
            rise = (away - 56) * 0.26 + 3 * math.sin(away / 7 + side) + math.sin(away / 2.3)
            canvas.block(128 + side * away - (side > 0), HORIZON - round(rise), 1, 40, sea[0])
    for y in range(HORIZON, HEIGHT):
        near = y - HORIZON + 1
        stripe = int(220 / (near + 5)) % 2
        canvas.block(0, y, WIDTH, 1, sea[1 + stripe])
        half = round(near * 1.7)
        canvas.block(128 - half, y, 2 * half, 1, "601" if stripe else "655")
        half = round(near * 1.5)
        canvas.block(128 - half, y, 2 * half, 1, "111")
        for side in (-1, 1) if stripe else ():
            canvas.block(128 + round(side * near / 2), y, 1 + near // 24, 1, "752")


def add_palms(canvas: Canvas) -> None:
    palm = plants.palm().image.getchannel("A")
    for height, away, foot in ((30, 40, 141), (62, 72, 156), (124, 118, 186)):
        mask = palm.resize((palm.width * height // palm.height, height))
        mask = mask.point([0] * 112 + [255] * 144)
        for side in (1, -1):
            corner = (128 + side * away - mask.width // 2, foot - height)
            canvas.image.paste(rgba("000"), corner, mask)
            mask = mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def mirrored(half: list[Point]) -> list[Point]:
    """An outline from its right half, given from the picture's middle."""
    return [(127 + x, y) for x, y in half] + [(128 - x, y) for x, y in reversed(half)]


def add_car(canvas: Canvas) -> None:
    canvas.polygon(mirrored([(28, 164), (28, 175), (19, 175), (19, 173)]), "000")
    canvas.polygon(mirrored([(14, 143), (20, 153)]), "500")
    canvas.polygon(mirrored([(12, 145), (16, 152)]), "742")
    canvas.polygon(mirrored([(22, 153), (29, 158), (29, 169), (26, 171)]), "400")
    canvas.polygon(mirrored([(22, 153), (27, 156)]), "721")
    canvas.polygon(mirrored([(26, 159), (26, 164)]), "100")
    for side in (-1, 1):
        canvas.oval(127.5 + 7 * side, 150, 2.5, 3, "100")
        canvas.block(122 + 19 * side, 160, 12, 3, "710")
        canvas.block(126 + 23 * side, 160, 4, 3, "761")
    canvas.block(122, 166, 12, 3, "665")


def loading_screen() -> Canvas:
    canvas = landscape(SUNSET)
    for y in range(HORIZON - 54, HORIZON):
        down = y - (HORIZON - 54)
        half = round(math.sqrt(44**2 - (44 - down) ** 2))
        if down % 7 >= (down - 14) // 11:
            canvas.block(128 - half, y, 2 * half, 1, shade(("775", "773", "771", "760"), down / 54))
    add_road(canvas, ("202", "213", "313"))
    add_palms(canvas)
    add_car(canvas)
    canvas.image.alpha_composite(logo().image, (0, 6))
    return canvas


def add_firework(canvas: Canvas, centre: Point, radius: int, ramp: Ramp) -> None:
    for ray in range(20):
        for step in range(radius // 3, radius - ray % 2 * radius // 4):
            x, y = toward(centre, ray * math.pi / 10, step)
            canvas.dot(round(x), round(y + step * step / 130), shade(ramp, step / radius))


def add_cup(canvas: Canvas) -> None:
    for side in (-1, 1):
        handle = [toward((128 + side * 30, 74), turn * math.pi / 8, 15) for turn in range(17)]
        canvas.line(handle, 4, "640")
    for y in range(52, 146):
        bowl = 33 * math.sqrt(max(0, 1 - ((y - 52) / 60) ** 2)) + 2 * (y < 56)
        stem = 4 + 4 * (abs(y - 119) < 3) + max(0, y - 128) ** 2 / 17
        half = round(max(bowl, stem))
        for x in range(-half, half):
            canvas.dot(128 + x, y, shade(GOLD, (x + half) / half / 2 + dither(x, y) / 12))
    canvas.block(93, 56, 70, 1, "420")
    for square in range(16 * 5):
        across, down = square % 16, square // 16
        canvas.block(88 + 5 * across, 146 + 5 * down, 5, 5, "777" if (across + down) % 2 else "000")


def ending() -> Canvas:
    canvas = landscape(NIGHT)
    chance = random.Random(1)
    for _ in range(70):
        canvas.dot(chance.randrange(WIDTH), chance.randrange(100), chance.choice(("335", "667")))
    add_firework(canvas, (50, 34), 28, ("302", "613", "735", "777"))
    add_firework(canvas, (204, 30), 25, ("023", "146", "367", "777"))
    add_firework(canvas, (134, 20), 17, ("320", "640", "772", "777"))
    add_road(canvas, ("001", "002", "012"))
    add_palms(canvas)
    add_cup(canvas)
    return canvas
