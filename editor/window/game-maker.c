#include "editor/window/game-maker.h"

#include "editor/document/file-name.h"
#include "editor/export/old-cups.h"
#include "editor/game/game-folder.h"
#include "editor/game/game.h"
#include "editor/widgets/file-question.h"
#include "editor/window/bar.h"
#include "editor/window/example-game.h"
#include "editor/window/recent.h"
#include "engine/base/path.h"

struct _EditorGameMaker {
    EditorPanel parent;
    EditorOpener *opener;
    NoticeBar bar;
    OldCup *cup;  /* that is being made a game; NULL for a new one */
    char *chosen; /* the place that is being asked about */
};

G_DEFINE_FINAL_TYPE(EditorGameMaker, editor_game_maker, EDITOR_TYPE_PANEL)

static const char *track_path(EditorGameMaker *self)
{
    return editor_file_path(editor_panel_file(self));
}

static char *cup_label(const OldCup *cup)
{
    return *cup->name ? g_strdup_printf("Your cup “%s”", cup->name) : g_strdup("Your cup");
}

static void show_offer(EditorGameMaker *self)
{
    g_autoptr(OldCup) cup = old_cup_to_offer(track_path(self));
    if (!cup) {
        bar_hide(&self->bar);
        return;
    }
    g_autofree char *label = cup_label(cup);
    g_autofree char *heading = g_strconcat(label, " can become a game file", NULL);
    bar_show(
        &self->bar, heading,
        "It keeps its name, tracks and place of export, and can have your logo, music and cars.");
}

/* A missing one is named all the same, to be located later. */
static char *take_member(EditorGameMaker *self, const char *folder, const char *member,
                         GError **error)
{
    if (g_str_equal(member, OLD_CUP_OPEN_TRACK) ||
        (track_path(self) && path_is_same_file(member, track_path(self))))
        return game_folder_take_open_track(folder, editor_panel_document(self), error);
    if (g_path_is_absolute(member) && !g_file_test(member, G_FILE_TEST_IS_REGULAR))
        return game_folder_name(folder, member);
    return game_folder_take(folder, member, error);
}

/* "owl-run" is Owl Run. */
static char *name_from_path(const char *path)
{
    char *name = g_strstrip(g_strdelimit(file_stem(path), "-_\t\r\n", ' '));
    for (char *letter = name; *letter; letter++)
        if (letter == name || letter[-1] == ' ')
            *letter = g_ascii_toupper(*letter);
    return name;
}

static gboolean write_game(EditorGameMaker *self, const char *path, OutputFlags flags,
                           GError **error)
{
    if (!output_check(path, FILE_GAME, flags, error))
        return FALSE;
    g_autofree char *folder = game_file_folder(path);
    g_autoptr(GameFile) file = game_file_new();
    g_autofree char *name = self->cup ? g_strdup(self->cup->name) : name_from_path(path);
    g_free(file->name);
    file->name = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), GAME_MAX_TEXT));
    g_auto(GStrv) members =
        g_strdupv(self->cup ? self->cup->members : (char *[]){OLD_CUP_OPEN_TRACK, NULL});
    /* Taking the open track may give it another path. */
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; members[i]; i++) {
        if (!g_hash_table_contains(taken, members[i]))
            g_hash_table_insert(taken, members[i], take_member(self, folder, members[i], error));
        const char *track = g_hash_table_lookup(taken, members[i]);
        if (!track)
            return FALSE;
        slot_insert_text(file, (Slot){SLOT_TRACKS, .item = i}, track);
    }
    return game_file_save(file, path, flags, error);
}

static void make_at(EditorGameMaker *self, const char *path, OutputFlags flags)
{
    g_autoptr(GError) error = NULL;
    if (!write_game(self, path, flags, &error)) {
        editor_write_failed(GTK_WIDGET(self),
                            &(WriteAttempt){path, flags, .write = ON_WRITE(make_at)},
                            "Could Not Make the Game", error);
        return;
    }
    if (self->cup)
        old_cup_become(self->cup, path);
    show_offer(self);
    editor_opener_show_game(self->opener, path);
}

