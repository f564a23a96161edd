/* The scenery on the plan, as icons. */
#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-paint.h"
#include "editor/widgets/pictures.h"

#include <math.h>

#define CROWDED 0.4  /* of an icon; one that is nearer to another would only smear it */
#define RING_WIDTH 6 /* pixels, of which the inner half is hidden */

typedef struct {
    PlanLook look;
    cairo_surface_t *surface;
} Icon;

struct PlanIcons {
    GHashTable *by_kind;
    Theme *theme;
    double size, density;
};

static void free_icon(gpointer icon)
{
    cairo_surface_destroy(((Icon *)icon)->surface);
    g_free(icon);
}

PlanIcons *plan_icons_new(void)
{
    PlanIcons *icons = g_new0(PlanIcons, 1);
    icons->by_kind = g_hash_table_new_full(NULL, NULL, NULL, free_icon);
    return icons;
}

void plan_icons_free(PlanIcons *icons)
{
    g_hash_table_unref(icons->by_kind);
    g_clear_pointer(&icons->theme, theme_unref);
    g_free(icons);
}

/* With its corner at the origin. A kind that the theme lacks is a crossed box. */
static void draw_picture(cairo_t *cr, Theme *theme, const char *kind, PlanLook look)
{
    if (look.known) {
        cairo_surface_t *picture = kind_surface_new(theme_plain(theme), kind);
        double shrink = look.size / cairo_image_surface_get_width(picture);
        cairo_scale(cr, shrink, shrink);
        cairo_set_source_surface(cr, picture, 0, 0);
        cairo_surface_destroy(picture);
        cairo_paint(cr);
        return;
    }
    double side = look.size - 4;
    cairo_rectangle(cr, 2, 2, side, side);
    cairo_rel_line_to(cr, side, side);
    cairo_rel_move_to(cr, -side, 0);
    cairo_rel_line_to(cr, side, -side);
    stroke(cr, PLAN_GREY, 1, 1.2);
}

/* Takes the picture. Without an outline, a pale lamp post is lost on pale ground. */
static void paint_with_outline(cairo_t *cr, cairo_pattern_t *picture)
{
    static const PlanPoint steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    use_colour(cr, PLAN_NIGHT, 0.3);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        cairo_save(cr);
        cairo_translate(cr, steps[i].x, steps[i].y);
        cairo_mask(cr, picture);
        cairo_restore(cr);
    }
    cairo_set_source(cr, picture);
    cairo_paint(cr);
    cairo_pattern_destroy(picture);
}

static const Icon *find_icon(PlanIcons *icons, cairo_t *target, const PlanLayout *layout,
                             const char *kind)
{
    Icon *icon = g_hash_table_lookup(icons->by_kind, kind);
    if (icon)
        return icon;
    icon = g_new(Icon, 1);
    icon->look = plan_look(layout, kind);
    icon->surface = cairo_surface_create_similar(
        cairo_get_target(target), CAIRO_CONTENT_COLOR_ALPHA, icon->look.size, icon->look.size);
    cairo_t *cr = cairo_create(icon->surface);
    cairo_push_group(cr);
    draw_picture(cr, layout->theme, kind, icon->look);
    paint_with_outline(cr, cairo_pop_group(cr));
    cairo_destroy(cr);
    g_hash_table_insert(icons->by_kind, (gpointer)kind, icon);
    return icon;
}

static void forget_stale_icons(PlanIcons *icons, cairo_t *cr, const PlanLayout *layout)
{
    double density;
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, NULL);
    if (icons->theme == layout->theme && icons->size == layout->icon_size &&
        icons->density == density)
        return;
    g_hash_table_remove_all(icons->by_kind);
    g_clear_pointer(&icons->theme, theme_unref);
    *icons = (PlanIcons){icons->by_kind, theme_ref(layout->theme), layout->icon_size, density};
}

static void trace_ring(cairo_t *cr, PlanPoint centre, double size)
{
    trace_disc(cr, centre, size / 2 + 1);
}

