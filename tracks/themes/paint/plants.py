"""Trees and bushes, at about three times the size of their largest sprites, lit from the left."""

import math
import random
from collections.abc import Sequence

from canvas import Canvas, Point, Ramp, curve, shade, toward

LEAF = ("011", "021", "031", "141", "251", "461", "672")
BARK = ("100", "210", "321", "532")
Clump = tuple[float, float, float]


def limb(canvas: Canvas, path: Sequence[Point], radii: tuple[float, float], ramp: Ramp) -> None:
    """A tapering round stem: each lighter colour is a thinner stroke, further left."""
    for level, colour in enumerate(ramp):
        inset = level / len(ramp)
        for i, (x, y) in enumerate(path):
            radius = radii[0] + (radii[1] - radii[0]) * i / len(path)
            thickness = radius * (1 - inset)
            canvas.oval(x - radius * inset * 0.6, y, thickness, thickness, colour)


def foliage(canvas: Canvas, clumps: Sequence[Clump], ramp: Ramp, leaf: float, seed: int) -> None:
    """Balls of leaves, back to front. Each is lit as a ball, and as part of the whole crown."""
    chance = random.Random(seed)
    for x, y, radius in clumps:
        canvas.oval(x, y + 2, radius * 0.92, radius * 0.76, ramp[0])
        crown = 0.3 * (0.45 - y / canvas.height) + 0.2 * (0.5 - x / canvas.width)
        leaves = []
        for _ in range(int(5 * (radius / leaf) ** 2)):
            angle, reach = chance.uniform(0, math.tau), math.sqrt(chance.random())
            dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
            light = 0.47 - 0.2 * dx - 0.38 * dy + crown + chance.uniform(-0.15, 0.15)
            leaves.append((chance.random() + light, dx, dy, light))
        for _, dx, dy, light in sorted(leaves):
            place = (x + dx * radius, y + dy * radius * 0.8)
            canvas.oval(place[0] + 1, place[1] + 2, leaf, leaf * 0.6, shade(ramp, light - 0.2))
            canvas.oval(*place, leaf * 0.9, leaf * 0.55, shade(ramp, light))


def broadleaf(ramp: Ramp, bark: Ramp, seed: int) -> Canvas:
    canvas = Canvas(240, 240)
    foliage(canvas, [(90, 140, 34), (152, 142, 34), (120, 100, 50)], ramp[:3], 5, seed)
    for pull, tip in (((116, 170), (60, 132)), ((122, 168), (184, 130)), ((124, 170), (116, 110))):
        limb(canvas, curve((120, 214), pull, tip, 60), (11, 4), bark)
    limb(canvas, curve((120, 246), (121, 225), (119, 190), 40), (17, 10), bark)
    clumps = [(120, 34, 32), (80, 52, 31), (162, 54, 32), (48, 90, 32), (194, 94, 31)]
    clumps += [(122, 72, 33), (34, 128, 26), (206, 130, 26), (160, 104, 32), (84, 102, 32)]
    clumps += [(62, 146, 21), (176, 146, 22), (124, 126, 21)]
    foliage(canvas, clumps, ramp, 4.6, seed)
    return canvas


def bush(ramp: Ramp, blossom: Ramp, seed: int) -> Canvas:
    canvas = Canvas(192, 96)
    clumps = [(84, 34, 34), (128, 42, 30), (44, 56, 30), (160, 72, 27), (28, 82, 23)]
    clumps += [(116, 76, 31), (70, 78, 29)]
    foliage(canvas, clumps, ramp, 4.2, seed)
    chance = random.Random(seed)
    for x, y, radius in clumps * 6 if blossom else []:
        place = toward((x, y - 3), chance.uniform(0, math.tau), radius * chance.uniform(0.2, 0.8))
        for level, colour in enumerate(blossom):
            canvas.oval(place[0] - level, place[1] - level, 5 - 1.4 * level, 4 - level, colour)
    return canvas


def frond(canvas: Canvas, spine: Sequence[Point], reach: float, light: float) -> None:
    for side, tone in ((1, light - 0.3), (-1, light)):
        for i in range(2, len(spine) - 1):
            (x, y), (next_x, next_y) = spine[i], spine[i + 1]
            heading = math.atan2(next_y - y, next_x - x)
            leaflet = heading + side * math.copysign(0.85, next_x - x)
            hanging = math.atan2(math.sin(leaflet) + 0.55, math.cos(leaflet))
            length = reach * math.sin(math.pi * (0.15 + 0.72 * i / len(spine)))
            colour = shade(LEAF, tone + 0.14 * (i % 2))
            canvas.blade((x, y), hanging, length * (1 if side > 0 else 0.7), 7, colour)
    canvas.line(spine, 3, shade(LEAF, light + 0.25))


def palm() -> Canvas:
    canvas = Canvas(240, 336)
    crown = (116, 64)
    trunk = curve((118, 338), (142, 190), crown, 30)
    for i, (start, end) in enumerate(zip(trunk, trunk[1:])):
        radius = 10.5 - i * 0.14
        rings = ("210", "321", "532", "653") if i % 2 else ("100", "210", "321", "532")
        limb(canvas, curve(start, start, end, 8), (radius, radius), rings)
    fronds = [
        ((84, 62), (72, 138), 0.22),
        ((156, 64), (166, 138), 0.16),
        ((104, 4), (62, 6), 0.5),
        ((132, 0), (176, 8), 0.45),
        ((44, 42), (20, 120), 0.42),
        ((196, 42), (218, 120), 0.34),
        ((178, 0), (236, 62), 0.58),
        ((56, -2), (3, 60), 0.7),
        ((150, 34), (188, 92), 0.62),
        ((78, 32), (46, 90), 0.74),
    ]
    for pull, tip, light in fronds:
        frond(canvas, curve(crown, pull, tip, 17), 27, light)
    for x, y in ((108, 76), (125, 77), (116, 84)):
        limb(canvas, [(x, y)], (7, 7), BARK)
    return canvas


