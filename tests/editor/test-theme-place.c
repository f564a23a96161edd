/* A track and its art stay one folder, and the user's files stay as they are. */
#include "editor/document/bake-queue.h"
#include "editor/document/draft.h"
#include "editor/road/section-commands.h"
#include "editor/scenery/art-commands.h"
#include "editor/theme/theme-commands.h"
#include "editor/track/track-commands.h"
#include "engine/base/path.h"
#include "tests/editor/support/art.h"
#include "tests/editor/support/documents.h"
#include "tests/editor/support/robot.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>

#define RED 0xFF0000
#define BLUE 0x0000FF

static EditorDocument *open_track(const char *path)
{
    g_autoptr(GError) error = NULL;
    LoadedTrack *loaded = loaded_track_from_file(path, &error);
    g_assert_no_error(error);
    g_assert_false(build_has_stand_ins(loaded->build));
    return editor_document_new_from(loaded);
}

/* Returns the theme's name in the file. */
static const char *save(EditorDocument *document, const char *path)
{
    g_autoptr(GError) error = NULL;
    editor_document_save(document, path, OUTPUT_DEFAULT, &error);
    g_assert_no_error(error);
    g_assert_false(editor_document_is_modified(document));
    g_autoptr(Track) track = track_load(path, NULL);
    g_assert_cmpstr(track->theme, ==, editor_document_track(document)->theme);
    g_assert_false(g_path_is_absolute(track->theme));
    return g_intern_string(track->theme);
}

static void assert_moves(const char *file, const char *kind, guint32 rgb)
{
    g_autoptr(EditorDocument) moved = open_moved(scratch_path(file));
    g_assert_cmphex(kind_colour(moved, kind), ==, rgb);
}

static void test_shared_theme(void)
{
    scratch_theme("game/themes/mine", RED);
    scratch_mkdir("game/tracks");
    const char *path = write_track("game/tracks/a.chicane", "A", "../themes/Mine", "flag");
    g_autoptr(EditorDocument) document = open_track(path);
    g_assert_cmpstr(save(document, path), ==, "../themes/Mine");
    g_assert_cmpstr(save(document, scratch_path("game/tracks/b.chicane")), ==, "../themes/Mine");
    g_assert_cmpstr(save(document, scratch_path("game/c.chicane")), ==, "./themes/mine");
    scratch_mkdir("gift");
    g_assert_cmpstr(save(document, scratch_path("gift/d.chicane")), ==, "./mine");
    assert_moves("gift/d.chicane", "flag", RED);

    /* An equal copy is shared, and one that differs is left alone. */
    g_assert_true(editor_document_open(document, path, NULL));
    g_assert_cmpstr(save(document, scratch_path("gift/e.chicane")), ==, "./mine");
    scratch_png("gift/mine/flag.png", 8, 8, BLUE);
    g_assert_true(editor_document_open(document, path, NULL));
    g_assert_cmpstr(save(document, scratch_path("gift/f.chicane")), ==, "./mine-2");
    assert_moves("gift/e.chicane", "flag", BLUE);
    assert_moves("gift/f.chicane", "flag", RED);
}

static void test_scattered_art(void)
{
    scratch_mkdir("scattered/themes");
    scratch_mkdir("scattered/out");
    scratch_theme("scattered/base", RED);
    scratch_png("scattered/near.png", 8, 8, RED);
    scratch_write("scattered/paint.mtl", "newmtl wall\nKd 0 0 1\n");
    scratch_write("scattered/themes/shed.obj",
                  "mtllib ../paint.mtl\nusemtl wall\nv 0 0 0\nv 6 0 0\nv 0 6 0\nf 1 2 3\n");
    g_autofree char *json = g_strdup_printf(
        "{\"extends\": \"../base\", \"kinds\": {\"shed\": {\"model\": \"shed.obj\"},"
        "\"near\": {\"image\": \"..\\\\Near.png\", \"height\": 90},"
        "\"far\": {\"image\": \"%s\", \"height\": 90}}}",
        scratch_png("far.png", 8, 8, BLUE));
    const char *theme = scratch_write("scattered/themes/night.json", json);
    const char *path = write_track("scattered/out/a.chicane", "A", theme, "shed");
    g_autoptr(EditorDocument) document = open_track(path);
    g_assert_cmpstr(save(document, path), ==, "./night/night.json");
    assert_moves("scattered/out/a.chicane", "near", RED);
    assert_moves("scattered/out/a.chicane", "far", BLUE);
    assert_moves("scattered/out/a.chicane", "flag", RED);
    g_assert_cmpstr(scratch_text("scattered/themes/night.json"), ==, json);
}

