#include "export/game/music.h"

#include "engine/racer/memory.h"
#include "export/game/lettering.h"
#include "export/game/program.h"
#include "export/music/tune-private.h"
#include "export/music/tuning.h"

#define MAX_TUNES (TUNE_FIRST_RACE + MAX_RACE_TUNES)

typedef struct {
    guint count;
    const Tune *tunes[MAX_TUNES];
    guint starts[MAX_TUNES]; /* from the start of the first page */
    guint size;
} Playlist;

/* A tune may begin anywhere in a page, as long as it ends within the windows. */
static void add_tune(Playlist *list, const Tune *tune)
{
    guint index = list->count++;
    list->tunes[index] = tune;
    for (guint i = 0; i < index; i++) {
        if (g_bytes_equal(list->tunes[i]->stored, tune->stored)) {
            list->starts[index] = list->starts[i];
            return;
        }
    }
    if (image_pages_for(list->size % NEXT_PAGE_SIZE + tune_size(tune)) > TUNE_WINDOWS)
        list->size = image_pages_for(list->size) * NEXT_PAGE_SIZE;
    list->starts[index] = list->size;
    list->size += tune_size(tune);
}

static Playlist playlist_of(const GameMusic *music)
{
    Playlist list = {0};
    add_tune(&list, music->title ? music->title : tune_stock(STOCK_TITLE));
    add_tune(&list, music->results ? music->results : tune_stock(STOCK_RESULTS));
    for (guint i = 0; i < MAX_RACE_TUNES && music->race[i]; i++)
        add_tune(&list, music->race[i]);
    for (StockTune stock = STOCK_RACE; stock < N_STOCK_TUNES && !music->race[0]; stock++)
        add_tune(&list, tune_stock(stock));
    return list;
}

guint music_n_pages(const GameMusic *music)
{
    return image_pages_for(playlist_of(music).size);
}

/* The results' tune begins at the finish line. */
static guint race_cycles(const GameMusic *music)
{
    Playlist list = playlist_of(music);
    guint cycles = 0;
    for (guint i = TUNE_RESULTS; i < list.count; i++)
        cycles = MAX(cycles, tune_cycles(list.tunes[i]));
    return cycles;
}

guint music_extra_cycles(const GameMusic *music)
{
    guint stock = race_cycles(&(GameMusic){0});
    return MAX(race_cycles(music), stock) - stock;
}

static ModuleRecord record_module(const Tune *tune, guint index, guint address)
{
    const Module *module = &tune->modules[index];
    guint16 base = address + tune->offsets[index] - PT3_SAMPLES_AT;
    gboolean mirrored = tune->is_mirrored && index > 0;
    return (ModuleRecord){
        .base = base,
        .loop = base + PT3_ORDER_AT + module->loop,
        .patterns = base + module->patterns,
        .periods = CODE_WINDOW + offsetof(Jukebox, periods) +
                   tuning_periods_of(module) * sizeof(guint16[PT3_NOTES]),
        .volumes = CODE_WINDOW + offsetof(Jukebox, volumes) +
                   tuning_volumes_of(module) * sizeof(guint8[PT3_LEVELS][PT3_LEVELS]),
        .tempo = module->tempo,
        .version = module->version,
        .order_flip = mirrored ? 0xFF : 0,
        .order_add = mirrored ? module->order_sum + 1 : 0,
    };
}

static TuneRecord record_tune(const Tune *tune, guint first_page, guint start)
{
    guint offset = start % NEXT_PAGE_SIZE;
    TuneRecord record = {
        .page = first_page + start / NEXT_PAGE_SIZE,
        .is_wide = offset + tune_size(tune) > NEXT_PAGE_SIZE,
        .has_two_chips = tune->n_modules > 1,
        .shares_tempo = tune->is_mirrored,
    };
    for (guint i = 0; i < tune->n_modules; i++)
        record.modules[i] = record_module(tune, i, WINDOW_0 + offset);
    return record;
}

static void write_name(char name[TUNE_NAME_SIZE], const Tune *tune, guint index)
{
    g_autofree char *title = lettering_of(tune_title(tune), TEXT_NAME);
    g_autofree char *number = g_strdup_printf("TUNE %u", index + 1);
    g_strlcpy(name, *title ? title : number, TUNE_NAME_SIZE);
}

/* The music's page of code is the first. */
static Jukebox *store_playlist(Image *image, const Playlist *list)
{
    guint first_page = image_allocate(image, image_pages_for(list->size));
    guint8 *bytes = image_page(image, first_page);
    for (guint i = 0; i < list->count; i++) {
        const Tune *tune = list->tunes[i];
        memcpy(bytes + list->starts[i], g_bytes_get_data(tune->stored, NULL), tune_size(tune));
    }

    guint code_page = image_page(image, PAGE_DATA)[ADDRESS_CODE_PAGES - ADDRESS_DATA_PAGE];
    Jukebox *jukebox = (void *)image_page(image, code_page);
    g_autoptr(GBytes) all = g_bytes_new_static(bytes, list->size);
    guint hash = g_bytes_hash(all), n_race_tunes = list->count - TUNE_FIRST_RACE;
    *jukebox = (Jukebox){.hash = {hash, hash >> 16}, .n_race_tunes = n_race_tunes};
    tuning_write(jukebox);
    for (guint i = 0; i < MAX_TUNES; i++) {
        jukebox->tunes[i] = i < list->count
                                ? record_tune(list->tunes[i], first_page, list->starts[i])
                                : jukebox->tunes[i - n_race_tunes];
    }
    for (guint i = 0; i < n_race_tunes; i++)
        write_name(jukebox->names[i], list->tunes[TUNE_FIRST_RACE + i], i);
    return jukebox;
}

void music_store(Image *image, const GameMusic *music)
{
    Playlist list = playlist_of(music);
    store_playlist(image, &list);
}

GBytes *music_audition_nex(Tune *tune)
{
    Image image;
    image_init(&image);
    program_install(&image, &(GameOptions){0});
    Playlist list = playlist_of(&(GameMusic){tune, tune, {tune}});
    store_playlist(&image, &list)->is_audition = TRUE;
    GBytes *nex = image_to_nex(&image);
    image_clear(&image);
    return nex;
}
