/* What the preview's keys, buttons and menu do. */
#include "editor/document/navigation.h"
#include "editor/preview/full-screen.h"
#include "editor/preview/preview-private.h"
#include "editor/preview/xray-drawing.h"
#include "editor/widgets/file-question.h"
#include "export/play/rewind.h"

enum {
    PROP_AUTOPILOT = 1,
    PROP_PAUSED,
    PROP_LOOPING,
    PROP_MUTED,
    PROP_XRAY,
    PROP_FULL_SCREEN,
    PROP_LAYER,
    PROP_TIMING,
    N_PROPS,
};

static const struct {
    const char *name;
    NextLayers layers;
} layer_choices[] = {
    {"all", NEXT_LAYERS_ALL},        {"sky", 0},
    {"tiles", NEXT_LAYER_TILEMAP},   {"road", NEXT_LAYER_2},
    {"sprites", NEXT_LAYER_SPRITES},
};

NextLayers preview_layers(const EditorPreview *self)
{
    return layer_choices[self->layer].layers;
}

/* Commands */

static void set_state(EditorPreview *self, const char *name, gboolean current, gboolean wanted)
{
    if (current != wanted)
        g_object_set(self, name, wanted, NULL);
}

void preview_take_the_wheel(EditorPreview *self)
{
    preview_end_opening_lap(self);
    set_state(self, "autopilot", self->autopilot, FALSE);
    set_state(self, "paused", self->paused, FALSE);
}

static void stop(EditorPreview *self, gboolean keeps_selection)
{
    self->is_rewound = FALSE;
    preview_take_the_wheel(self);
    EditorDocument *document = editor_panel_document(self);
    guint segment = (guint)editor_document_playhead(document);
    if (keeps_selection || editor_document_selection(document).placement != NO_PLACEMENT)
        editor_document_seek(document, (int)segment);
    else
        command_go_to_segment(document, segment);
}

void preview_stop(EditorPreview *self)
{
    stop(self, self->looping);
}

gboolean editor_preview_halt(EditorPreview *self)
{
    gboolean is_moving = !self->paused && preview_is_under_way(self);
    if (is_moving)
        stop(self, TRUE);
    return is_moving;
}

static void drive_from_here(EditorPreview *self)
{
    preview_take_the_wheel(self);
    editor_preview_drive(self);
}

static void start_if_standing(EditorPreview *self)
{
    if (!self->is_rewound && !preview_is_under_way(self))
        set_state(self, "autopilot", self->autopilot, TRUE);
}

static void play_or_pause(EditorPreview *self)
{
    gboolean playing = !self->paused && preview_is_under_way(self);
    start_if_standing(self);
    set_state(self, "paused", self->paused, playing);
}

static void step(EditorPreview *self)
{
    start_if_standing(self);
    if (self->paused)
        runner_step(player_runner(self->player));
    else
        g_object_set(self, "paused", TRUE, NULL);
    preview_follow_states(self);
}

static void go_back(EditorPreview *self, double seconds)
{
    if (!self->shot || !self->shot->can_rewind) {
        editor_document_notice(editor_panel_document(self), "There is no driving to rewind yet");
        return;
    }
    preview_end_opening_lap(self);
    set_state(self, "paused", self->paused, TRUE);
    runner_rewind(player_runner(self->player), seconds);
    self->is_rewound = TRUE;
    self->looks_round = FALSE;
    preview_follow_states(self);
}

static void rewind_all(EditorPreview *self)
{
    go_back(self, REWIND_SECONDS + 1);
}

static void rewind_a_second(EditorPreview *self)
{
    go_back(self, 1);
}

static void go_to_start(EditorPreview *self)
{
    self->is_rewound = FALSE;
    command_go_to_segment(editor_panel_document(self), 0);
}

