/* The picture under the car and the grips. All but the first are painted on a thread. */
#include "editor/document/threads.h"
#include "editor/plan/plan-private.h"
#include "editor/widgets/painting.h"

#define TEXT_PIXELS 10.5

struct PlanMap {
    EditorPlanView *view;
    GskRenderNode *node;
    PlanLayout shown; /* that of the node, but its lap and theme may be gone */
    gboolean is_stale;
    guint timeout; /* that the next painting waits for */
    GThread *thread;
    Doorbell *bell;

    /* The thread's, while there is one. */
    Build *build;
    PlanLayout layout;
    Selection selection;
    int density;
    PlanIcons *icons;
    PangoLayout *text;
    cairo_t *cr;
    gint64 duration;
};

static void copy_font(PangoLayout *text, PangoContext *from)
{
    PangoContext *context = pango_layout_get_context(text);
    pango_cairo_context_set_font_options(context, pango_cairo_context_get_font_options(from));
    pango_context_set_round_glyph_positions(context, pango_context_get_round_glyph_positions(from));
    PangoFontDescription *font =
        pango_font_description_copy(pango_context_get_font_description(from));
    pango_font_description_set_absolute_size(font, TEXT_PIXELS * PANGO_SCALE);
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(text, font);
    pango_font_description_free(font);
}

static void take_subject(PlanMap *map)
{
    EditorDocument *document = editor_panel_document(map->view);
    map->build = build_ref(editor_document_build(document));
    map->layout = editor_plan_view_layout(map->view);
    map->selection = editor_document_selection(document);
    map->density = gtk_widget_get_scale_factor(GTK_WIDGET(map->view));
    copy_font(map->text, gtk_widget_get_pango_context(GTK_WIDGET(map->view)));
    map->is_stale = FALSE;
}

/* Into an image, since a node replays its drawing each time that any part of it is shown. */
static void paint(PlanMap *map)
{
    gint64 start = g_get_monotonic_time();
    const PlanLayout *layout = &map->layout;
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)layout->width * map->density, (int)layout->height * map->density);
    cairo_surface_set_device_scale(image, map->density, map->density);
    cairo_t *cr = map->cr = cairo_create(image);
    cairo_surface_destroy(image);
    plan_draw_road(cr, layout, &map->selection);
    plan_draw_objects(cr, layout, &map->selection, map->icons);
    plan_draw_marks(cr, layout, map->build->track, &map->selection, map->text);
    plan_draw_signs(cr, layout, map->build->track);
    map->duration = g_get_monotonic_time() - start;
}

static void hang_up(PlanMap *map)
{
    plan_draw_proposal(map->view, map->cr, &map->layout);
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(map->cr));
    g_clear_pointer(&map->cr, cairo_destroy);
    g_clear_pointer(&map->build, build_free);
    g_clear_pointer(&map->node, gsk_render_node_unref);
    map->node = image_node_new(image);
    map->shown = map->layout;
}

static gpointer work(gpointer data)
{
    PlanMap *map = data;
    thread_give_way();
    paint(map);
    doorbell_ring(map->bell);
    return NULL;
}

static gboolean start_painting(gpointer data)
{
    PlanMap *map = data;
    map->timeout = 0;
    if (map->is_stale && gtk_widget_get_mapped(GTK_WIDGET(map->view))) {
        take_subject(map);
        map->thread = g_thread_new("plan", work, map);
    }
    return G_SOURCE_REMOVE;
}

/* It rests as long as it worked, or a glide would take a whole processor. */
static void on_painted(gpointer data)
{
    PlanMap *map = data;
    g_thread_join(g_steal_pointer(&map->thread));
    hang_up(map);
    plan_repaint_grips(map->view);
    map->timeout = g_timeout_add((guint)(map->duration / 1000), start_painting, map);
}

PlanMap *plan_map_new(EditorPlanView *view)
{
    /* A font map may be used by only one thread at a time. */
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    PlanMap *map = g_new0(PlanMap, 1);
    map->view = view;
    map->bell = doorbell_new(on_painted, map);
    map->icons = plan_icons_new();
    map->text = pango_layout_new(context);
    g_object_unref(context);
    return map;
}

void plan_map_free(PlanMap *map)
{
    g_clear_handle_id(&map->timeout, g_source_remove);
    g_clear_pointer(&map->thread, g_thread_join);
    doorbell_free(map->bell);
    g_clear_pointer(&map->cr, cairo_destroy);
    g_clear_pointer(&map->build, build_free);
    g_clear_pointer(&map->node, gsk_render_node_unref);
    plan_icons_free(map->icons);
    g_object_unref(map->text);
    g_free(map);
}

void plan_map_outdate(PlanMap *map)
{
    map->is_stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(map->view));
}

PlanLayout plan_map_snapshot(PlanMap *map, GtkSnapshot *snapshot)
{
    if (!map->node) {
        take_subject(map);
        paint(map);
        hang_up(map);
    }
    /* After this frame, so that the game shows an edit first. */
    if (map->is_stale && !map->thread && !map->timeout)
        map->timeout = g_timeout_add(0, start_painting, map);
    gtk_snapshot_append_node(snapshot, map->node);
    EditorDocument *document = editor_panel_document(map->view);
    PlanLayout layout = map->shown;
    layout.lap = editor_document_lap(document);
    layout.theme = editor_document_theme(document);
    return layout;
}
