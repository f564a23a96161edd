#include "editor/preview/xray-drawing.h"

#include "editor/widgets/phase-colours.h"

#include "editor/preview/xray-words.h"

#include <math.h>

enum {
    GAP = 6,
    ROWS_LANE = 32,
    COPPER_LANE = 30,
    SPRITES_LANE = XRAY_LANES_WIDTH - ROWS_LANE - COPPER_LANE - 4 * GAP,
    COPPER_CELL = 10,
    SWATCH = 8,
    TEXT_HEIGHT = 14,
    BAR_HEIGHT = 10,
    FOOT_LEAST_WIDTH = 512,
};

/* As 0xRRGGBB. The stage is dark in either style. */
enum {
    BACKING = 0x101318,
    INK = 0xF0F2F5,
    DIM_INK = 0xA3ABB8,
    ALARM = 0xFF5C5C,
    SPRITE_INK = 0x5FD0F0,
};
static const guint32 fate_colours[ROW_N_FATES] = {0, 0x3FCF8E, 0xFFC83D, 0xFF5C7A};
static const guint32 use_colours[WRITE_N_USES] = {0xB79CFF, 0x7F6FE0, 0x8A93A3, 0x58A6FF, 0xFF9F5A};

typedef struct {
    GtkSnapshot *snapshot;
    PangoLayout *layout;
    const Xray *xray;
    ScreenPlace place;
    double lanes_left;
} XrayPainter;

static GdkRGBA rgba(guint32 colour, float alpha)
{
    return (GdkRGBA){(float)(colour >> 16) / 255, (float)(colour >> 8 & 255) / 255,
                     (float)(colour & 255) / 255, alpha};
}

static void fill(const XrayPainter *painter, guint32 colour, float alpha, graphene_rect_t area)
{
    GdkRGBA paint = rgba(colour, alpha);
    gtk_snapshot_append_color(painter->snapshot, &paint, &area);
}

static graphene_rect_t on_line(const XrayPainter *painter, guint line, double left, double width)
{
    const ScreenPlace *place = &painter->place;
    return GRAPHENE_RECT_INIT(left, place->top + line * place->scale, width, place->scale);
}

/* Gives the text's size, and keeps it for show_text(). */
static graphene_size_t set_text(const XrayPainter *painter, const char *text)
{
    int width, height;
    pango_layout_set_text(painter->layout, text, -1);
    pango_layout_get_pixel_size(painter->layout, &width, &height);
    return GRAPHENE_SIZE_INIT((float)width, (float)height);
}

static void show_text(const XrayPainter *painter, guint32 colour, double x, double y)
{
    GdkRGBA paint = rgba(colour, 1);
    gtk_snapshot_save(painter->snapshot);
    gtk_snapshot_translate(painter->snapshot, &GRAPHENE_POINT_INIT(round(x), round(y)));
    gtk_snapshot_append_layout(painter->snapshot, painter->layout, &paint);
    gtk_snapshot_restore(painter->snapshot);
}

/* By line */

static void draw_row(const XrayPainter *painter, guint line, double left)
{
    const XrayRow *row = &painter->xray->work.rows[line];
    if (row->fate == ROW_NONE)
        return;
    guint32 colour = fate_colours[row->fate];
    /* By the square root, since most shifts are of a few pixels. */
    double length = SWATCH + (ROWS_LANE - SWATCH) * sqrt((double)row->n_pixels / SCREEN_WIDTH);
    fill(painter, colour, row->repeat ? 0.6f : 1, on_line(painter, line, left, round(length)));
}

static void draw_copper(const XrayPainter *painter, guint line, double left)
{
    const XrayLine *measured = &painter->xray->lines[line];
    double cell = MIN(COPPER_CELL, floor((double)COPPER_LANE / MAX(measured->n_writes, 1)));
    for (guint i = 0; i < measured->n_writes; i++) {
        /* A write that changes nothing from the line above is faint. */
        const XrayLine *above = line ? measured - 1 : NULL;
        gboolean same = above && i < above->n_writes &&
                        above->writes[i].reg == measured->writes[i].reg &&
                        above->writes[i].value == measured->writes[i].value;
        fill(painter, use_colours[xray_write_use(measured->writes[i].reg)], same ? 0.3f : 1,
             on_line(painter, line, left + i * cell, cell - 1));
    }
}