static void test_lost_theme(void)
{
    scratch_theme("old/mine", RED);
    g_autoptr(EditorDocument) document =
        open_track(write_track("old/a.chicane", "A", "mine", "flag"));
    g_assert_no_errno(g_rename(scratch_path("old"), scratch_path("new")));
    g_assert_cmpstr(save(document, scratch_path("new/a.chicane")), ==, "mine");

    /* Which files a broken theme has cannot be told, so it is copied once it is mended. */
    const char *json = scratch_text("new/mine/theme.json");
    scratch_write("new/mine/theme.json", "{");
    scratch_mkdir("newer");
    g_assert_cmpstr(save(document, scratch_path("newer/a.chicane")), ==, "../new/mine");
    scratch_write("new/mine/theme.json", json);
    g_assert_cmpstr(save(document, scratch_path("newer/a.chicane")), ==, "./mine");
}

static void test_refused_save_copies_nothing(void)
{
    scratch_mkdir("locked");
    const char *path = write_track("locked/a.chicane", "A", "coast", "rock");
    g_assert_no_errno(g_chmod(path, 0444));
    g_autoptr(EditorDocument) document = open_track(path);
    command_locate_theme(document, scratch_theme("wanted", RED));
    g_autoptr(GError) error = NULL;
    g_assert_false(editor_document_save(document, path, OUTPUT_DEFAULT, &error));
    g_assert_error(error, OUTPUT_ERROR, OUTPUT_ERROR_READ_ONLY);
    g_assert_false(scratch_has("locked/wanted"));
    g_assert_true(editor_document_is_modified(document));
}

static void test_theme_beside_a_link(void)
{
    scratch_theme("links/mine", RED);
    scratch_mkdir("target");
    const char *real = write_track("target/a.chicane", "A", "./mine", "flag");
    g_autoptr(GFile) link = g_file_new_for_path(scratch_path("links/a.chicane"));
    g_assert_true(g_file_make_symbolic_link(link, real, NULL, NULL));
    g_autoptr(EditorDocument) document = open_track(scratch_path("links/a.chicane"));
    g_assert_cmpstr(save(document, scratch_path("links/a.chicane")), ==, "./mine");
    assert_moves("target/a.chicane", "flag", RED);
}

/* As version 0.1.0 wrote them. `file` may be NULL. */
static EditorDocument *recover(const char *base, const char *file, const char *theme)
{
    scratch_mkdir("state/chicane/drafts");
    g_autofree char *file_key =
        file ? g_strdup_printf("File=file://%s\nChecksum=00\n", file) : NULL;
    g_autofree char *text = g_strdup_printf(
        "[Draft]\nName=Old\nTime=1790000000\nThemeBase=file://%s\n%sTrack={\\n  \"chicane\": 1,\\n"
        "  \"name\": \"Old\",\\n  \"theme\": \"%s\",\\n  \"sizes\": {\"flag\": 100},\\n"
        "  \"sections\": [{\"length\": 64, \"objects\": [{\"kind\": \"flag\", \"at\": "
        "9}]}]\\n}\\n\n",
        base, file ? file_key : "", theme);
    scratch_write("state/chicane/drafts/0b1d.draft", text);
    scratch_write("state/chicane/drafts/0b1d.draft.lock", "");
    g_autoptr(GPtrArray) drafts = drafts_claim_abandoned();
    g_assert_cmpuint(drafts->len, ==, 1);
    EditorDocument *document = editor_document_new_from(draft_load(drafts->pdata[0], NULL));
    g_assert_cmpstr(editor_document_track(document)->name, ==, "Old");
    g_assert_cmpstr(editor_document_path(document), ==, file);
    g_assert_cmphex(kind_colour(document, "flag"), ==, RED);
    g_assert_true(editor_document_is_modified(document));
    return document;
}

