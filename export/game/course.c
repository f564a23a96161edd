#include "export/game/course.h"

#include "engine/base/input.h"
#include "export/game/aprons.h"
#include "export/game/guide.h"
#include "export/game/hazards.h"
#include "export/game/light-art.h"
#include "export/game/light-pages.h"
#include "export/game/scene.h"
#include "export/game/segments.h"
#include "export/game/wall-runs.h"
#include "export/game/walls.h"
#include "export/game/ways.h"

G_STATIC_ASSERT(sizeof(Scene) <= SCENE_APRONS && SCENE_APRONS + sizeof(Aprons) <= NEXT_PAGE_SIZE);
G_STATIC_ASSERT(G_STRUCT_OFFSET(Scene, guides) == SCENE_GUIDES);
G_STATIC_ASSERT(SEGMENTS_PER_PAGE * sizeof(SegmentRecord) == NEXT_PAGE_SIZE);
G_STATIC_ASSERT(OBJECTS_PER_PAGE * sizeof(ObjectRecord) == NEXT_PAGE_SIZE);
G_STATIC_ASSERT(TRACK_MAX_CHECKPOINT <= G_MAXUINT8);
G_STATIC_ASSERT(TRACK_MAX_STAGE_TIME *TICKS_A_SECOND <= G_MAXUINT16);
G_STATIC_ASSERT(LIVERIES == BAKED_LIVERIES && PUFF_FRAMES == BAKED_DUST_FRAMES);

gboolean course_init(Course *course, const Track *track, Theme *theme, GError **error)
{
    course->theme = theme_ref(theme);
    course->name = g_strdup(track->name);
    course->theme_name = g_strdup(track->theme);
    course->lap = lap_compile(track, error);
    if (!course->lap)
        return FALSE;
    course->surroundings = surroundings_pack(course->lap, theme, error);
    if (!course->surroundings)
        return FALSE;
    course->grounds = grounds_new(course->lap, theme, course->surroundings, error);
    if (!course->grounds)
        return FALSE;
    course->moods = light_plan(course->lap, course->surroundings);
    walls_mark_runs(course->surroundings, course->lap);
    course->record = (TrackRecord){
        .features = surroundings_features(course->surroundings, course->lap->n_segments) |
                    light_feature(course->lap),
        .n_segments = course->lap->n_segments,
        .laps = track->stage_time ? 1 : track->laps,
        .n_cars = 1 + track->rivals,
        .pace = guide_pace(track->skill),
        .stage_time = track->stage_time,
        .near_band_height = theme_baked_art(theme)->panorama.near_height,
    };
    if (!traffic_init(&course->traffic, track, theme, error))
        return FALSE;
    course->record.features |= track->traffic ? FEATURE_TRAFFIC : 0;
    course->scenery = scenery_place(course->lap, theme, error);
    if (!course->scenery)
        return FALSE;
    course->record.features |= hazards_features(theme, course->lap, course->scenery);
    return TRUE;
}

void course_clear(Course *course)
{
    g_free(course->name);
    g_free(course->theme_name);
    g_free(course->surroundings);
    g_free(course->grounds);
    g_free(course->scenery);
    g_clear_pointer(&course->memo, scenery_memo_free);
    g_clear_pointer(&course->lap, lap_free);
    g_clear_pointer(&course->kinds, g_array_unref);
    g_clear_pointer(&course->blocked, g_array_unref);
    g_clear_pointer(&course->theme, theme_unref);
    for (Part part = 0; part < N_PARTS; part++)
        g_clear_pointer(&course->parts[part], g_byte_array_unref);
}

void *course_add_part(Course *course, Part part, gsize size)
{
    size = (gsize)MAX(image_pages_for(size), 1) * NEXT_PAGE_SIZE;
    course->parts[part] = g_byte_array_new_take(g_malloc0(size), size);
    return course->parts[part]->data;
}

static Scene *scene_of(const Course *course, guint segment)
{
    gsize page = segment / SEGMENTS_PER_PAGE;
    return (void *)(course->parts[PART_SCENE]->data + page * NEXT_PAGE_SIZE);
}

