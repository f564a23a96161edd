"""The city's skyline and greenery. The colours of lights are used for nothing else: theme.json
names them, and gives what they become at night."""

import random

from canvas import BAND_WIDTH, Canvas, Ramp, curve
from horizons import fade
from plants import BARK, foliage, limb

WARM, COOL, FAINT, STREET, REFLECTED = "567", "467", "457", "764", "356"
BEACON, PINK, CYAN = "711", "725", "177"
SEAM = "335"
GREENERY = ("011", "122", "132", "242", "353", "463")


def block(canvas: Canvas, x: int, top: int, width: int, walls: Ramp, lights: Ramp) -> None:
    """A sunny side and a shaded front, whose windows are dots or ribbons."""
    chance = random.Random(x * 64 + top)
    side = max(2, width // 4)
    canvas.block(x, top, width, canvas.height, walls[1])
    canvas.block(x, top, side, canvas.height, walls[2])
    light, ribbons = chance.choice(lights), chance.random() < 0.35
    for y in range(top + 2, canvas.height, 3 if ribbons else 2):
        share = chance.choice((0.1, 0.35, 0.75))
        for column in range(x + side + 1, x + width - 1, 2):
            colour = light if chance.random() < share else walls[0]
            canvas.block(column, y, 2 if ribbons and column < x + width - 2 else 1, 1, colour)


def spire(canvas: Canvas, x: int, top: int, height: int, colour: str) -> None:
    canvas.block(x, top, 1, height, colour)
    canvas.dot(x, top, BEACON)


def terrace(canvas: Canvas, seed: int, tops: tuple[int, int], walls: Ramp, lights: Ramp) -> None:
    chance, x = random.Random(seed), seed
    while x < seed + BAND_WIDTH - 8:
        width = chance.randint(8, 16)
        block(canvas, x, chance.randint(*tops), width, walls, lights)
        x += width + chance.choice((0, 0, 1, 3))


def far() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 48)
    haze, steel, glass = ("446", "446", "556"), ("224", SEAM, "445"), ("124", "235", "346")
    for x, top, width in ((30, 20, 10), (66, 14, 9), (102, 22, 12), (186, 17, 10), (232, 21, 11)):
        block(canvas, x, top, width, haze, (FAINT,))
    terrace(canvas, 3, (28, 39), haze, (FAINT,))
    for x, top, width, walls, crown in (
        (42, 12, 16, steel, PINK),
        (78, 20, 18, glass, None),
        (116, 26, 13, steel, None),
        (166, 22, 14, glass, CYAN),
        (200, 10, 18, glass, None),
        (219, 25, 12, steel, None),
        (248, 18, 15, steel, CYAN),
        (296, 27, 16, glass, PINK),
    ):
        middle = x + width // 2
        if top < 20:
            spire(canvas, middle, top - 10, 6, walls[1])
            block(canvas, middle - 2, top - 6, 5, walls, (WARM,))
            block(canvas, x + 3, top - 3, width - 6, walls, (WARM,))
        else:
            spire(canvas, x + width - 3, top - 4, 4, walls[1])
        block(canvas, x, top, width, walls, (COOL,) if walls is glass else (WARM,))
        if crown:
            canvas.block(x, top, width, 1, crown)
    spire(canvas, 146, 4, 12, SEAM)
    canvas.block(145, 14, 3, 34, SEAM)
    canvas.block(145, 14, 1, 34, "445")
    for y, (half, colour) in enumerate(((2, SEAM), (4, PINK), (5, SEAM), (5, WARM), (3, SEAM)), 15):
        canvas.block(146 - half, y, 2 * half + 1, 1, colour)
    terrace(canvas, 7, (37, 44), steel, (WARM, WARM, COOL))
    canvas.block(0, 47, BAND_WIDTH, 1, SEAM)
    return canvas


def bridge(canvas: Canvas, left: int, span: int, deck: int) -> None:
    """A suspension bridge with lamps along its cables."""
    for x in range(left - span // 2, left + span + span // 2):
        along = (x - left) % span / span
        y = round(deck - 2 - 11 * (2 * along - 1) ** 2)
        canvas.dot(x, y, STREET if x % 3 == 0 else "522")
    canvas.block(left - span // 2, deck, 2 * span, 2, "522")
    for x in (left, left + span):
        canvas.block(x - 1, deck - 13, 2, 18, "522")
        canvas.block(x - 1, deck - 14, 2, 1, BEACON)


def near() -> Canvas:
    canvas = Canvas(BAND_WIDTH, 24)
    canvas.block(0, 0, BAND_WIDTH, 24, SEAM)
    terrace(canvas, 5, (1, 6), (SEAM, SEAM, "445"), (FAINT, WARM))
    terrace(canvas, 11, (7, 13), ("224", "224", "334"), (WARM, FAINT, FAINT))
    chance = random.Random(4)
    for x in range(6, BAND_WIDTH, 23):
        y, colour = chance.randint(8, 13), chance.choice((PINK, CYAN, BEACON))
        canvas.block(x, y, *chance.choice(((5, 2), (2, 4))), colour)
    for y, colour in enumerate(("112", "234", "235", "345", "345", "446"), 17):
        canvas.block(0, y, BAND_WIDTH, 1, colour)
    fade(canvas, 22, 23, "556")
    for x in range(0, BAND_WIDTH, 8):
        canvas.dot(x, 16, STREET)
        for y in (18, 20):
            canvas.block(x - chance.randint(0, 1), y, chance.randint(1, 3), 1, REFLECTED)
    bridge(canvas, 124, 48, 15)
    return canvas


def plane_tree() -> Canvas:
    """A street tree, pruned high, in a stone surround."""
    canvas = Canvas(170, 240)
    for pull, tip in (((82, 140), (50, 104)), ((88, 140), (122, 100)), ((86, 130), (84, 80))):
        limb(canvas, curve((85, 176), pull, tip, 50), (7, 3), BARK)
    limb(canvas, curve((85, 236), (86, 200), (85, 166), 50), (9, 7), BARK)
    clumps = [(85, 30, 28), (56, 54, 28), (114, 54, 28), (34, 90, 28), (136, 90, 28)]
    clumps += [(85, 72, 32), (52, 120, 24), (118, 120, 24), (86, 108, 24)]
    foliage(canvas, clumps, GREENERY, 4.6, 6)
    canvas.block(55, 226, 60, 14, "334")
    canvas.block(55, 226, 60, 5, "556")
    return canvas


def planter() -> Canvas:
    canvas = Canvas(160, 80)
    foliage(canvas, [(80, 26, 26), (38, 34, 26), (122, 34, 26)], GREENERY, 4.2, 7)
    canvas.block(10, 50, 140, 30, "334")
    canvas.block(10, 50, 24, 30, "445")
    canvas.block(4, 46, 152, 9, "556")
    return canvas
