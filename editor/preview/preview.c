#include "editor/preview/preview.h"

#include "editor/document/navigation.h"
#include "editor/preview/gamepads.h"
#include "editor/preview/keyboard.h"
#include "editor/preview/pacer.h"
#include "editor/preview/screen.h"
#include "editor/preview/speaker.h"
#include "export/game/session.h"

#include <math.h>

/* The sound lasts this many frames after the car stops, and after the controls are let go: long
 * enough for a crash to die away, and for a countdown to run. */
#define HEARD_AFTER_MOVING 50
#define HEARD_AFTER_TOUCH 250

struct _EditorPreview {
    EditorPanel parent;
    EditorScreen *screen;
    GtkRange *scrubber;
    GtkLabel *place;
    GtkStack *hint;
    Session *session;
    Keyboard keyboard;
    Gamepads *gamepads;
    Pacer pacer;
    Speaker *speaker;
    guint frames_to_hear;
    gboolean autopilot, muted;
};

G_DEFINE_FINAL_TYPE(EditorPreview, editor_preview, EDITOR_TYPE_PANEL)

enum {
    PROP_AUTOPILOT = 1,
    PROP_MUTED,
};

static void show_screen(EditorPreview *self)
{
    editor_screen_show(self->screen, next_machine_screen(session_machine(self->session)));
}

static void take_the_wheel(EditorPreview *self)
{
    if (self->autopilot)
        g_object_set(self, "autopilot", FALSE, NULL);
}

/* A pad needs no focus within the window, but it may be in use for another one. */
static NextPadButtons read_pad(EditorPreview *self)
{
    NextPadButtons pad = gamepads_read(self->gamepads);
    return gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))) ? pad : 0;
}

static void run_frame(EditorPreview *self, NextPadButtons pad)
{
    NextMachine *machine = session_machine(self->session);
    NextKeys keys = keyboard_take(&self->keyboard);
    next_machine_set_keys(machine, keys);
    next_machine_set_pad(machine, 0, pad);
    if (keys || pad)
        self->frames_to_hear = HEARD_AFTER_TOUCH;

    gboolean heard = self->frames_to_hear && !self->muted;
    double position = session_car(self->session).position;
    next_machine_set_audio(machine, heard);
    next_machine_run_frame(machine);
    if (heard) {
        gsize n_pairs;
        const gint16 *samples = next_machine_audio(machine, &n_pairs);
        speaker_play(self->speaker, samples, n_pairs);
    }

    if (self->frames_to_hear)
        self->frames_to_hear--;
    if (session_car(self->session).position != position)
        self->frames_to_hear = MAX(self->frames_to_hear, HEARD_AFTER_MOVING);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
    EditorPreview *self = EDITOR_PREVIEW(widget);
    NextMachine *machine = session_machine(self->session);
    guint frames = pacer_advance(&self->pacer, gdk_frame_clock_get_frame_time(clock),
                                 next_timing_frame_rate(next_machine_timing(machine)));
    if (frames == 0)
        return G_SOURCE_CONTINUE;
    NextPadButtons pad = read_pad(self);
    if (pad)
        take_the_wheel(self);
    while (frames--) {
        next_machine_set_rendering(machine, frames == 0);
        run_frame(self, pad);
    }
    show_screen(self);
    editor_document_follow_car(editor_panel_document(self), session_car(self->session).position);
    return G_SOURCE_CONTINUE;
}

void editor_preview_drive(EditorPreview *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
}

void editor_preview_release_keys(EditorPreview *self)
{
    self->keyboard = (Keyboard){0};
}

static void on_focus_entered(EditorPreview *self)
{
    gtk_stack_set_visible_child_name(self->hint, "driving");
}

static void on_focus_left(EditorPreview *self)
{
    editor_preview_release_keys(self);
    if (!editor_panel_is_updating(self))
        gtk_stack_set_visible_child_name(self->hint, "idle");
}

static gboolean on_key_pressed(EditorPreview *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return GDK_EVENT_PROPAGATE;
    gboolean stop = keyval == GDK_KEY_Escape;
    if (!stop && !keyboard_press(&self->keyboard, keycode, keyval))
        return GDK_EVENT_PROPAGATE;
    take_the_wheel(self);
    if (stop) {
        EditorDocument *document = editor_panel_document(self);
        command_go_to_segment(document, (guint)editor_document_playhead(document));
    }
    return GDK_EVENT_STOP;
}

static void on_key_released(EditorPreview *self, G_GNUC_UNUSED guint keyval, guint keycode)
{
    keyboard_release(&self->keyboard, keycode);
}