/* The racer maps one page for a segment, so the end of a page is skipped if it is too short. */
static void spread_objects(Course *course, SegmentRecord *segments, const ObjectRecord *objects)
{
    g_autoptr(GArray) spread = g_array_new(FALSE, TRUE, sizeof *objects);
    for (guint i = 0; i < course->lap->n_segments; i++) {
        if (segments[i].first_object == SEGMENT_NO_OBJECTS)
            continue;
        const ObjectRecord *first = objects + segments[i].first_object;
        guint count = 1, left_in_page = OBJECTS_PER_PAGE - spread->len % OBJECTS_PER_PAGE;
        while (!(first[count - 1].flags & OBJECT_LAST))
            count++;
        /* No view can afford so many, and the fitting has given up the rest. */
        g_assert(count <= OBJECTS_PER_PAGE);
        if (count > left_in_page)
            g_array_set_size(spread, spread->len + left_in_page);
        segments[i].first_object = spread->len;
        g_array_append_vals(spread, first, count);
    }
    course->n_objects = spread->len;
    ObjectRecord *pages = course_add_part(course, PART_OBJECTS, spread->len * sizeof *objects);
    for (guint i = 0; i < spread->len; i++)
        pages[i] = g_array_index(spread, ObjectRecord, i);
}

static void build_objects(Course *course, const Course *earlier, SegmentRecord *segments)
{
    guint8 kind_numbers[THEME_MAX_KINDS] = {0};
    for (guint number = 0; number < course->kinds->len; number++)
        kind_numbers[g_array_index(course->kinds, guint, number)] = number;
    Overhead taken = traffic_overhead(&course->traffic, &course->record);
    taken.cycles += course->music_cycles + handling_extra_cycles(course->fastest);
    taken.cycles += hazards_cycles(course->record.features);
    guint n_others = MAX(course->record.n_cars - 1, 1); /* the rivals, or a time trial's ghost */
    course->memo = scenery_fit(course->scenery, course->lap, course->theme, n_others, taken,
                               earlier ? earlier->memo : NULL);
    g_autofree ObjectRecord *objects = g_new0(ObjectRecord, course->lap->n_objects + 1);
    scenery_pack(course->scenery, course->lap, kind_numbers, objects, segments);
    spread_objects(course, segments, objects);
}

static void build_ways(Course *course, const GuidedRoad *road, Guide *guides)
{
    g_autoptr(Obstacles) obstacles = obstacles_new(road, guides, course->scenery, course->theme);
    course->blocked = obstacles_find_blocked(obstacles);
    if (course->record.features & FEATURE_WAYS)
        ways_write(road, obstacles, &course->traffic, guides,
                   course_add_part(course, PART_WAYS, course->lap->n_segments * sizeof(Way)));
    else
        course->parts[PART_WAYS] = g_byte_array_new();
}

static void build_scene(Course *course, const SegmentRecord *segments, const MapPoint *map)
{
    const Lap *lap = course->lap;
    g_autofree Guide *guides = g_new(Guide, lap->n_segments);
    const GuidedRoad road = {lap, segments, course->surroundings, &course->handling};
    guide_write(&road, guides);
    build_ways(course, &road, guides);
    Scene *first = course_add_part(course, PART_SCENE, course->parts[PART_SEGMENTS]->len);
    Colour9 colours[MOOD_COLOURS];
    light_colours(course->theme, course->grounds->inks, course->moods.moods[0], colours);
    scene_write(first, colours);
    scene_write_panel_palettes(first, course->style);
    aprons_write(&road, guides, G_STRUCT_MEMBER_P(first, SCENE_APRONS));

    int heading = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        Scene *scene = scene_of(course, i);
        if (i % SEGMENTS_PER_PAGE == 0)
            scene->heading = heading;
        scene->guides[i % SEGMENTS_PER_PAGE] = guides[i];
        scene->map[i % SEGMENTS_PER_PAGE] = map[i];
        heading = (heading + segments[i].curve + PANORAMA_TURN) % PANORAMA_TURN;
    }
}

