"""Outcrops, built from the back as heaps of split blocks."""

import random

from canvas import Canvas, Noise, Ramp, dither, shade

Block = tuple[int, int, int]
"""The middle of a block, the row of its top, and half its width. It reaches down to the ground."""

FACET_SIZE = 13


def paint_block(canvas: Canvas, block: Block, stone: Ramp, cap: Ramp, seed: int) -> None:
    middle, top, half_width = block
    chance = random.Random(seed)
    rough = Noise(seed, 5)
    height = canvas.height - top
    facets = [
        (
            middle + chance.uniform(-half_width, half_width),
            top + chance.uniform(0, height),
            chance.uniform(-0.17, 0.17),
        )
        for _ in range(3 + 2 * half_width * height // FACET_SIZE**2)
    ]
    peak = middle + chance.uniform(-0.4, 0.2) * half_width
    for x in range(canvas.width):
        brow = top + 0.45 * abs(x - peak) + 1.5 * rough(x)
        for y in range(max(0, round(brow)), canvas.height):
            reach = half_width * (0.62 + 0.38 * ((y - top) / height) ** 0.6) + 2 * rough(middle, y)
            across = (x - middle) / reach
            if abs(across) > 1:
                continue
            # Facets are taller than wide, and a crack runs where two of them meet.
            nearest, second = sorted(
                (abs(x - fx) + 0.55 * abs(y - fy), tilt) for fx, fy, tilt in facets
            )[:2]
            is_sunny = x < peak + 0.15 * (y - top) + 3 * rough(peak, y)
            light = (0.7 if is_sunny else 0.36) - 0.1 * across + nearest[1]
            light -= 0.2 * (y - top) / height + (0.25 if second[0] - nearest[0] < 1.2 else 0)
            if y - brow < 7 + 5 * rough(x, 40) - 3 * abs(across):
                canvas.dot(x, y, shade(cap, (0.85 if is_sunny else 0.35) + 0.3 * rough(x, y)))
            else:
                canvas.dot(x, y, shade(stone, light + 0.08 * dither(x, y)))


def outcrop(width: int, height: int, blocks: list[Block], stone: Ramp, cap: Ramp) -> Canvas:
    canvas = Canvas(width, height)
    for seed, block in enumerate(blocks):
        paint_block(canvas, block, stone, cap, seed)
    return canvas


def sea_rock(turf: Ramp) -> Canvas:
    blocks = [(78, 2, 38), (42, 24, 32), (104, 44, 21), (20, 60, 18), (66, 62, 22)]
    return outcrop(128, 88, blocks, ("100", "211", "321", "432", "543", "654", "775"), turf)


def crag(snow: Ramp) -> Canvas:
    blocks = [(72, 2, 36), (42, 36, 28), (90, 62, 20), (22, 84, 19), (58, 96, 24)]
    return outcrop(112, 128, blocks, ("001", "112", "223", "223", "334", "445", "556"), snow)