static gboolean holds_everything(const char *folder)
{
    for (GUserDirectory kind = 0; kind < G_USER_N_DIRECTORIES; kind++)
        if (g_get_user_special_dir(kind) && path_is_same_file(folder, g_get_user_special_dir(kind)))
            return TRUE;
    return path_is_same_file(folder, g_get_home_dir());
}

/* One that is not there yet. */
static char *own_folder(const char *path)
{
    g_autofree char *above = g_path_get_dirname(path), *stem = file_stem(path);
    char *folder = g_build_filename(above, stem, NULL);
    for (guint number = 2; g_file_test(folder, G_FILE_TEST_EXISTS); number++) {
        g_free(folder);
        folder = g_strdup_printf("%s/%s-%u", above, stem, number);
    }
    return folder;
}

static void on_folder_answered(EditorGameMaker *self, Answer answer)
{
    if (answer == ANSWER_OTHER)
        make_at(self, self->chosen, OUTPUT_DEFAULT);
    if (answer != ANSWER_ACCEPT)
        return;
    g_autofree char *folder = own_folder(self->chosen), *name = g_path_get_basename(self->chosen);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GError) error = NULL;
    if (g_file_make_directory(file, NULL, &error))
        make_at(self, path, OUTPUT_DEFAULT);
    else
        editor_show_error(GTK_WIDGET(self), "Could Not Make the Game", error);
}

/* In the home folder a game would take all of the user's files for its own, and copy none. */
static void on_place_chosen(EditorGameMaker *self, const char *path, OutputFlags flags)
{
    static const Question question = {
        "Give It Its Own Folder?",
        {"_Cancel", [ANSWER_OTHER] = "_Leave It Here", "_Make Folder"},
        ON_ANSWER(on_folder_answered)};
    g_autofree char *folder = g_path_get_dirname(path);
    if (self->cup || !holds_everything(folder) || g_file_test(path, G_FILE_TEST_EXISTS)) {
        make_at(self, path, flags);
        return;
    }
    g_free(self->chosen);
    self->chosen = g_strdup(path);
    g_autofree char *own = own_folder(path), *name = g_filename_display_basename(own);
    editor_ask(GTK_WIDGET(self), &question,
               "Its tracks, art and tunes are then gathered in “%s”, which can be moved or shared "
               "whole.",
               name);
}

/* Takes the cup, which may be NULL. */
static void ask_for_place(EditorGameMaker *self, OldCup *cup)
{
    g_clear_pointer(&self->cup, old_cup_free);
    self->cup = cup;
    const char *beside = track_path(self);
    for (guint i = cup ? g_strv_length(cup->members) : 0; i-- > 0;)
        if (g_file_test(cup->members[i], G_FILE_TEST_EXISTS))
            beside = cup->members[i];
    g_autofree char *name =
        file_name_from_title(cup && *cup->name ? cup->name : "My Game", GAME_FILE_SUFFIX);
    editor_ask_for_file(GTK_WIDGET(self), &(FileQuestion){"New Game", "_Create", CHOOSE_NEW_FILE,
                                                          GAME_TYPE, GAME_SUFFIX, beside, name,
                                                          .write = ON_WRITE(on_place_chosen)});
}

static void new_game(EditorGameMaker *self)
{
    ask_for_place(self, NULL);
}

static void copy_example_to(EditorGameMaker *self, const char *above)
{
    g_autofree char *named = g_build_filename(above, EXAMPLE_GAME, NULL);
    g_autofree char *folder = own_folder(named);
    g_autofree char *path = g_build_filename(folder, EXAMPLE_GAME, NULL);
    g_autoptr(GError) error = NULL;
    if (example_game_write(folder, &error))
        editor_opener_show_game(self->opener, path);
    else
        editor_show_error(GTK_WIDGET(self), "Could Not Copy the Example Game", error);
}

