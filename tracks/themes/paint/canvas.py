"""A picture that is painted only in the Next's colours, and the noise that roughens it."""

import math
import random
from collections.abc import Sequence

from PIL import Image, ImageDraw

Point = tuple[float, float]
Ramp = Sequence[str]
"""Colours from dark to light. A colour is three digits from 0 to 7: red, green and blue."""

BAND_WIDTH = 320


def rgba(colour: str) -> tuple[int, int, int, int]:
    red, green, blue = (v << 5 | v << 2 | v >> 1 for v in map(int, colour))
    return red, green, blue, 255


def shade(ramp: Ramp, light: float) -> str:
    return ramp[max(0, min(len(ramp) - 1, math.floor(light * len(ramp))))]


def dither(x: int, y: int) -> float:
    """A threshold between -0.5 and 0.5 that repeats every two pixels."""
    return ((0, 2), (3, 1))[y % 2][x % 2] / 4 - 0.375


class Noise:
    """Smooth noise from -1 to 1 that wraps with the panorama. `size` is its grain in pixels."""

    def __init__(self, seed: int, size: float) -> None:
        self.columns = round(BAND_WIDTH / size)
        chance = random.Random(seed)
        self.grid = [[chance.uniform(-1, 1) for _ in range(self.columns)] for _ in range(64)]

    def __call__(self, x: float, y: float = 0) -> float:
        x, y = (v * self.columns / BAND_WIDTH for v in (x, y))
        left, top = math.floor(x), math.floor(y)
        return sum(
            self.grid[(top + down) % 64][(left + across) % self.columns]
            * (1 - abs(x - left - across))
            * (1 - abs(y - top - down))
            for down in (0, 1)
            for across in (0, 1)
        )


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height))
        self.draw = ImageDraw.Draw(self.image)

    def dot(self, x: int, y: int, colour: str) -> None:
        """Wraps from side to side, as a band of the panorama does."""
        if 0 <= y < self.height:
            self.image.putpixel((x % self.width, y), rgba(colour))

    def block(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        for down in range(height):
            for across in range(width):
                self.dot(x + across, y + down, colour)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        self.draw.polygon(list(corners), fill=rgba(colour))

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        self.draw.ellipse((x - across, y - down, x + across, y + down), fill=rgba(colour))

    def line(self, points: Sequence[Point], width: int, colour: str) -> None:
        self.draw.line(list(points), fill=rgba(colour), width=width, joint="curve")

    def blade(self, root: Point, angle: float, length: float, width: float, colour: str) -> None:
        """A pointed leaf. Angles are in radians, clockwise from pointing right."""
        belly = toward(root, angle, length * 0.4)
        sides = [toward(belly, angle + turn, width / 2) for turn in (-math.pi / 2, math.pi / 2)]
        self.polygon([root, sides[0], toward(root, angle, length), sides[1]], colour)


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def curve(start: Point, pull: Point, end: Point, steps: int) -> list[Point]:
    """Points along a quadratic Bezier curve."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t * t * end[axis]

    return [(at(i / steps, 0), at(i / steps, 1)) for i in range(steps + 1)]
