/* A course's sprites: what it needs of its theme, and what it gives up if that does not fit. */
#include "export/game/course.h"

#include "engine/base/input.h"
#include "export/game/banners.h"
#include "export/game/hazards.h"
#include "export/game/light-art.h"
#include "export/game/wakes.h"

/* Other colours for the road leave the sprites' cells alone, though they may be baked anew. */
static gboolean has_same_cells(const BakedArt *a, const BakedArt *b)
{
    return a == b || (a->n_kinds == b->n_kinds && a->n_cells == b->n_cells &&
                      memcmp(a->cells, b->cells, (gsize)a->n_cells * BAKED_CELL_BYTES) == 0);
}

/* With the needs of any of `users` whose cells are the course's. */
static ArtNeeds needs_of(const Course *course, const Course *users, guint n_users)
{
    ArtNeeds needs = {.car_room = course->car_room};
    for (const Course *user = users; user < users + n_users; user++) {
        if (!has_same_cells(theme_baked_art(user->theme), theme_baked_art(course->theme)))
            continue;
        for (guint i = 0; i < user->lap->n_objects; i++)
            needs.kinds[user->scenery[i].kind] = TRUE;
        needs.light |= (user->record.features & FEATURE_LIGHT) != 0;
        needs.traffic.tails |= user->traffic.n_vehicles > 0;
        needs.traffic.noses |= user->traffic.oncoming;
    }
    return needs;
}

static GArray *list_kinds(const ArtNeeds *needs)
{
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint kind = 0; kind < THEME_MAX_KINDS; kind++) {
        if (needs->kinds[kind])
            g_array_append_val(kinds, kind);
    }
    return kinds;
}

static guint8 left_turns_of(const BakedArt *art)
{
    return (art->n_player_views > CAR_ANGLES ? LEFT_TURNS_PLAYER : 0) |
           (art->n_rival_views > CAR_ANGLES ? LEFT_TURNS_RIVALS : 0);
}

static guint n_rival_views(const ArtRecord *record)
{
    return record->own_left_turns & LEFT_TURNS_RIVALS ? BAKED_CAR_VIEWS : CAR_ANGLES;
}

static void add_players_left_turns(Directory *directory)
{
    const BakedArt *art = directory->art;
    guint16 images[DIRECTORY_STEPS] = {0};
    for (guint i = 0; i < art->n_player_views - CAR_ANGLES; i++) {
        images[i] = directory_add_image(directory, art->player[CAR_ANGLES + i]);
        images[CAR_ANGLES - 1 + i] =
            directory_add_image(directory, art->player_braking[CAR_ANGLES + i]);
    }
    directory_add_table(directory, images);
}

static void add_cars(ArtRecord *record, Directory *directory)
{
    const BakedArt *art = directory->art;
    for (guint angle = 0; angle < CAR_ANGLES; angle++) {
        record->player_images[0][angle] = directory_add_image(directory, art->player[angle]);
        record->player_images[1][angle] =
            directory_add_image(directory, art->player_braking[angle]);
    }
    for (guint frame = 0; frame < PUFF_FRAMES; frame++) {
        record->puff_images[0][frame] = directory_add_image(directory, art->dust[frame]);
        record->puff_images[1][frame] = directory_add_image(directory, art->smoke[frame]);
    }
    for (guint livery = 0; livery < LIVERIES; livery++)
        record->liveries[livery] = art->liveries[livery] << 4;
    record->rival_steps = DIRECTORY_KINDS + directory->n_kinds * 2 * DIRECTORY_STEPS;
    /* Even a track without rivals has a ghost, which looks like one. */
    for (guint view = 0; view < n_rival_views(record); view++)
        directory_add_kind(directory, &art->rival[view]);
}

void course_widen_car_room(const Course *course, CarRoom *room)
{
    Directory directory;
    directory_init(&directory, theme_baked_art(course->theme), 0);
    directory_add_player(&directory, room);
    directory_clear(&directory);
}

/* What the art gives up, each in turn, until it fits. */
typedef enum {
    THRIFT_NONE,
    THRIFT_SMALL_STEPS,
    THRIFT_CLOSE_UPS,
    THRIFT_TRAFFIC_TURNS,
    THRIFT_LEFT_TURNS,
    THRIFT_ALL_STEPS,
} Thrift;

#define SMALL_IMAGE 64 /* pixels; the next step's image is then within four of the right size */