static void copy_example(EditorGameMaker *self)
{
    editor_ask_for_file(GTK_WIDGET(self),
                        &(FileQuestion){"Choose a Place for the Example Game’s Folder", "_Copy",
                                        CHOOSE_FOLDER, .chosen = ON_CHOSEN(copy_example_to)});
}

static void on_cup_answered(EditorGameMaker *self, Answer answer)
{
    if (answer == ANSWER_ACCEPT)
        ask_for_place(self, old_cup_of(track_path(self)));
    else if (answer == ANSWER_OTHER)
        new_game(self);
}

static void go_to_game(EditorGameMaker *self)
{
    static const Question question = {
        "Make the Cup a Game File?",
        {"_Cancel", [ANSWER_OTHER] = "Start a _New Game…", "_Make Game File…"},
        ON_ANSWER(on_cup_answered)};
    g_autoptr(OldCup) cup = old_cup_of(track_path(self));
    gboolean has_own = cup && cup->is_own;
    g_autofree char *game = has_own            ? g_strdup(cup->game_path)
                            : track_path(self) ? recent_game_with(track_path(self))
                                               : NULL;
    if (game) {
        editor_opener_show_game(self->opener, game);
    } else if (cup && !cup->game_path) {
        g_autofree char *label = cup_label(cup);
        editor_ask(GTK_WIDGET(self), &question,
                   "%s is now exported from a game file, which keeps its name, its tracks and its "
                   "place of export.",
                   label);
    } else {
        new_game(self);
    }
}

static void export_cup_again(EditorGameMaker *self)
{
    g_autoptr(OldCup) cup = old_cup_of(track_path(self));
    if (!cup || !cup->game_path) {
        go_to_game(self);
        return;
    }
    GtkWindow *window = editor_opener_show_game(self->opener, cup->game_path);
    if (window)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.export-again", NULL);
}

static void accept_offer(EditorGameMaker *self)
{
    OldCup *cup = old_cup_to_offer(track_path(self));
    if (cup)
        ask_for_place(self, cup);
    else
        show_offer(self);
}

static void decline_offer(EditorGameMaker *self)
{
    g_autoptr(OldCup) cup = old_cup_to_offer(track_path(self));
    if (cup)
        old_cup_decline(cup);
    show_offer(self);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    show_offer(EDITOR_GAME_MAKER(panel));
}

static const EditorAction actions[] = {
    {"new-game", "New game with this track", "<Control><Alt>n", .on_owner = ON_OWNER(new_game)},
    {"go-to-game", "Go to this track’s game, or make one", "<Control><Alt>c|<Control><Alt><Shift>w",
     .on_owner = ON_OWNER(go_to_game)},
    {"example-game", .on_owner = ON_OWNER(copy_example)},
    {"export-cup-again", .on_owner = ON_OWNER(export_cup_again)},
    {0},
};

static void editor_game_maker_finalize(GObject *object)
{
    g_clear_pointer(&EDITOR_GAME_MAKER(object)->cup, old_cup_free);
    g_free(EDITOR_GAME_MAKER(object)->chosen);
    G_OBJECT_CLASS(editor_game_maker_parent_class)->finalize(object);
}

static void editor_game_maker_class_init(EditorGameMakerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_game_maker_finalize;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Games", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_FILE;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
}

static void editor_game_maker_init(EditorGameMaker *self)
{
    bar_init(&self->bar, ADW_BIN(self));
    bar_add_button(&self->bar, "No Thanks", "Ctrl+Alt+C in Its Track Offers It Again",
                   G_CALLBACK(decline_offer));
    bar_add_button(&self->bar, "Make Game File…", "Choose Where to Keep It",
                   G_CALLBACK(accept_offer));
}

GtkWidget *editor_game_maker_new(EditorOpener *opener)
{
    EditorGameMaker *self = g_object_new(EDITOR_TYPE_GAME_MAKER, NULL);
    self->opener = opener;
    return GTK_WIDGET(self);
}