def cypress() -> Canvas:
    canvas = Canvas(96, 288)
    limb(canvas, curve((48, 290), (48, 270), (48, 250), 20), (7, 6), BARK)
    chance = random.Random(4)
    for y in range(262, 10, -5):
        radius = 38 * math.sin(math.pi * (y / 300) ** 1.35) ** 0.8
        for _ in range(int(radius)):
            across = chance.uniform(-1, 1)
            colour = shade(LEAF[:6], 0.44 - 0.42 * across + chance.uniform(-0.2, 0.2))
            root = (48 + across * radius, y + chance.uniform(6, 14))
            canvas.blade(root, -math.pi / 2 + across * 0.2, 22, 9, colour)
    return canvas


def conifer(needles: Ramp, snow: Ramp, seed: int) -> Canvas:
    """Tiers of drooping boughs from the ground up, with snow on them if `snow` has colours."""
    canvas = Canvas(192, 336)
    limb(canvas, curve((96, 340), (96, 300), (96, 200), 40), (11, 7), BARK)
    chance = random.Random(seed)
    for y in (258, 222, 186, 152, 120, 90, 62, 38, 18, 2):
        spread = 10 + y * 0.305
        drop = 22 + y * 0.09
        canvas.polygon(
            [(96, y), (96 - spread * 0.8, y + drop), (96 + spread * 0.8, y + drop)], needles[0]
        )
        for across in (1, -1, 0.66, -0.7, 0.3, -0.36, -0.02):
            tip = (
                96 + across * spread,
                y + drop * (1.25 - 0.3 * abs(across)) + chance.uniform(-4, 4),
            )
            bough = curve((96, y), (96 + across * spread * 0.4, tip[1] - drop * 0.2), tip, 9)
            light = 0.5 - 0.36 * across
            for i, root in enumerate(bough):
                for fan in (-0.6, 0, 0.6):
                    colour = shade(needles, light - 0.12 + i * 0.03 + chance.uniform(-0.15, 0.15))
                    canvas.blade(root, math.pi / 2 - across * 0.6 + fan, 10 + y * 0.04, 8, colour)
            for i, (x, top) in enumerate(bough[5:] if snow and chance.random() < 0.8 else []):
                size = (1.6 + y * 0.013) * math.sin(0.7 + i * 0.42) + chance.uniform(0, 1)
                canvas.oval(x + 1, top, size * 1.3, size * 0.8, shade(snow, light - 0.25))
                canvas.oval(x - 1, top - 2, size * 1.2, size * 0.65, shade(snow, light + 0.25))
    return canvas


def saguaro() -> Canvas:
    canvas = Canvas(144, 288)
    flesh = ("011", "121", "231", "341", "562")
    stems = [
        (
            curve((70, 186), (18, 192), (20, 146), 40) + curve((20, 146), (20, 120), (20, 92), 40),
            14,
        ),
        (
            curve((74, 146), (126, 152), (124, 108), 40)
            + curve((124, 108), (124, 80), (124, 54), 40),
            13,
        ),
        (curve((72, 296), (72, 150), (72, 20), 160), 18),
    ]
    for path, radius in stems:
        limb(canvas, path, (radius, radius - 1), flesh)
        for rib, colour in ((-0.15, flesh[1]), (0.4, flesh[0])):
            canvas.line([(x + rib * radius, y) for x, y in path[20:]], 2, colour)
    return canvas


def rosette(canvas: Canvas, centre: Point, length: float, spread: float, ramp: Ramp) -> None:
    """Stiff leaves fanned about the vertical, the long ones behind."""
    chance = random.Random(round(centre[0]))
    for layer, count in enumerate((17, 12, 7)):
        for i in range(count):
            lean = spread * (2 * i / (count - 1) - 1) + chance.uniform(-0.08, 0.08)
            size = length * (1 - 0.2 * layer) * chance.uniform(0.85, 1)
            light = 0.2 + 0.2 * layer - 0.2 * math.sin(lean)
            canvas.blade(centre, lean - math.pi / 2, size, 4 + length / 8, shade(ramp, light))
            canvas.blade(
                centre, lean - math.pi / 2 - 0.04, size, length / 14, shade(ramp, light + 0.35)
            )


def agave() -> Canvas:
    canvas = Canvas(192, 100)
    rosette(canvas, (96, 100), 98, 1.4, ("011", "122", "232", "343", "564"))
    return canvas


def joshua_tree() -> Canvas:
    canvas = Canvas(240, 240)
    boughs = [
        ((120, 172), (44, 172), (36, 112)),
        ((120, 160), (200, 164), (204, 100)),
        ((118, 150), (76, 120), (74, 58)),
        ((122, 150), (166, 120), (168, 50)),
        ((120, 160), (128, 90), (118, 34)),
        ((120, 140), (132, 124), (138, 98)),
    ]
    for start, pull, tip in boughs:
        limb(canvas, curve(start, pull, tip, 50), (9, 8), BARK)
    limb(canvas, curve((120, 246), (123, 200), (120, 152), 50), (16, 11), BARK)
    for _, _, tip in boughs:
        rosette(canvas, tip, 35, 2.6, ("011", "121", "231", "341", "562"))
    return canvas
