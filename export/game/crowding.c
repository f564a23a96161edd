#include "export/game/crowding.h"

#include "export/game/scenery.h"

#define GOOD_REACH 32
#define SPRITES_BESIDE_RIVALS 80

double kind_crowding(const BakedArt *art, const BakedKind *kind)
{
    double x = kind->spans_road ? 0 : scenery_nearest_x(kind);
    guint sprites = 0;
    for (guint distance = 1; distance <= GOOD_REACH; distance++) {
        double scale = VIEW_FOCAL_LENGTH / (VIEW_NEAR + (distance - 0.5) * LAP_SEGMENT_LENGTH);
        BakedStep step = kind->steps[directory_step(scale)];
        const BakedImage *image = &art->images[step.image];
        int size = BAKED_CELL_SIZE << step.magnify;
        for (int i = 0; i < image->columns * image->rows; i++) {
            double left = x * scale + size * (i % image->columns - image->columns / 2.0);
            sprites += image->cells[i] != BAKED_NO_CELL && left < 128 && left + size > -128;
        }
    }
    return (double)MAX(sprites, 1) / SPRITES_BESIDE_RIVALS;
}