static void test_released_drafts(void)
{
    scratch_mkdir("drafted");
    const char *sheltered = scratch_theme("data/chicane/themes/untitled-theme-7", RED);
    g_autoptr(EditorDocument) untitled = recover("/", NULL, sheltered);
    g_assert_cmpstr(save(untitled, scratch_path("drafted/a.chicane")), ==, "./a-theme");

    /* After Save As, a theme's name still started from the first folder. */
    scratch_theme("first/mine", RED);
    const char *path = write_track("drafted/b.chicane", "B", "../first/mine", "flag");
    g_autoptr(EditorDocument) moved = recover(scratch_path("first"), path, "./mine");
    g_assert_cmpstr(save(moved, path), ==, "./mine");
    assert_moves("drafted/b.chicane", "flag", RED);

    write_track("drafted/b.chicane", "B", "../first/mine", "flag");
    g_autoptr(EditorDocument) linked = recover(scratch_path("drafted"), path, "../first/mine");
    g_assert_cmpstr(save(linked, path), ==, "../first/mine");
}

/* Random edits */

typedef struct {
    GRand *rand;
    char *top; /* within the scratch folder */
    EditorDocument *document;
    GHashTable *files; /* the bytes of each, by path, as last seen */
    guint n_added, n_copied, n_undone;
} Trial;

static const char *any_place(Trial *trial, const char *name)
{
    g_autofree char *folder =
        g_strdup_printf("%s/%d", trial->top, g_rand_int_range(trial->rand, 0, 3));
    g_autofree char *path = g_build_filename(folder, name, NULL);
    scratch_mkdir(folder);
    return g_intern_string(path);
}

static void read_tree(GHashTable *files, const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        read_tree(files, child);
    }
    if (!dir)
        g_hash_table_insert(files, (gpointer)g_intern_string(path),
                            input_load(path, G_MAXINT, NULL));
}

static void remember_files(Trial *trial)
{
    read_tree(trial->files, scratch_path(trial->top));
}

/* Whether text has only been inserted, at one place. */
static gboolean is_extended(GBytes *before, GBytes *after)
{
    gsize n_old = 0, n_new = 0, same = 0;
    const char *old = g_bytes_get_data(before, &n_old), *new = g_bytes_get_data(after, &n_new);
    while (same < MIN(n_old, n_new) && old[same] == new[same])
        same++;
    return n_new >= n_old && memcmp(old + same, new + same + n_new - n_old, n_old - same) == 0;
}

/* `target` is the one file that the command was to change, or NULL. */
static void assert_files_kept(Trial *trial, const char *target)
{
    WAIT_UNTIL(bake_queue_is_idle(trial->document));
    GHashTableIter files;
    g_hash_table_iter_init(&files, trial->files);
    for (gpointer path, before; g_hash_table_iter_next(&files, &path, &before);) {
        g_autoptr(GBytes) now = input_load(path, G_MAXINT, NULL);
        gboolean is_target = target && path_is_same_file(path, target);
        if (!now || !(is_target ? path_has_suffix(path, ".chicane") || is_extended(before, now)
                                : g_bytes_equal(before, now)))
            g_error("%s is lost or changed", (const char *)path);
    }
    g_assert_false(build_has_stand_ins(editor_document_build(trial->document)));
    remember_files(trial);
}

static void add_art(Trial *trial)
{
    const char *png =
        scratch_png(any_place(trial, "sign.png"), 8, 8, g_rand_boolean(trial->rand) ? RED : BLUE);
    remember_files(trial);
    guint n_objects = editor_document_lap(trial->document)->n_objects;
    command_add_art(trial->document, png);
    WAIT_UNTIL(bake_queue_is_idle(trial->document));
    g_assert_cmpuint(editor_document_lap(trial->document)->n_objects, ==, n_objects + 1);
    g_autoptr(GPtrArray) inputs = editor_document_inputs(trial->document);
    assert_files_kept(trial, inputs->pdata[0]);
    trial->n_added++;
}