static void build_surroundings(Course *course)
{
    gsize size = course->lap->n_segments * sizeof *course->surroundings;
    if (course->record.features & FEATURE_SURROUNDINGS)
        memcpy(course_add_part(course, PART_SURROUNDINGS, size), course->surroundings, size);
    else
        course->parts[PART_SURROUNDINGS] = g_byte_array_new();
}

static void build_grounds(Course *course, SegmentRecord *segments)
{
    if (course->record.features & FEATURE_GROUNDS) {
        *(GroundsPage *)course_add_part(course, PART_GROUNDS, sizeof(GroundsPage)) =
            course->grounds->page;
        grounds_mark_runs(course->surroundings, course->lap->n_segments, segments);
    } else {
        course->parts[PART_GROUNDS] = g_byte_array_new();
    }
}

static void build_light(Course *course)
{
    if (!(course->record.features & FEATURE_LIGHT)) {
        course->parts[PART_LIGHT] = g_byte_array_new();
        return;
    }
    light_pages_write(course_add_part(course, PART_LIGHT, light_pages_size(&course->moods)),
                      course->theme, course->grounds->inks, &course->moods, course->light_image);
    for (guint slot = 0; slot < course->moods.count; slot++) {
        if (course->moods.moods[slot] == MOOD_NIGHT)
            stars_write(course->parts[PART_TILEMAP]->data,
                        course->surroundings[0].fade >> FADE_STARS_SHIFT);
    }
}

static void build_walls(Course *course)
{
    if (!(course->record.features & FEATURE_WALLS)) {
        course->parts[PART_WALLS] = g_byte_array_new();
        return;
    }
    walls_write(course_add_part(course, PART_WALLS, walls_size(&course->moods)), course->theme,
                &course->moods, course->surroundings, course->lap->n_segments);
    walls_write_tiles(course->parts[PART_TILEMAP]->data);
}

void course_build_lap(Course *course, const Course *earlier)
{
    const Lap *lap = course->lap;
    SegmentRecord *segments =
        course_add_part(course, PART_SEGMENTS, lap->n_segments * sizeof *segments);
    segments_pack(lap, segments);
    build_surroundings(course);
    build_grounds(course, segments);
    build_objects(course, earlier, segments);

    g_autofree MapPoint *map = g_new(MapPoint, lap->n_segments);
    guide_write_map(lap, map);
    build_scene(course, segments, map);
    scene_write_tilemap(course_add_part(course, PART_TILEMAP, TILEMAP_BYTES),
                        &theme_baked_art(course->theme)->panorama, &course->style->font, map,
                        lap->n_segments);
    build_light(course);
    build_walls(course);
}

void course_take_places(Course *course, const PageList places[N_PARTS])
{
    TrackRecord *record = &course->record;
    record->scene_page = places[PART_SCENE].pages[0];
    record->segments_page = places[PART_SEGMENTS].pages[0];
    record->surroundings_page = places[PART_SURROUNDINGS].pages[0];
    record->grounds_page = places[PART_GROUNDS].pages[0];
    record->light_page = places[PART_LIGHT].pages[0];
    record->walls_page = places[PART_WALLS].pages[0];
    record->objects_page = places[PART_OBJECTS].pages[0];
    memcpy(record->tile_pages, places[PART_TILEMAP].pages, sizeof record->tile_pages);
    memcpy(record->art.directory_pages, places[PART_DIRECTORY].pages,
           sizeof record->art.directory_pages);
    memcpy(record->art.cell_pages, places[PART_CELLS].pages, course_n_pages(course, PART_CELLS));
    scene_of(course, 0)->track = *record;
    course->traffic.ways_page = places[PART_WAYS].pages[0];
    G_STRUCT_MEMBER(TrafficRecord, scene_of(course, 0), SCENE_TRAFFIC) = course->traffic;
}

guint course_n_pages(const Course *course, Part part)
{
    return course->parts[part]->len / NEXT_PAGE_SIZE;
}

const Guide *course_guide(const Course *course, guint segment)
{
    return &scene_of(course, segment)->guides[segment % SEGMENTS_PER_PAGE];
}
