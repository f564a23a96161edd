#!/usr/bin/env python3
"""Paints the shipped PNG files again. It needs Pillow; the build does not run it."""

from pathlib import Path

import city
import horizons
import plants
import stones
import tour
from canvas import Canvas

THEMES = Path(__file__).resolve().parent.parent
FIR = ("001", "011", "021", "031", "142")
SNOW = ("457", "667", "777")


def pictures() -> dict[str, Canvas]:
    return {
        "coast/far": horizons.coast_far(),
        "coast/near": horizons.coast_near(),
        "coast/palm": plants.palm(),
        "coast/oak": plants.broadleaf(plants.LEAF, plants.BARK, 1),
        "coast/cypress": plants.cypress(),
        "coast/bush": plants.bush(plants.LEAF[:6], ("502", "724", "756"), 2),
        "coast/rock": stones.sea_rock(plants.LEAF[2:6]),
        "alpine/far": horizons.alpine_far(),
        "alpine/near": horizons.alpine_near(),
        "alpine/fir": plants.conifer(FIR, SNOW, 3),
        "alpine/larch": plants.conifer(("100", "210", "310", "520", "640", "751", "763"), (), 4),
        "alpine/bush": plants.bush((*FIR[:4], *SNOW, "777"), (), 5),
        "alpine/crag": stones.crag(SNOW),
        "desert/far": horizons.desert_far(),
        "desert/near": horizons.desert_near(),
        "desert/joshua": plants.joshua_tree(),
        "desert/saguaro": plants.saguaro(),
        "desert/agave": plants.agave(),
        "city/far": city.far(),
        "city/near": city.near(),
        "city/plane": city.plane_tree(),
        "city/planter": city.planter(),
        "../art/logo": tour.logo(),
        "../art/loading": tour.loading_screen(),
        "../art/ending": tour.ending(),
    }


if __name__ == "__main__":
    for name, canvas in pictures().items():
        canvas.image.save(THEMES / f"{name}.png", optimize=True)
