#include "export/game/course.h"

#include "export/game/aprons.h"
#include "export/game/banners.h"
#include "export/game/guide.h"
#include "export/game/scene.h"
#include "export/game/segments.h"

G_STATIC_ASSERT(sizeof(Scene) <= SCENE_APRONS && SCENE_APRONS + sizeof(Aprons) <= NEXT_PAGE_SIZE);
G_STATIC_ASSERT(G_STRUCT_OFFSET(Scene, guides) == SCENE_GUIDES);
G_STATIC_ASSERT(LIVERIES == BAKED_LIVERIES && PUFF_FRAMES == BAKED_DUST_FRAMES);

gboolean course_init(Course *course, const Track *track, Theme *theme, GError **error)
{
    course->theme = theme_ref(theme);
    course->name = g_strdup(track->name);
    course->theme_name = g_strdup(track->theme);
    course->lap = lap_compile(track, error);
    if (!course->lap)
        return FALSE;
    course->record = (TrackRecord){
        .n_segments = course->lap->n_segments,
        .laps = track->stage_time ? 1 : track->laps,
        .n_cars = 1 + track->rivals,
        .pace = guide_pace(track->skill),
        .stage_time = track->stage_time,
        .near_band_height = theme_baked_art(theme)->panorama.near_height,
    };
    course->scenery = scenery_place(course->lap, theme, error);
    return course->scenery != NULL;
}

void course_clear(Course *course)
{
    g_free(course->name);
    g_free(course->theme_name);
    g_free(course->scenery);
    g_clear_pointer(&course->lap, lap_free);
    g_clear_pointer(&course->kinds, g_array_unref);
    g_clear_pointer(&course->theme, theme_unref);
}

static GArray *kinds_in_use(const Course *courses, guint n_courses, gboolean *has_rivals)
{
    gboolean used[THEME_MAX_KINDS] = {0};
    for (const Course *course = courses; course < courses + n_courses; course++) {
        if (course->theme != courses->theme)
            continue;
        *has_rivals |= course->record.n_cars > 1;
        for (guint i = 0; i < course->lap->n_objects; i++)
            used[course->scenery[i].kind] = TRUE;
    }
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint kind = 0; kind < THEME_MAX_KINDS; kind++) {
        if (used[kind])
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
    for (guint i = 0; i < CAR_ANGLES - 1; i++) {
        images[i] = directory_add_image(directory, art->player[CAR_ANGLES + i]);
        images[CAR_ANGLES - 1 + i] =
            directory_add_image(directory, art->player_braking[CAR_ANGLES + i]);
    }
    directory_add_table(directory, images);
}

static void add_cars(ArtRecord *record, Directory *directory, gboolean has_rivals)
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
    if (record->own_left_turns & LEFT_TURNS_PLAYER)
        add_players_left_turns(directory);
    record->rival_steps = DIRECTORY_KINDS + directory->n_kinds * 2 * DIRECTORY_STEPS;
    for (guint view = 0; view < n_rival_views(record) && has_rivals; view++)
        directory_add_kind(directory, &art->rival[view]);
}

static ArtRecord fill_directory(Directory *directory, const BakedArt *art, const GArray *kinds,
                                gboolean has_rivals, guint8 left_turns)
{
    ArtRecord record = {.own_left_turns = left_turns};
    directory_init(directory, art,
                   kinds->len + !!(left_turns & LEFT_TURNS_PLAYER) + n_rival_views(&record));
    for (guint i = 0; i < kinds->len; i++)
        directory_add_kind(directory, &art->kinds[g_array_index(kinds, guint, i)]);
    add_cars(&record, directory, has_rivals);
    banners_add(directory, record.banner_images);
    return record;
}

/* Only what is used takes memory, and mirrored cars are better than no game. */
gboolean course_gather_art(Course *courses, guint n_courses, Directory *directory, GError **error)
{
    const BakedArt *art = theme_baked_art(courses->theme);
    gboolean has_rivals = FALSE;
    g_autoptr(GArray) kinds = kinds_in_use(courses, n_courses, &has_rivals);
    ArtRecord shared = fill_directory(directory, art, kinds, has_rivals, left_turns_of(art));
    if (!directory_check(directory, NULL)) {
        directory_clear(directory);
        shared = fill_directory(directory, art, kinds, has_rivals, 0);
    }

    for (Course *course = courses; course < courses + n_courses; course++) {
        if (course->theme == courses->theme) {
            course->kinds = g_array_ref(kinds);
            course->record.art = shared;
        }
    }
    return directory_check(directory, error);
}

