#include "export/music/tune-private.h"

#include "engine/base/input.h"
#include "engine/racer/layout.h"
#include "stock_tunes.h"

#define KB 1024
#define MAX_FILE_SIZE ((gsize)256 * KB)
#define MAX_STORED_SIZE (TUNE_WINDOWS * 8 * KB)
/* The most that the player takes besides reading rows. test-music holds it to these. */
#define CYCLES_FRAME 1100
#define CYCLES_CHIP 4750

#define PLUS3_HEADER_SIZE 128 /* of a file that NextZXOS saved */
/* Vortex Tracker's TurboSound is two modules and this: a type and a size for each, and "02TS". */
#define FOOTER_SIZE 16
#define FOOTER_FIRST_SIZE_AT 4
#define FOOTER_MARK_AT 12

typedef struct {
    const guint8 *bytes;
    gsize size;
} Span;

static gboolean has_at(Span span, gsize offset, const char *text)
{
    return offset + strlen(text) <= span.size &&
           memcmp(span.bytes + offset, text, strlen(text)) == 0;
}

static gboolean has_footer(Span file, const char *mark)
{
    return file.size > FOOTER_SIZE && has_at(file, file.size - FOOTER_SIZE + FOOTER_MARK_AT, mark);
}

static Span span_from(Span span, gsize offset)
{
    offset = MIN(offset, span.size);
    return (Span){span.bytes + offset, span.size - offset};
}

/* NULL if it may be PT3. */
static const char *foreignness(Span file)
{
    if (file.size == 0)
        return "is empty";
    if (has_at(file, 0, "[Module]"))
        return "is Vortex Tracker's text, not a PT3 module; save it there as .pt3";
    if (!module_has_signature(file.bytes, file.size))
        return "is not a PT3 module: it begins with neither \"ProTracker 3.\" nor \"Vortex "
               "Tracker II\"";
    return has_footer(file, "03TS") ? "has nine channels, and a game leaves six for music" : NULL;
}

static gboolean add_module(Tune *tune, Span span, GByteArray *stored, GError **error)
{
    guint index = tune->n_modules++;
    Module *module = &tune->modules[index];
    if (!module_read(module, span.bytes, span.size, tune->is_mirrored, error)) {
        if (index > 0)
            g_prefix_error(error, "its second chip's part ");
        return FALSE;
    }
    guint start = tune->is_mirrored ? tune->modules->size : PT3_SAMPLES_AT;
    tune->offsets[index] = tune->is_mirrored ? 0 : stored->len;
    if (module->size > start)
        g_byte_array_append(stored, span.bytes + start, module->size - start);
    return TRUE;
}

static gboolean add_modules(Tune *tune, Span file, GByteArray *stored, GError **error)
{
    if (!add_module(tune, file, stored, error))
        return FALSE;
    tune->is_mirrored = tune->modules->order_sum != 0;
    if (tune->is_mirrored)
        return add_module(tune, file, stored, error);

    /* Older files have the second module straight after the first, and no footer. */
    gboolean is_marked = has_footer(file, "02TS");
    const guint8 *size = span_from(file, file.size - FOOTER_SIZE + FOOTER_FIRST_SIZE_AT).bytes;
    Span second = span_from(file, is_marked ? size[0] + 256U * size[1] : tune->modules->size);
    if (module_has_signature(second.bytes, second.size))
        return add_module(tune, second, stored, error);
    if (is_marked)
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "its second chip's part is not PT3");
    return !is_marked;
}

/* Vortex Tracker writes Windows' Cyrillic. */
static char *read_text(const guint8 *bytes)
{
    char raw[MODULE_TEXT_SIZE + 1] = "";
    for (guint i = 0; i < MODULE_TEXT_SIZE; i++)
        raw[i] = g_ascii_iscntrl(bytes[i]) ? ' ' : (char)bytes[i];
    g_strstrip(raw);
    char *text = g_convert(raw, -1, "UTF-8", "CP1251", NULL, NULL, NULL);
    return text ? text : g_utf8_make_valid(raw, -1);
}