static void write_screenshot(EditorPreview *self, const char *path, OutputFlags flags)
{
    gsize size;
    const char *png = g_bytes_get_data(self->screenshot, &size);
    g_autoptr(GPtrArray) inputs = editor_document_inputs(editor_panel_document(self));
    g_autoptr(GError) error = NULL;
    if (!output_check_inputs(path, inputs, &error) ||
        !output_write(path, FILE_PICTURE, png, size, flags, &error))
        editor_write_failed(GTK_WIDGET(self),
                            &(WriteAttempt){path, flags, .write = ON_WRITE(write_screenshot)},
                            "Could Not Save the Picture", error);
}

/* Of the moment when it was asked for, since the car drives on behind the dialog. */
static void save_screenshot(EditorPreview *self)
{
    g_bytes_unref(self->screenshot);
    self->screenshot = editor_screen_to_png(self->screen);
    set_state(self, "full-screen", self->full_screen != NULL, FALSE);
    EditorDocument *document = editor_panel_document(self);
    g_autofree char *name =
        g_strdup_printf("segment-%u.png", (guint)editor_document_playhead(document));
    editor_ask_for_file(GTK_WIDGET(self), &(FileQuestion){
                                              .title = "Save Screenshot",
                                              .button = "_Save",
                                              .choice = CHOOSE_NEW_FILE,
                                              .type = "PNG Pictures",
                                              .suffixes = "png",
                                              .beside = editor_document_path(document),
                                              .name = name,
                                              .write = ON_WRITE(write_screenshot),
                                          });
}

const EditorAction preview_actions[] = {
    {"drive", "Drive from here", "F5", .on_owner = ON_OWNER(drive_from_here)},
    {"autopilot", "Autopilot", "F6", .property = "autopilot"},
    {"loop", "Loop the selected sections", "<Shift>F6", .property = "looping"},
    {"play", "Play or pause", "F7", .on_owner = ON_OWNER(play_or_pause)},
    {"step", "Step a frame", "F8", .on_owner = ON_OWNER(step)},
    {"rewind", "Rewind ten seconds", "<Shift>F7", .on_owner = ON_OWNER(rewind_all)},
    {"rewind-second", "Rewind a second", "<Shift>F8", .on_owner = ON_OWNER(rewind_a_second)},
    {"go-to-start", "Go to the start line", "<Alt>Home", .on_owner = ON_OWNER(go_to_start)},
    {"xray", "X-ray", "F4", .property = "xray"},
    {"layer", "Show one layer", NULL, .property = "layer"},
    {"timing", "Timing mode", NULL, .property = "timing"},
    {"mute", "Mute", "<Control>m", .property = "muted"},
    {"full-screen", "Full screen", "F11", .property = "full-screen"},
    {"screenshot", "Save a screenshot", "F12", .on_owner = ON_OWNER(save_screenshot)},
    {0},
};

/* States */

/* Picking an object leaves the loop as it is, so that scenery can be edited as it comes round. */
void preview_choose_loop(EditorPreview *self)
{
    EditorDocument *document = editor_panel_document(self);
    Selection selection = editor_document_selection(document);
    if (selection.placement == NO_PLACEMENT || !self->looping)
        self->looped = selection;
    const Track *track = editor_document_track(document);
    guint first = 0, end = 0;
    for (guint i = 0, start = 0; self->looping && i < track->sections->len; i++) {
        guint next = start + track_section(track, i)->length;
        if (selection_has_section(&self->looped, i)) {
            first = end ? first : start;
            end = next;
        }
        start = next;
    }
    editor_document_set_loop(document, first, end - first);
}

static void set_looping(EditorPreview *self, gboolean looping)
{
    self->looped = editor_document_selection(editor_panel_document(self));
    self->looping = looping;
    preview_choose_loop(self);
    if (looping) {
        start_if_standing(self);
        set_state(self, "paused", self->paused, FALSE);
    }
}

static void set_autopilot(EditorPreview *self, gboolean autopilot)
{
    self->autopilot = autopilot;
    if (autopilot)
        set_state(self, "paused", self->paused, FALSE);
}