/* Rings that overlap share one outline. */
static void paint_rings(cairo_t *cr)
{
    double left, top, right, bottom;
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_path_t *rings = cairo_copy_path(cr);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, floor(left) - RING_WIDTH, floor(top) - RING_WIDTH,
                    ceil(right - left) + 2 * RING_WIDTH, ceil(bottom - top) + 2 * RING_WIDTH);
    cairo_clip(cr);
    cairo_push_group(cr);
    cairo_append_path(cr, rings);
    use_colour(cr, PLAN_NIGHT, 0.45);
    cairo_set_line_width(cr, RING_WIDTH);
    cairo_stroke_preserve(cr);
    use_colour(cr, PLAN_HIGHLIGHT, 1);
    cairo_set_line_width(cr, RING_WIDTH - 2);
    cairo_stroke_preserve(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    fill(cr, PLAN_HIGHLIGHT, 0.3);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_path_destroy(rings);
}

/* Squares of the view, each with room for one icon on the road and one beside it. */
typedef struct {
    double size;
    int columns, rows;
    guint8 *is_taken;
} Crowd;

static gboolean finds_room(const Crowd *crowd, PlanPoint point, gboolean on_road)
{
    int column = CLAMP((int)(point.x / crowd->size), 0, crowd->columns - 1);
    int row = CLAMP((int)(point.y / crowd->size), 0, crowd->rows - 1);
    guint8 *is_taken = &crowd->is_taken[row * crowd->columns + column];
    gboolean was_free = !(*is_taken & 1 << on_road);
    *is_taken |= 1 << on_road;
    return was_free;
}

void plan_draw_objects(cairo_t *cr, const PlanLayout *layout, const Selection *selection,
                       PlanIcons *icons)
{
    forget_stale_icons(icons, cr, layout);
    Crowd crowd = {.size = fmax(CROWDED * layout->icon_size, 3)};
    crowd.columns = (int)(layout->width / crowd.size) + 1;
    crowd.rows = (int)(layout->height / crowd.size) + 1;
    enum {
        UNSELECTED,
        RINGS,
        SELECTED
    };
    for (int pass = UNSELECTED; pass <= SELECTED; pass++) {
        g_autofree guint8 *is_taken = g_malloc0_n(crowd.rows, crowd.columns);
        crowd.is_taken = is_taken;
        for (guint i = 0; i < layout->lap->n_objects; i++) {
            const LapObject *object = &layout->lap->objects[i];
            gboolean selected = selection_has_object(selection, layout->lap, i);
            if (selected == (pass == UNSELECTED))
                continue;
            const Icon *icon = find_icon(icons, cr, layout, object->kind);
            double size = icon->look.size;
            PlanPoint point = plan_place_point(layout, icon->look, object_place_of(object));
            if (!plan_shows(layout, point, size) ||
                (!icon->look.spans_road && !finds_room(&crowd, point, object->on_road)))
                continue;
            if (pass == RINGS) {
                trace_ring(cr, point, size);
                continue;
            }
            cairo_set_source_surface(cr, icon->surface, round(point.x - size / 2),
                                     round(point.y - size / 2));
            cairo_paint(cr);
        }
        if (pass == RINGS && cairo_has_current_point(cr))
            paint_rings(cr);
    }
}

void plan_draw_ghost(cairo_t *cr, const PlanLayout *layout, const char *kind, ObjectPlace place)
{
    PlanLook look = plan_look(layout, kind);
    PlanPoint point = plan_place_point(layout, look, place);
    line_to(cr, plan_point(layout, place.segment, 0));
    line_to(cr, point);
    stroke(cr, PLAN_HIGHLIGHT, 0.8, 1.5);
    trace_ring(cr, point, look.size + 4);
    paint_rings(cr);
    cairo_save(cr);
    cairo_translate(cr, point.x - look.size / 2, point.y - look.size / 2);
    draw_picture(cr, layout->theme, kind, look);
    cairo_restore(cr);
}
