/*
 * bake [THEME [SHEET.png]]
 *
 * Times the loading and baking of a theme, or of each stock one, and lists what its art costs. The
 * contact sheet shows the baked panorama, cars and kinds.
 */
#include "tests/art/unpack.h"

#include <time.h>

#define N_RUNS 9
#define SHEET_WIDTH 640
#define SHEET_MAX_HEIGHT 16384
#define STEPS_BETWEEN_PICTURES 6

typedef struct {
    GdkPixbuf *pixels;
    int x, y, row_height;
} Sheet;

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void list_kind(const BakedArt *art, const char *name, const BakedKind *kind)
{
    guint largest = 0;
    for (int step = 0; step < BAKED_N_STEPS; step++)
        largest = MAX(largest, count_cells(&art->images[kind->steps[step].image]));
    g_print("  %-12s %4u x %4u units, %-5s %4d to %3d, %3u cells, at most %2u an image\n", name,
            kind->width, kind->height, kind->spans_road ? "open" : "solid", kind->solid_left,
            kind->solid_right, count_kinds_cells(art, kind, 1), largest);
}

/* Takes the picture. */
static void sheet_add(Sheet *sheet, GdkPixbuf *picture)
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    if (sheet->x + width > SHEET_WIDTH)
        *sheet = (Sheet){sheet->pixels, 0, sheet->y + sheet->row_height, 0};
    if (sheet->y + height <= SHEET_MAX_HEIGHT) {
        gdk_pixbuf_composite(picture, sheet->pixels, sheet->x, sheet->y, width, height, sheet->x,
                             sheet->y, 1, 1, GDK_INTERP_NEAREST, 255);
        sheet->row_height = MAX(sheet->row_height, height);
    }
    sheet->x += width;
    g_object_unref(picture);
}

static void sheet_add_kind(Sheet *sheet, const BakedArt *art, const BakedKind *kind)
{
    int step = 0;
    while (step < BAKED_N_STEPS - 1 && kind->steps[step].magnify > 0)
        step++;
    for (; step < BAKED_N_STEPS; step += STEPS_BETWEEN_PICTURES)
        sheet_add(sheet, unpack_step(art, kind, step));
}

static gboolean save_sheet(const Theme *theme, const char *path, GError **error)
{
    const BakedArt *art = theme_baked_art(theme);
    g_autoptr(GdkPixbuf) pixels =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SHEET_WIDTH, SHEET_MAX_HEIGHT);
    Rgb sky = theme_colours(theme)->sky[theme_colours(theme)->n_sky / 2];
    gdk_pixbuf_fill(pixels, (guint32)sky.red << 24 | sky.green << 16 | sky.blue << 8);
    Sheet sheet = {.pixels = pixels};
    sheet_add(&sheet, unpack_panorama(&art->panorama));
    for (guint view = 0; view < art->n_player_views; view++)
        sheet_add(&sheet, unpack_image(art, art->player[view], 0));
    for (guint view = 0; view < art->n_player_views; view++)
        sheet_add(&sheet, unpack_image(art, art->player_braking[view], 0));
    for (guint frame = 0; frame < BAKED_DUST_FRAMES; frame++) {
        sheet_add(&sheet, unpack_image(art, art->dust[frame], 0));
        sheet_add(&sheet, unpack_image(art, art->smoke[frame], 0));
    }
    for (guint livery = 0; livery < BAKED_LIVERIES; livery++)
        for (int step = 3; step < BAKED_N_STEPS; step += STEPS_BETWEEN_PICTURES)
            sheet_add(&sheet, unpack_rival(art, livery % BAKED_CAR_ANGLES, livery, step));
    for (guint kind = 0; kind < art->n_kinds; kind++)
        sheet_add_kind(&sheet, art, &art->kinds[kind]);
    g_autoptr(GdkPixbuf) used =
        gdk_pixbuf_new_subpixbuf(pixels, 0, 0, SHEET_WIDTH, sheet.y + sheet.row_height);
    return gdk_pixbuf_save(used, path, "png", error, NULL);
}

static gboolean measure(const char *name, const char *sheet_path, GError **error)
{
    g_autoptr(Theme) theme = NULL;
    gint64 times[N_RUNS];
    for (guint run = 0; run < N_RUNS; run++) {
        g_clear_pointer(&theme, theme_unref);
        clock_t start = clock();
        theme = theme_load(name, NULL, error);
        times[run] = (gint64)(clock() - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC;
        if (!theme)
            return FALSE;
    }
    qsort(times, N_RUNS, sizeof *times, compare_times);
    gint64 median = times[N_RUNS / 2];
    const BakedArt *art = theme_baked_art(theme);
    g_print("%s: %.0f ms of CPU time (median of %d), %u cells, %u images, %u tiles\n", name,
            (double)median / 1000, N_RUNS, art->n_cells, art->n_images, art->panorama.n_tiles);
    for (guint kind = 0; kind < art->n_kinds; kind++)
        list_kind(art, theme_kind_name(theme, kind), &art->kinds[kind]);
    g_print("  The rival's angles take %u cells in all\n",
            count_kinds_cells(art, art->rival, art->n_rival_views));
    return !sheet_path || save_sheet(theme, sheet_path, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (argc > 1)
        measure(argv[1], argc > 2 ? argv[2] : NULL, &error);
    for (const char *const *name = theme_stock_names(); argc == 1 && *name && !error; name++)
        measure(*name, NULL, &error);
    if (error)
        g_printerr("%s\n", error->message);
    return error ? 1 : 0;
}