guint course_art_pages(const Directory *directory)
{
    return image_pages_for(DIRECTORY_SIZE) + image_pages_for(directory->cells->len);
}

void course_store_art(Course *courses, guint n_courses, const Directory *directory, Image *image)
{
    ArtRecord *art = &courses->record.art;
    guint8 pages[DIRECTORY_SIZE] = {0};
    memcpy(pages, directory->bytes->data, directory->bytes->len);
    image_scatter(image, pages, sizeof pages, art->directory_pages);
    image_scatter(image, directory->cells->data, directory->cells->len, art->cell_pages);
    for (Course *course = courses; course < courses + n_courses; course++) {
        if (course->theme == courses->theme) {
            course->record.art = *art;
            course->n_cell_pages = image_pages_for(directory->cells->len);
        }
    }
}

static void *allocate(Image *image, guint count, guint8 *first)
{
    *first = image_allocate(image, count);
    return image_page(image, *first);
}

guint course_segment_pages(const Course *course)
{
    return image_pages_for(course->lap->n_segments * sizeof(SegmentRecord));
}

guint course_object_pages(const Course *course)
{
    /* No segment's objects straddle two pages, so the end of each may be unused. */
    guint count = course->lap->n_objects;
    return count <= OBJECTS_PER_PAGE ? 1 : count / (OBJECTS_PER_PAGE * 7 / 8) + 1;
}

guint course_pages(const Course *course)
{
    return 2 * course_segment_pages(course) + course_object_pages(course) +
           image_pages_for(TILEMAP_BYTES);
}

static void share_out(guint8 *pages, const Lap *lap, const SegmentRecord *segments,
                      const Guide *guides, const MapPoint *map)
{
    int heading = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        Scene *scene = (void *)(pages + (gsize)(i / SEGMENTS_PER_PAGE) * NEXT_PAGE_SIZE);
        if (i % SEGMENTS_PER_PAGE == 0)
            scene->heading = heading;
        scene->guides[i % SEGMENTS_PER_PAGE] = guides[i];
        scene->map[i % SEGMENTS_PER_PAGE] = map[i];
        heading = (heading + segments[i].curve + PANORAMA_TURN) % PANORAMA_TURN;
    }
}

void course_store(Course *course, Image *image)
{
    TrackRecord *record = &course->record;
    const Lap *lap = course->lap;
    const BakedArt *art = theme_baked_art(course->theme);
    SegmentRecord *segments = allocate(image, course_segment_pages(course), &record->segments_page);
    ObjectRecord *objects = allocate(image, course_object_pages(course), &record->objects_page);
    Scene *scene = allocate(image, course_segment_pages(course), &record->scene_page);

    guint8 kind_numbers[THEME_MAX_KINDS] = {0};
    for (guint number = 0; number < course->kinds->len; number++)
        kind_numbers[g_array_index(course->kinds, guint, number)] = number;
    segments_pack(course->lap, segments);
    scenery_fit(course->scenery, course->lap, art, record->n_cars - 1);
    course->n_objects = scenery_pack(course->scenery, course->lap, kind_numbers, objects, segments);

    g_autofree Guide *guides = g_new(Guide, lap->n_segments);
    g_autofree MapPoint *map = g_new(MapPoint, lap->n_segments);
    scene_write(scene, course->theme);
    guide_write(lap, segments, guides);
    aprons_write(lap, segments, guides, G_STRUCT_MEMBER_P(scene, SCENE_APRONS));
    guide_write_map(lap, map);
    share_out((guint8 *)scene, lap, segments, guides, map);
    guint8 tilemap[TILEMAP_BYTES] = {0};
    scene_write_tilemap(tilemap, &art->panorama, map, lap->n_segments);
    image_scatter(image, tilemap, sizeof tilemap, record->tile_pages);
    scene->track = *record;
}

const Guide *course_guide(const Course *course, const Image *image, guint segment)
{
    const Scene *scene =
        (const void *)image_page(image, course->record.scene_page + segment / SEGMENTS_PER_PAGE);
    return &scene->guides[segment % SEGMENTS_PER_PAGE];
}
