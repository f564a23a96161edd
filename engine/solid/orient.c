#include "engine/solid/orient.h"

typedef Vector QuarterTurn(Vector position);

static Vector turned(Vector p)
{
    return (Vector){p.z, p.y, -p.x};
}

static Vector tipped(Vector p)
{
    return (Vector){p.x, -p.z, p.y};
}

/* Every point is an average of the cube's corners, so only those need new numbers. */
static void renumber_corners(QuarterTurn *move, guint8 numbers[MIDPOINT_N_POINTS])
{
    SolidPoint cube[MIDPOINT_N_POINTS];
    midpoint_cube_at_rest(cube);
    for (guint i = 0; i < MIDPOINT_N_POINTS; i++)
        numbers[i] = i;
    for (guint from = 0; from < MIDPOINT_N_CORNERS; from++) {
        Vector moved = move((Vector){cube[from].x, cube[from].y, cube[from].z});
        for (guint to = 0; to < MIDPOINT_N_CORNERS; to++)
            if (moved.x == cube[to].x && moved.y == cube[to].y && moved.z == cube[to].z)
                numbers[from] = to;
    }
}

static void move_part(SolidPart *part, QuarterTurn *move, const guint8 *numbers)
{
    Vector a = move(part->low), b = move(part->high);
    part->low = vector_min(a, b);
    part->high = vector_max(a, b);
    for (guint i = 0; i < part->program->len; i++) {
        guint8 *instruction = &part->program->data[i];
        if (*instruction < MIDPOINT_END)
            *instruction = (*instruction & MIDPOINT_OPERATION_MASK) |
                           numbers[*instruction % MIDPOINT_N_POINTS];
    }
    for (guint i = 0; i < part->faces->len; i++) {
        SolidFace *face = &g_array_index(part->faces, SolidFace, i);
        for (guint k = 0; k < face->n_corners; k++)
            face->corners[k] = numbers[face->corners[k]];
    }
}

static void move_model(SolidModel *model, QuarterTurn *move, int quarters)
{
    guint8 numbers[MIDPOINT_N_POINTS];
    renumber_corners(move, numbers);
    for (int left = (quarters % 4 + 4) % 4; left > 0; left--)
        for (guint i = 0; i < model->parts->len; i++)
            move_part(g_ptr_array_index(model->parts, i), move, numbers);
}

void solid_model_turn(SolidModel *model, int quarters)
{
    move_model(model, turned, quarters);
}

void solid_model_tip(SolidModel *model, int quarters)
{
    move_model(model, tipped, quarters);
}
