#include "tests/game/modules.h"

#include "export/music/module.h"

#define TURBOSOUND_AT 98
#define PATTERNS_AT 103
#define MOST_ROWS 256

static void add_hex(GByteArray *file, const char *hex)
{
    for (char *end; *hex; hex = end) {
        guint8 byte = g_ascii_strtoull(hex, &end, 16);
        g_byte_array_append(file, &byte, 1);
    }
}

static void add_zeros(GByteArray *file, guint count)
{
    while (count--)
        add_hex(file, "00");
}

static void point_here(GByteArray *file, guint offset)
{
    file->data[offset] = file->len & 0xFF;
    file->data[offset + 1] = file->len >> 8;
}

GByteArray *module_file(const ModuleSketch *sketch)
{
    g_autofree char *mark = g_strdup_printf("ProTracker 3.%c compilation of ", sketch->version);
    g_autofree char *text = g_strdup_printf(
        "%s%-32s by %-32s ", sketch->version ? mark : "Vortex Tracker II 1.0 module: ",
        sketch->title ? sketch->title : "", "Someone");
    GByteArray *file = g_byte_array_append(g_byte_array_new(), (guint8 *)text, strlen(text));
    const guint8 settings[] = {sketch->note_table, sketch->tempo ? sketch->tempo : 3, 1, 0};
    g_byte_array_append(file, settings, sizeof settings);
    add_zeros(file, PT3_ORDER_AT - file->len);
    add_hex(file, sketch->is_mirrored ? "03 FF" : "00 FF");
    if (sketch->is_mirrored)
        file->data[TURBOSOUND_AT] = 2;

    guint table = file->len;
    point_here(file, PATTERNS_AT);
    add_zeros(file, 2 * G_N_ELEMENTS(sketch->tracks));
    for (guint i = 0; i < G_N_ELEMENTS(sketch->tracks); i++) {
        point_here(file, table + 2 * i);
        add_hex(file, sketch->tracks[i] ? sketch->tracks[i] : "");
        for (guint row = 0; row < MOST_ROWS && !sketch->tracks[i]; row++)
            add_hex(file, "D0");
        add_hex(file, "00");
    }
    add_zeros(file, sketch->padding);
    static const char *const samples[] = {"00 01 00 8F 00 00",
                                          "02 03 01 8F 00 00 01 8A 00 00 01 85 00 00",
                                          "00 01 85 0F 00 00", "00 01 82 E1 01 00"};
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        point_here(file, PT3_SAMPLES_AT + 2 * (i + 1));
        add_hex(file, samples[i]);
    }
    point_here(file, PT3_ORNAMENTS_AT + 2);
    add_hex(file, "00 03 00 04 07");
    return file;
}

Tune *tune_of_file(const GByteArray *file, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(file->data, file->len);
    return tune_new(bytes, error);
}

Tune *tune_of_sketch(const ModuleSketch *sketch)
{
    g_autoptr(GByteArray) file = module_file(sketch);
    g_autoptr(GError) error = NULL;
    Tune *tune = tune_of_file(file, &error);
    g_assert_no_error(error);
    return tune;
}

GByteArray *turbosound_file(const ModuleSketch *first, const ModuleSketch *second)
{
    GByteArray *file = module_file(first);
    g_autoptr(GByteArray) other = module_file(second);
    guint8 footer[] = "PT3!..PT3!..02TS";
    footer[4] = file->len & 0xFF;
    footer[5] = file->len >> 8;
    footer[10] = other->len & 0xFF;
    footer[11] = other->len >> 8;
    g_byte_array_append(file, other->data, other->len);
    return g_byte_array_append(file, footer, sizeof footer - 1);
}

ModuleSketch fullest_sketch(void)
{
#define CELL(note) "1C 01 20 08 41 CE 25 B1 01 02 " note " 01 00 00 F0 FF"
    static const char track[] = CELL("AF") " " CELL("50") " " CELL("AE") " " CELL("AF");
    return (ModuleSketch){.tracks = {track, track, track}, .version = '7', .tempo = 2};
}