static gboolean on_scrubbed(EditorPreview *self, G_GNUC_UNUSED GtkScrollType scroll, double value)
{
    EditorDocument *document = editor_panel_document(self);
    guint last = editor_document_lap(document)->n_segments - 1;
    command_go_to_segment(document, (guint)CLAMP(round(value), 0, last));
    return GDK_EVENT_STOP;
}

static char *mute_icon(G_GNUC_UNUSED GObject *object, gboolean muted)
{
    return g_strdup(muted ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorPreview *self = EDITOR_PREVIEW(panel);
    guint segment = (guint)editor_document_playhead(document);
    if (!self->session)
        self->session = session_new(editor_document_game(document), NEXT_TIMING_48);
    else if (changes & CHANGED_TRACK)
        session_update(self->session, editor_document_game(document));
    if (changes & CHANGED_BY_SEEK) {
        session_seek(self->session, segment);
        self->frames_to_hear = 0;
    }
    if (changes & (CHANGED_TRACK | CHANGED_BY_SEEK))
        show_screen(self);

    g_autofree char *place = g_strdup_printf("Segment %u", segment);
    gtk_label_set_text(self->place, place);
    gtk_range_set_range(self->scrubber, 0, editor_document_lap(document)->n_segments - 1);
    gtk_range_set_value(self->scrubber, segment);
}

static void editor_preview_get_property(GObject *object, guint id, GValue *value,
                                        G_GNUC_UNUSED GParamSpec *spec)
{
    EditorPreview *self = EDITOR_PREVIEW(object);
    g_value_set_boolean(value, id == PROP_MUTED ? self->muted : self->autopilot);
}

static void editor_preview_set_property(GObject *object, guint id, const GValue *value,
                                        G_GNUC_UNUSED GParamSpec *spec)
{
    EditorPreview *self = EDITOR_PREVIEW(object);
    if (id == PROP_MUTED) {
        self->muted = g_value_get_boolean(value);
    } else {
        self->autopilot = g_value_get_boolean(value);
        session_set_autopilot(self->session, self->autopilot);
    }
}

static void editor_preview_finalize(GObject *object)
{
    EditorPreview *self = EDITOR_PREVIEW(object);
    g_clear_pointer(&self->session, session_free);
    gamepads_free(self->gamepads);
    speaker_free(self->speaker);
    G_OBJECT_CLASS(editor_preview_parent_class)->finalize(object);
}

static void go_to_start(EditorDocument *document)
{
    command_go_to_segment(document, 0);
}

static const EditorAction actions[] = {
    {"drive", "Drive from here", "F5", .on_owner = ON_OWNER(editor_preview_drive)},
    {"autopilot", "Autopilot", "F6", .property = "autopilot"},
    {"mute", "Mute", "<Control>m", .property = "muted"},
    {"go-to-start", "Go to the start line", "<Alt>Home", .on_document = go_to_start},
    {0},
};

static void editor_preview_class_init(EditorPreviewClass *klass)
{
    GObjectClass *object = G_OBJECT_CLASS(klass);
    object->get_property = editor_preview_get_property;
    object->set_property = editor_preview_set_property;
    object->finalize = editor_preview_finalize;
    g_object_class_install_property(
        object, PROP_AUTOPILOT,
        g_param_spec_boolean("autopilot", NULL, NULL, FALSE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object, PROP_MUTED, g_param_spec_boolean("muted", NULL, NULL, FALSE, G_PARAM_READWRITE));
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Preview", actions};
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_PLAYHEAD;
    EDITOR_PANEL_CLASS(klass)->update = update;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    g_type_ensure(EDITOR_TYPE_SCREEN);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/preview/preview.ui");
    gtk_widget_class_bind_template_child(widget, EditorPreview, screen);
    gtk_widget_class_bind_template_child(widget, EditorPreview, scrubber);
    gtk_widget_class_bind_template_child(widget, EditorPreview, place);
    gtk_widget_class_bind_template_child(widget, EditorPreview, hint);
    gtk_widget_class_bind_template_callback(widget, editor_preview_drive);
    gtk_widget_class_bind_template_callback(widget, on_focus_entered);
    gtk_widget_class_bind_template_callback(widget, on_focus_left);
    gtk_widget_class_bind_template_callback(widget, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget, on_key_released);
    gtk_widget_class_bind_template_callback(widget, on_scrubbed);
    gtk_widget_class_bind_template_callback(widget, mute_icon);
}

static void editor_preview_init(EditorPreview *self)
{
    self->gamepads = gamepads_new();
    self->speaker = speaker_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}