static ArtRecord fill_directory(Directory *directory, Course *course, const ArtNeeds *needs,
                                const GArray *kinds, Thrift thrift)
{
    const BakedArt *art = theme_baked_art(course->theme);
    guint8 left_turns = thrift < THRIFT_LEFT_TURNS ? left_turns_of(art) : 0;
    ArtRecord record = {.own_left_turns = left_turns};
    CarRoom room = needs->car_room;
    TrafficViews traffic = needs->traffic;
    traffic.turns = thrift < THRIFT_TRAFFIC_TURNS;
    gboolean has_left_turns =
        left_turns & LEFT_TURNS_PLAYER || (room.turns_left && thrift < THRIFT_LEFT_TURNS);
    directory_init(directory, art,
                   kinds->len + has_left_turns + n_rival_views(&record) +
                       traffic_n_tables(art, traffic));
    if (room.cells > 0)
        directory_add_player(directory, &room);
    if (thrift >= THRIFT_SMALL_STEPS)
        directory->paired_below = thrift == THRIFT_ALL_STEPS ? G_MAXUINT : SMALL_IMAGE;
    directory->omits_close_ups = thrift >= THRIFT_CLOSE_UPS;
    for (guint i = 0; i < kinds->len; i++)
        directory_add_kind(directory, &art->kinds[g_array_index(kinds, guint, i)]);
    if (has_left_turns)
        add_players_left_turns(directory);
    add_cars(&record, directory);
    traffic_add_art(directory, traffic, course->traffic.looks);
    banners_add(directory, &course->style->font, record.banner_images);
    return record;
}

static gboolean try_art(Course *course, const ArtNeeds *needs, Thrift thrift, GError **error)
{
    g_autoptr(GArray) kinds = list_kinds(needs);
    if (kinds->len > DIRECTORY_MAX_KINDS) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "objects: %u kinds are in use, and a track may have %d", kinds->len,
                    DIRECTORY_MAX_KINDS);
        return FALSE;
    }
    Directory directory;
    course->record.art = fill_directory(&directory, course, needs, kinds, thrift);
    wakes_add(&directory);
    hazards_describe(&directory, course->theme, kinds);
    course->light_image = needs->light ? light_art_add(&directory) : 0;
    directory_pack_cells(&directory);
    gboolean fits = directory_check(&directory, error);
    if (fits) {
        course->kinds = g_array_ref(kinds);
        memcpy(course_add_part(course, PART_DIRECTORY, DIRECTORY_SIZE), directory.bytes->data,
               directory.bytes->len);
        memcpy(course_add_part(course, PART_CELLS, directory.cells->len), directory.cells->data,
               directory.cells->len);
    }
    directory_clear(&directory);
    return fits;
}

static gboolean needs_same_art(const Course *a, const Course *b)
{
    return a->theme == b->theme && memcmp(&a->own_needs, &b->own_needs, sizeof(ArtNeeds)) == 0 &&
           memcmp(&a->shared_needs, &b->shared_needs, sizeof(ArtNeeds)) == 0 &&
           memcmp(&a->style->font, &b->style->font, sizeof(Font)) == 0;
}

/* All that try_art() sets. */
static void take_art(Course *course, const Course *earlier)
{
    course->record.art = earlier->record.art;
    memcpy(course->traffic.looks, earlier->traffic.looks, sizeof course->traffic.looks);
    course->light_image = earlier->light_image;
    course->kinds = g_array_ref(earlier->kinds);
    course->parts[PART_DIRECTORY] = g_byte_array_ref(earlier->parts[PART_DIRECTORY]);
    course->parts[PART_CELLS] = g_byte_array_ref(earlier->parts[PART_CELLS]);
}

/* Only what is used takes memory, and cars with fewer turns are better than no game. */
gboolean course_build_art(Course *courses, guint n_courses, guint index, const Course *earlier,
                          GError **error)
{
    Course *course = &courses[index];
    course->own_needs = needs_of(course, course, 1);
    course->shared_needs = needs_of(course, courses, n_courses);
    if (earlier && needs_same_art(course, earlier)) {
        take_art(course, earlier);
        return TRUE;
    }
    if (n_courses > 1 && try_art(course, &course->shared_needs, THRIFT_NONE, NULL))
        return TRUE;
    for (Thrift thrift = THRIFT_NONE; thrift < THRIFT_ALL_STEPS; thrift++)
        if (try_art(course, &course->own_needs, thrift, NULL))
            return TRUE;
    return try_art(course, &course->own_needs, THRIFT_ALL_STEPS, error);
}