static void save_somewhere(Trial *trial)
{
    const char *path =
        scratch_path(any_place(trial, g_rand_boolean(trial->rand) ? "a.chicane" : "b.chicane"));
    guint n_files = g_hash_table_size(trial->files);
    save(trial->document, path);
    assert_files_kept(trial, path);
    trial->n_copied += g_hash_table_size(trial->files) > n_files + 1;
    g_autoptr(EditorDocument) moved = open_moved(path);
    g_autofree char *text = text_of(trial->document);
    assert_text(moved, text);
}

static void travel(Trial *trial)
{
    HistoryDirection direction = g_rand_int_range(trial->rand, 0, 3) ? HISTORY_UNDO : HISTORY_REDO;
    guint n_files = g_hash_table_size(trial->files);
    trial->n_undone += !direction && editor_document_history_label(trial->document, direction);
    editor_document_travel(trial->document, direction);
    assert_files_kept(trial, NULL);
    g_assert_cmpuint(g_hash_table_size(trial->files), ==, n_files);
}

static void repaint(Trial *trial)
{
    g_autoptr(GPtrArray) inputs = editor_document_inputs(trial->document);
    for (guint i = 0; i < inputs->len; i++)
        if (path_has_suffix(inputs->pdata[i], ".png"))
            g_assert_no_errno(g_rename(scratch_png("paint.png", 8, 8, g_rand_int(trial->rand) >> 8),
                                       inputs->pdata[i]));
    remember_files(trial);
}

static void change_theme(Trial *trial)
{
    /* The editor would choose the second of these names itself. */
    const char *name = any_place(trial, g_rand_boolean(trial->rand) ? "mine" : "a-theme");
    if (!scratch_has(name))
        scratch_theme(name, RED);
    remember_files(trial);
    g_autofree char *own =
        theme_name_at(scratch_path(name), editor_document_folder(trial->document));
    command_choose_theme(trial->document, g_rand_int_range(trial->rand, 0, 3) ? own : "coast");
    assert_files_kept(trial, NULL);
}

static void add_section(Trial *trial)
{
    command_add_section(trial->document);
}

static void test_random_edits(void)
{
    static void (*const steps[])(Trial *) = {
        add_art, add_art, save_somewhere, save_somewhere, travel,
        travel,  travel,  repaint,        change_theme,   add_section};
    Trial trial = {0};
    for (guint32 seed = 0; seed < (g_test_thorough() ? 40 : 2); seed++) {
        g_autoptr(GRand) rand = trial.rand = g_rand_new_with_seed(seed);
        g_autofree char *top = trial.top = g_strdup_printf("trial-%u", seed);
        g_autoptr(EditorDocument) document = trial.document = editor_document_new();
        g_autoptr(GHashTable) files = trial.files =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
        scratch_mkdir(top);
        for (int i = 0; i < 24; i++)
            steps[g_rand_int_range(rand, 0, G_N_ELEMENTS(steps))](&trial);
        travel_to_end(document, HISTORY_UNDO);
        assert_files_kept(&trial, NULL);
        g_assert_cmpstr(editor_document_track(document)->theme, ==, "coast");
        g_assert_cmpuint(g_hash_table_size(files), >, 0);
    }
    g_assert_true(trial.n_added > 1 && trial.n_copied > 1 && trial.n_undone > 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    g_setenv("XDG_RUNTIME_DIR", scratch_mkdir("run"), TRUE);
    g_test_add_func("/theme-place/shared", test_shared_theme);
    g_test_add_func("/theme-place/scattered", test_scattered_art);
    g_test_add_func("/theme-place/lost", test_lost_theme);
    g_test_add_func("/theme-place/refused", test_refused_save_copies_nothing);
    g_test_add_func("/theme-place/beside-a-link", test_theme_beside_a_link);
    g_test_add_func("/theme-place/released-drafts", test_released_drafts);
    g_test_add_func("/theme-place/random-edits", test_random_edits);
    int status = g_test_run();
    scratch_remove();
    return status;
}