static void draw_sprites(const XrayPainter *painter, guint line, double left)
{
    const NextSpriteLine *load = &painter->xray->lines[line].sprites;
    double share = MIN((double)load->cycles / NEXT_SPRITE_DEADLINE, 1);
    fill(painter, load->overflow ? ALARM : SPRITE_INK, load->sprites ? 1 : 0.3f,
         on_line(painter, line, left, round(SPRITES_LANE * share)));
}

static void draw_copied_pixels(const XrayPainter *painter)
{
    const ScreenPlace *place = &painter->place;
    for (guint line = 0; line < VIEW_ROWS; line++) {
        const XrayRow *row = &painter->xray->work.rows[line];
        if (row->n_pixels)
            fill(painter, fate_colours[row->fate], row->fate == ROW_COPIED ? 0.4f : 0.7f,
                 on_line(painter, line, place->left + row->first_pixel * place->scale,
                         row->n_pixels * place->scale));
    }
}

static void draw_lanes(const XrayPainter *painter)
{
    static const struct {
        const char *title, *unit;
        int width;
        void (*draw)(const XrayPainter *painter, guint line, double left);
    } lanes[] = {{"Rows", "pixels", ROWS_LANE, draw_row},
                 {"Copper", "writes", COPPER_LANE, draw_copper},
                 {"Sprites", "cycles", SPRITES_LANE, draw_sprites}};
    const ScreenPlace *place = &painter->place;
    double left = painter->lanes_left, view_height = VIEW_ROWS * place->scale;
    fill(painter, BACKING, 0.86f,
         GRAPHENE_RECT_INIT(left, place->top, XRAY_LANES_WIDTH, SCREEN_HEIGHT * place->scale));
    fill(painter, BACKING, 1,
         GRAPHENE_RECT_INIT(left, place->top + view_height, XRAY_LANES_WIDTH,
                            (SCREEN_HEIGHT - VIEW_ROWS) * place->scale));
    for (gsize i = 0; i < G_N_ELEMENTS(lanes); i++) {
        left += GAP;
        fill(painter, INK, 0.06f,
             GRAPHENE_RECT_INIT(left, place->top, lanes[i].width, view_height));
        for (guint line = 0; line < XRAY_LINES; line++)
            lanes[i].draw(painter, line, left);
        double middle = left + lanes[i].width / 2.0, top = place->top + view_height + GAP;
        show_text(painter, INK, middle - set_text(painter, lanes[i].title).width / 2, top);
        show_text(painter, DIM_INK, middle - set_text(painter, lanes[i].unit).width / 2,
                  top + TEXT_HEIGHT - 2);
        left += lanes[i].width;
    }
    fill(painter, ALARM, 0.9f, GRAPHENE_RECT_INIT(left, place->top, 1, view_height));
}

/* The foot */

/* Gives where the next key may go. */
static double draw_key(const XrayPainter *painter, guint32 colour, const char *text, double x,
                       double y)
{
    graphene_size_t size = set_text(painter, text);
    fill(painter, colour, 1,
         GRAPHENE_RECT_INIT(round(x), round(y + (size.height - SWATCH) / 2), SWATCH, SWATCH));
    show_text(painter, DIM_INK, x + SWATCH + 3, y);
    return x + SWATCH + 3 + size.width + GAP;
}

static void draw_legend(const XrayPainter *painter, double left, double right, double y)
{
    double x = left + set_text(painter, "Rows").width + GAP;
    show_text(painter, INK, left, y);
    for (RowFate fate = ROW_REUSED; fate < ROW_N_FATES; fate++, x += 70) {
        g_autofree char *text =
            g_strdup_printf("%u %s", painter->xray->work.n_rows[fate], xray_fate_name(fate));
        draw_key(painter, fate_colours[fate], text, x, y);
    }
    double width = set_text(painter, "Copper").width + GAP;
    for (WriteUse use = 0; use < WRITE_N_USES; use++)
        width += SWATCH + 3 + set_text(painter, xray_write_use_name(use)).width + GAP;
    x = MAX(x, right + GAP - width);
    double title = set_text(painter, "Copper").width;
    show_text(painter, INK, x, y);
    x += title + GAP;
    for (WriteUse use = 0; use < WRITE_N_USES; use++)
        x = draw_key(painter, use_colours[use], xray_write_use_name(use), x, y);
}