static guint count_ticks(const Tune *tune)
{
    const Module *first = tune->modules, *last = &tune->modules[tune->n_modules - 1];
    if (tune->is_mirrored)
        return module_ticks(first, last);
    return MAX(module_ticks(first, first), module_ticks(last, last));
}

Tune *tune_new(GBytes *file, GError **error)
{
    Span span = {g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
    if (has_at(span, 0, "PLUS3DOS"))
        span = span_from(span, PLUS3_HEADER_SIZE);
    const char *cause = foreignness(span);
    if (cause) {
        g_set_error_literal(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, cause);
        return NULL;
    }
    g_autoptr(Tune) tune = g_atomic_rc_box_new0(Tune);
    g_autoptr(GByteArray) stored = g_byte_array_new();
    if (!add_modules(tune, span, stored, error))
        return NULL;
    if (stored->len > MAX_STORED_SIZE) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "takes %u KB, and a tune may take %d", (stored->len + KB - 1) / KB,
                    MAX_STORED_SIZE / KB);
        return NULL;
    }
    tune->stored = g_byte_array_free_to_bytes(g_steal_pointer(&stored));
    tune->title = read_text(span.bytes + MODULE_TITLE_AT);
    tune->author = read_text(span.bytes + MODULE_AUTHOR_AT);
    tune->ticks = count_ticks(tune);
    return g_steal_pointer(&tune);
}

Tune *tune_load(const char *path, GError **error)
{
    g_autoptr(GBytes) file = input_load(path, MAX_FILE_SIZE, error);
    Tune *tune = file ? tune_new(file, error) : NULL;
    if (tune && !*tune->title) {
        g_free(tune->title);
        tune->title = g_filename_display_basename(path);
        char *dot = strrchr(tune->title, '.');
        if (dot)
            *dot = '\0';
    }
    return tune;
}

Tune *tune_ref(Tune *tune)
{
    return g_atomic_rc_box_acquire(tune);
}

static void tune_clear(gpointer data)
{
    Tune *tune = data;
    for (guint i = 0; i < tune->n_modules; i++)
        module_clear(&tune->modules[i]);
    g_bytes_unref(tune->stored);
    g_free(tune->title);
    g_free(tune->author);
}

void tune_unref(Tune *tune)
{
    g_atomic_rc_box_release_full(tune, tune_clear);
}

Tune *tune_stock(StockTune which)
{
    static const char *const names[N_STOCK_TUNES] = {"green-light", "chequered-flag", "coastline",
                                                     "red-line", "night-drive"};
    static Tune *tunes[N_STOCK_TUNES];
    if (g_once_init_enter(&tunes[which])) {
        g_autofree char *path = g_strdup_printf("/chicane/music/%s.pt3", names[which]);
        g_autoptr(GBytes) file = g_resource_lookup_data(stock_tunes_get_resource(), path,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
        g_once_init_leave(&tunes[which], tune_new(file, NULL));
    }
    return tunes[which];
}

const char *tune_title(const Tune *tune)
{
    return tune->title;
}

const char *tune_author(const Tune *tune)
{
    return tune->author;
}

guint tune_channels(const Tune *tune)
{
    return 3 * tune->n_modules;
}

double tune_seconds(const Tune *tune)
{
    return (double)tune->ticks / TICKS_A_SECOND;
}

gsize tune_size(const Tune *tune)
{
    return g_bytes_get_size(tune->stored);
}

guint tune_cycles(const Tune *tune)
{
    gboolean has_tempo_1 = tune->modules[0].has_tempo_1 || tune->modules[1].has_tempo_1;
    guint cycles = CYCLES_FRAME;
    for (guint i = 0; i < tune->n_modules; i++) {
        guint early = tune->modules[i].early_cycles, late = tune->modules[i].late_cycles;
        cycles += CYCLES_CHIP + (has_tempo_1 ? early + late : MAX(early, late));
    }
    return cycles;
}
