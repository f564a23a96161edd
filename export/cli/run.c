/* chicane-cli run: any .nex on the emulated Next, with scripted keys. */
#include "engine/base/output.h"
#include "engine/base/path.h"
#include "export/cli/cli.h"

#include <gio/gio.h>
#include <string.h>

enum {
    MAX_FRAMES = 1000000,
    MAX_WAV_FRAMES = 30000, /* ten minutes, which is 115 MB */
    /* Whatever follows the banks is for the program to read from its SD card. */
    MAX_NEX_SIZE = 2 * 1024 * 1024,
};

typedef struct {
    guint frame;
    NextKeys keys;
    NextPadButtons buttons;
    gboolean presses[NEXT_N_BUTTONS];
} KeyChange;

typedef struct {
    guint page;
    const char *path;
} PageDump;

typedef struct {
    /* As typed. */
    char *frames_text, *timing_text, *ram_text, *seed_text, *vga_text, *keys_text;
    char *png_path, *wav_path, *sd_path;
    GStrv dump_texts;

    const char *path;
    guint frames;
    guint megabytes; /* 0 leaves it to the file */
    NextConfig config;
    GArray *key_changes;
    GArray *dumps;
    NextCardFolder *card;
} Run;

static void run_clear(Run *run)
{
    char *texts[] = {run->frames_text, run->timing_text, run->ram_text,
                     run->seed_text,   run->vga_text,    run->keys_text,
                     run->png_path,    run->wav_path,    run->sd_path};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_strfreev(run->dump_texts);
    g_clear_pointer(&run->card, next_card_folder_free);
    g_array_unref(run->key_changes);
    g_array_unref(run->dumps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static gboolean add_key(KeyChange *change, const char *name, GError **error)
{
    static const char *const buttons[] = {"pad-right", "pad-left", "pad-down", "pad-up",
                                          "pad-b",     "pad-c",    "pad-a",    "pad-start"};
    static const char *const board_buttons[NEXT_N_BUTTONS] = {
        [NEXT_BUTTON_NMI] = "nmi", [NEXT_BUTTON_F3] = "f3", [NEXT_BUTTON_F8] = "f8"};
    for (guint bit = 0; bit < G_N_ELEMENTS(buttons); bit++) {
        if (g_ascii_strcasecmp(name, buttons[bit]) == 0) {
            change->buttons |= 1 << bit;
            return TRUE;
        }
    }
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++) {
        if (g_ascii_strcasecmp(name, board_buttons[button]) == 0) {
            change->presses[button] = TRUE;
            return TRUE;
        }
    }
    NextKeys keys = next_keys_from_name(name);
    change->keys |= keys;
    return keys || !*name || cli_usage_error(error, "--keys: there is no key \"%s\"", name);
}

static gboolean parse_key_change(char *entry, GArray *changes, GError **error)
{
    KeyChange change = {0};
    g_auto(GStrv) halves = g_strsplit(entry, ":", 2);
    if (g_strv_length(halves) != 2)
        return cli_usage_error(error, "--keys: \"%s\" is not FRAME:KEY,KEY", entry);
    if (!cli_parse_number("--keys", g_strstrip(halves[0]), 0, MAX_FRAMES, &change.frame, error))
        return FALSE;
    if (changes->len && change.frame <= g_array_index(changes, KeyChange, changes->len - 1).frame)
        return cli_usage_error(error, "--keys: frame %u is out of order", change.frame);
    g_auto(GStrv) names = g_strsplit(halves[1], ",", -1);
    for (char **name = names; *name; name++) {
        if (!add_key(&change, g_strstrip(*name), error))
            return FALSE;
    }
    g_array_append_val(changes, change);
    return TRUE;
}

static gboolean parse_keys(Run *run, GError **error)
{
    g_auto(GStrv) entries = g_strsplit(run->keys_text ? run->keys_text : "", ";", -1);
    for (char **entry = entries; *entry; entry++) {
        if (*g_strstrip(*entry) && !parse_key_change(*entry, run->key_changes, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean parse_dumps(Run *run, GError **error)
{
    for (char **text = run->dump_texts; text && *text; text++) {
        char *colon = strchr(*text, ':');
        if (!colon || !colon[1])
            return cli_usage_error(error, "--dump-page: \"%s\" is not PAGE:FILE", *text);
        *colon = '\0';
        PageDump dump = {.path = colon + 1};
        if (!cli_parse_number("--dump-page", *text, 0, NEXT_PAGES_2MB - 1, &dump.page, error))
            return FALSE;
        g_array_append_val(run->dumps, dump);
    }
    return TRUE;
}

static gboolean parse_arguments(Run *run, int argc, char **argv, GError **error)
{
    const GOptionEntry options[] = {
        {"frames", 0, 0, G_OPTION_ARG_STRING, &run->frames_text, "Frames to run (required)", "N"},
        {"timing", 0, 0, G_OPTION_ARG_STRING, &run->timing_text, CLI_TIMING_MODES, "MODE"},
        {"vga", 0, 0, G_OPTION_ARG_STRING, &run->vga_text, CLI_VGA_HELP, "0..6"},
        {"ram", 0, 0, G_OPTION_ARG_STRING, &run->ram_text,
         "Megabytes fitted (default: what the file asks for)", "1|2"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &run->seed_text,
         "Put junk in whatever the file does not set (default: as just switched on)", "N"},
        {"keys", 0, 0, G_OPTION_ARG_STRING, &run->keys_text,
         "Keys to hold from each frame on, counting from 0", "'FRAME:KEY,KEY;...'"},
        {"sd", 0, 0, G_OPTION_ARG_FILENAME, &run->sd_path,
         "The program's own folder on the SD card (default: no card)", "DIR"},
        {"png", 0, 0, G_OPTION_ARG_FILENAME, &run->png_path, "Write the last frame", "OUT"},
        {"wav", 0, 0, G_OPTION_ARG_FILENAME, &run->wav_path, "Write the sound", "OUT"},
        {"dump-page", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &run->dump_texts,
         "Write 8 KB page P at the end; may be repeated", "P:OUT"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse_options(
            &argc, &argv, "FILE.nex",
            "Runs a program on the emulated Next.\n\n"
            "Keys: a letter, a digit, enter, space, caps, sym, left, right, up, down;\n"
            "pad-left, pad-right, pad-up, pad-down, pad-a, pad-b, pad-c, pad-start;\n"
            "nmi (the NMI button), f3 (50 or 60 Hz) and f8 (CPU speed), each pressed once.",
            options, error))
        return FALSE;
    if (argc != 2)
        return cli_usage_error(error, "run takes one .nex file");
    if (!run->frames_text)
        return cli_usage_error(error, "run needs --frames");
    run->path = argv[1];
    run->config.is_fresh = !run->seed_text;
    return cli_parse_number(run->wav_path ? "--frames with --wav" : "--frames", run->frames_text, 1,
                            run->wav_path ? MAX_WAV_FRAMES : MAX_FRAMES, &run->frames, error) &&
           cli_parse_timing(run->timing_text, &run->config.timing, error) &&
           cli_parse_vga(run->vga_text, run->config.timing, &run->config.vga, error) &&
           cli_parse_number("--ram", run->ram_text, 1, 2, &run->megabytes, error) &&
           cli_parse_number("--seed", run->seed_text, 0, G_MAXUINT32, &run->config.seed, error) &&
           parse_keys(run, error) && parse_dumps(run, error);
}

/* The dumps, the picture and the sound, in that order, as yet without their contents. */
static GArray *list_outputs(const Run *run)
{
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(OutputFile));
    for (guint i = 0; i < run->dumps->len; i++)
        g_array_append_vals(outputs,
                            &(OutputFile){.path = g_array_index(run->dumps, PageDump, i).path}, 1);
    if (run->png_path)
        g_array_append_vals(outputs, &(OutputFile){.path = run->png_path, .kind = FILE_PICTURE}, 1);
    if (run->wav_path)
        g_array_append_vals(outputs, &(OutputFile){.path = run->wav_path}, 1);
    return outputs;
}

static gboolean check_outputs(const Run *run, const GArray *outputs, GError **error)
{
    for (guint i = 0; i < outputs->len; i++) {
        const OutputFile *output = &g_array_index(outputs, OutputFile, i);
        if (!cli_check_output(output->path, output->kind, run->path, error))
            return FALSE;
        for (guint other = 0; other < i; other++) {
            if (path_is_same_file(output->path, g_array_index(outputs, OutputFile, other).path)) {
                cli_usage_error(error, "two outputs would go to this file; give each its own");
                return path_prefix_error(error, output->path);
            }
        }
    }
    return TRUE;
}

static GBytes *read_nex(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autofree guint8 *bytes = g_malloc(MAX_NEX_SIZE);
    gsize size;
    if (!stream ||
        !g_input_stream_read_all(G_INPUT_STREAM(stream), bytes, MAX_NEX_SIZE, &size, NULL, error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&bytes), size);
}

static NextMachine *boot(Run *run, GError **error)
{
    g_autoptr(GBytes) nex = read_nex(run->path, error);
    NexProgram program;
    if (!nex || !nex_read(nex, &program, error))
        return NULL;
    gboolean has_2mb = run->megabytes ? run->megabytes == 2 : program.needs_2mb;
    run->config.ram = has_2mb ? NEXT_RAM_2MB : NEXT_RAM_1MB;
    g_autoptr(NextMachine) machine = next_machine_new(&run->config);
    return next_machine_load_nex(machine, nex, error) ? g_steal_pointer(&machine) : NULL;
}

static gboolean insert_card(Run *run, NextMachine *machine, GError **error)
{
    run->card = next_card_folder_new(run->sd_path, error);
    if (!run->card)
        return path_prefix_error(error, run->sd_path);
    NextCard card = next_card_folder_card(run->card);
    next_machine_set_card(machine, &card);
    return TRUE;
}

static gboolean check_dumps(const Run *run, const NextMachine *machine, GError **error)
{
    for (guint i = 0; i < run->dumps->len; i++) {
        guint page = g_array_index(run->dumps, PageDump, i).page;
        if (!next_machine_page(machine, page))
            return cli_usage_error(error, "--dump-page: page %u needs --ram 2", page);
    }
    return TRUE;
}

static void run_frames(const Run *run, NextMachine *machine, GArray *samples)
{
    next_machine_set_audio(machine, run->wav_path != NULL);
    for (guint frame = 0, next = 0; frame < run->frames; frame++) {
        if (next < run->key_changes->len &&
            g_array_index(run->key_changes, KeyChange, next).frame == frame) {
            const KeyChange *change = &g_array_index(run->key_changes, KeyChange, next++);
            next_machine_set_keys(machine, change->keys);
            next_machine_set_pad(machine, 0, change->buttons);
            for (NextButton button = 0; button < NEXT_N_BUTTONS; button++) {
                if (change->presses[button])
                    next_machine_press(machine, button, 0);
            }
        }
        next_machine_run_frame(machine);
        gsize n_pairs;
        const gint16 *sound = next_machine_audio(machine, &n_pairs);
        g_array_append_vals(samples, sound, 2 * n_pairs);
    }
}

static void append_number(GString *file, guint32 number, guint size)
{
    for (guint byte = 0; byte < size; byte++)
        g_string_append_c(file, number >> 8 * byte);
}

static GBytes *make_wav(const GArray *samples)
{
    enum {
        PCM = 1,
        CHANNELS = 2,
        SAMPLE_SIZE = 2,
        FORMAT_SIZE = 16,
        HEADER_REST = 36,
    };
    GString *file = g_string_new("RIFF");
    append_number(file, HEADER_REST + samples->len * SAMPLE_SIZE, 4);
    g_string_append(file, "WAVEfmt ");
    append_number(file, FORMAT_SIZE, 4);
    append_number(file, PCM, 2);
    append_number(file, CHANNELS, 2);
    append_number(file, NEXT_AUDIO_RATE, 4);
    append_number(file, NEXT_AUDIO_RATE * CHANNELS * SAMPLE_SIZE, 4);
    append_number(file, CHANNELS * SAMPLE_SIZE, 2);
    append_number(file, 8 * SAMPLE_SIZE, 2);
    g_string_append(file, "data");
    append_number(file, samples->len * SAMPLE_SIZE, 4);
    for (guint i = 0; i < samples->len; i++)
        append_number(file, g_array_index(samples, gint16, i), SAMPLE_SIZE);
    return g_string_free_to_bytes(file);
}

static gboolean write_results(const Run *run, const NextMachine *machine, const GArray *samples,
                              GArray *outputs, GError **error)
{
    g_autoptr(GBytes) png = run->png_path ? cli_screen_png(machine, error) : NULL;
    g_autoptr(GBytes) wav = run->wav_path ? make_wav(samples) : NULL;
    if (run->png_path && !png)
        return FALSE;
    for (guint i = 0; i < outputs->len; i++) {
        OutputFile *output = &g_array_index(outputs, OutputFile, i);
        if (i < run->dumps->len) {
            output->bytes = next_machine_page(machine, g_array_index(run->dumps, PageDump, i).page);
            output->size = NEXT_PAGE_SIZE;
        } else {
            output->bytes =
                g_bytes_get_data(output->kind == FILE_PICTURE ? png : wav, &output->size);
        }
    }
    return !outputs->len || output_write_set(&g_array_index(outputs, OutputFile, 0), outputs->len,
                                             OUTPUT_DEFAULT, error);
}

gboolean cli_run(int argc, char **argv, GError **error)
{
    g_auto(Run) run = {.key_changes = g_array_new(FALSE, FALSE, sizeof(KeyChange)),
                       .dumps = g_array_new(FALSE, FALSE, sizeof(PageDump))};
    if (!parse_arguments(&run, argc, argv, error))
        return FALSE;
    g_autoptr(NextMachine) machine = boot(&run, error);
    if (!machine)
        return path_prefix_error(error, run.path);
    g_autoptr(GArray) outputs = list_outputs(&run);
    if (!check_dumps(&run, machine, error) || !check_outputs(&run, outputs, error) ||
        (run.sd_path && !insert_card(&run, machine, error)))
        return FALSE;

    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(gint16));
    run_frames(&run, machine, samples);
    g_autofree char *shown = g_filename_display_name(run.path);
    for (guint i = 0; i < next_machine_n_warnings(machine); i++)
        g_printerr("chicane-cli: %s: warning: %s\n", shown, next_machine_warning(machine, i));
    if (next_machine_last_reset(machine))
        g_printerr("chicane-cli: %s: the program reset the machine, which has no OS to boot\n",
                   shown);
    return write_results(&run, machine, samples, outputs, error);
}