static void draw_cycles(const XrayPainter *painter, double left, double right, double y)
{
    const Xray *xray = painter->xray;
    gboolean late = xray->work.cycles > xray->frame_cycles;
    g_autofree char *total = xray_describe_frame(xray);
    double room = xray->work.cold ? set_text(painter, total).width + 2 * GAP : 156;
    show_text(painter, late && !xray->work.cold ? ALARM : INK,
              right - set_text(painter, total).width, y - 2);

    double width = right - left - room, x = left, key = left;
    double per_cycle = width / MAX(xray->work.cycles, xray->frame_cycles);
    fill(painter, INK, 0.12f, GRAPHENE_RECT_INIT(left, y, width, BAR_HEIGHT));
    for (guint phase = MARK_IDLE + 1; phase < MARK_PHASES; phase++) {
        guint cycles = xray->work.phases[phase];
        if (phase == MARK_WALLS && cycles == 0)
            continue;
        double end = x + cycles * per_cycle;
        fill(painter, phase_colours[phase], 1,
             GRAPHENE_RECT_INIT(round(x), y, round(end) - round(x), BAR_HEIGHT));
        x = end;

        /* Spaced for the largest number, so that the keys hold still. */
        g_autofree char *text =
            g_strdup_printf("%s %uk", xray_phase_name(phase), (cycles + 500) / 1000);
        draw_key(painter, phase_colours[phase], text, key, y + BAR_HEIGHT + 3);
        key += set_text(painter, xray_phase_name(phase)).width + 41;
    }
    fill(
        painter, ALARM, 1,
        GRAPHENE_RECT_INIT(round(left + xray->frame_cycles * per_cycle), y - 2, 1, BAR_HEIGHT + 4));
}

static void draw_foot(const XrayPainter *painter, double width, double height)
{
    const ScreenPlace *place = &painter->place;
    double top = MIN(place->top + SCREEN_HEIGHT * place->scale, height - XRAY_FOOT_HEIGHT);
    double right = painter->lanes_left + XRAY_LANES_WIDTH;
    double left = MAX(0, MIN(place->left, right - FOOT_LEAST_WIDTH));
    right = MAX(right, left + FOOT_LEAST_WIDTH);
    fill(painter, BACKING, 0.94f, GRAPHENE_RECT_INIT(0, top, width, XRAY_FOOT_HEIGHT));
    draw_legend(painter, left + GAP, right - GAP, top + GAP);
    draw_cycles(painter, left + GAP, right - GAP, top + 2 * GAP + TEXT_HEIGHT + 2);
}

static void draw_read_out(const XrayPainter *painter, guint line)
{
    const ScreenPlace *place = &painter->place;
    graphene_rect_t rule =
        on_line(painter, line, place->left, painter->lanes_left + XRAY_LANES_WIDTH - place->left);
    fill(painter, INK, 0.25f, rule);
    rule.size.height = 1;
    rule.origin.y--;
    fill(painter, BACKING, 0.8f, rule);
    rule.origin.y += (float)place->scale + 1;
    fill(painter, INK, 0.9f, rule);

    g_autofree char *text = xray_describe_line(painter->xray, line);
    g_autoptr(PangoAttrList) attributes =
        pango_attr_list_copy(pango_layout_get_attributes(painter->layout));
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = strcspn(text, "\n");
    pango_attr_list_insert(attributes, bold);
    pango_layout_set_attributes(painter->layout, attributes);
    graphene_size_t size = set_text(painter, text);

    /* Well away from the line, so that it hides nothing that is being pointed at. */
    double top = line < VIEW_ROWS / 2 ? VIEW_ROWS * place->scale - size.height - 3 * GAP
                                      : MAX(XRAY_HEAD_HEIGHT - place->top, 0) + GAP;
    GskRoundedRect card;
    gsk_rounded_rect_init_from_rect(&card,
                                    &GRAPHENE_RECT_INIT(place->left + GAP, place->top + top,
                                                        size.width + 3 * GAP,
                                                        size.height + 2 * GAP),
                                    GAP);
    gtk_snapshot_push_rounded_clip(painter->snapshot, &card);
    fill(painter, BACKING, 0.9f, card.bounds);
    gtk_snapshot_pop(painter->snapshot);
    show_text(painter, INK, card.bounds.origin.x + 1.5 * GAP, card.bounds.origin.y + GAP);
}

void xray_draw(GtkWidget *widget, GtkSnapshot *snapshot, const Xray *xray, const ScreenPlace *place,
               int line)
{
    int width = gtk_widget_get_width(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    XrayPainter painter = {
        snapshot, layout, xray, *place,
        MIN(place->left + SCREEN_WIDTH * place->scale, width - XRAY_LANES_WIDTH)};
    draw_copied_pixels(&painter);
    draw_lanes(&painter);
    draw_foot(&painter, width, gtk_widget_get_height(widget));
    if (line != XRAY_NO_LINE)
        draw_read_out(&painter, line);
}