static void set_paused(EditorPreview *self, gboolean paused)
{
    if (!paused && self->is_rewound && self->looks_round)
        runner_rewind(player_runner(self->player), 0);
    self->paused = paused;
    self->is_rewound &= paused;
}

static void set_layer(EditorPreview *self, const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(layer_choices); i++) {
        if (g_strcmp0(name, layer_choices[i].name) == 0)
            self->layer = i;
    }
}

static void set_xray(EditorPreview *self, gboolean xray)
{
    static const GtkBorder room = {
        .top = XRAY_HEAD_HEIGHT, .right = XRAY_LANES_WIDTH, .bottom = XRAY_FOOT_HEIGHT};
    self->xray = xray;
    editor_screen_leave_room(self->screen, xray ? room : (GtkBorder){0});
    gtk_widget_queue_draw(GTK_WIDGET(self->objects));
    if (!xray)
        g_object_set(self, "layer", layer_choices[0].name, NULL);
}

static void set_full_screen(EditorPreview *self, gboolean full)
{
    if (full == (self->full_screen != NULL))
        return;
    if (full)
        self->full_screen = full_screen_open(self->home, preview_actions, "win.full-screen");
    else
        full_screen_close(g_steal_pointer(&self->full_screen), self->home);
    gtk_widget_set_visible(GTK_WIDGET(self->objects), !full);
    editor_preview_drive(self);
}

static void set_timing(EditorPreview *self, const char *name)
{
    NextTiming timing;
    if (name && next_timing_parse(name, &timing))
        editor_document_set_timing(editor_panel_document(self), timing);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    EditorPreview *self = EDITOR_PREVIEW(object);
    gboolean on = G_VALUE_HOLDS_BOOLEAN(value) && g_value_get_boolean(value);
    if (id == PROP_AUTOPILOT)
        set_autopilot(self, on);
    else if (id == PROP_PAUSED)
        set_paused(self, on);
    else if (id == PROP_LOOPING)
        set_looping(self, on);
    else if (id == PROP_MUTED)
        self->muted = on;
    else if (id == PROP_XRAY)
        set_xray(self, on);
    else if (id == PROP_FULL_SCREEN)
        set_full_screen(self, on);
    else if (id == PROP_LAYER)
        set_layer(self, g_value_get_string(value));
    else
        set_timing(self, g_value_get_string(value));
    preview_follow_states(self);
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    EditorPreview *self = EDITOR_PREVIEW(object);
    EditorDocument *document = editor_panel_document(self);
    const gboolean switches[] = {
        [PROP_AUTOPILOT] = self->autopilot, [PROP_PAUSED] = self->paused,
        [PROP_LOOPING] = self->looping,     [PROP_MUTED] = self->muted,
        [PROP_XRAY] = self->xray,           [PROP_FULL_SCREEN] = self->full_screen != NULL,
    };
    if (id == PROP_LAYER)
        g_value_set_string(value, layer_choices[self->layer].name);
    else if (id == PROP_TIMING)
        g_value_set_string(
            value, next_timing_name(document ? editor_document_timing(document) : NEXT_TIMING_48));
    else
        g_value_set_boolean(value, switches[id]);
}

void preview_install_properties(GObjectClass *klass)
{
    static const char *const names[N_PROPS] = {NULL,   "autopilot",   "paused", "looping", "muted",
                                               "xray", "full-screen", "layer",  "timing"};
    klass->get_property = get_property;
    klass->set_property = set_property;
    for (guint id = PROP_AUTOPILOT; id < N_PROPS; id++)
        g_object_class_install_property(
            klass, id,
            id < PROP_LAYER ? g_param_spec_boolean(names[id], NULL, NULL, FALSE, G_PARAM_READWRITE)
                            : g_param_spec_string(names[id], NULL, NULL, NULL, G_PARAM_READWRITE));
}
