#include "editor/preview.h"

#include "editor/commands.h"
#include "editor/keyboard.h"
#include "editor/pacer.h"
#include "editor/screen.h"
#include "export/game/session.h"

#include <math.h>

struct _EditorPreview {
    EditorPanel parent;
    EditorScreen *screen;
    GtkRange *scrubber;
    GtkLabel *place;
    GtkStack *hint;
    Session *session;
    Keyboard keyboard;
    Pacer pacer;
    gboolean autopilot;
};

G_DEFINE_FINAL_TYPE(EditorPreview, editor_preview, EDITOR_TYPE_PANEL)

enum {
    PROP_AUTOPILOT = 1
};

static void show_screen(EditorPreview *self)
{
    editor_screen_show(self->screen, next_machine_screen(session_machine(self->session)));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
    EditorPreview *self = EDITOR_PREVIEW(widget);
    NextMachine *machine = session_machine(self->session);
    guint frames = pacer_advance(&self->pacer, gdk_frame_clock_get_frame_time(clock),
                                 next_timing_frame_rate(next_machine_timing(machine)));
    if (frames == 0)
        return G_SOURCE_CONTINUE;
    while (frames--) {
        next_machine_set_keys(machine, keyboard_take(&self->keyboard));
        next_machine_set_rendering(machine, frames == 0);
        next_machine_run_frame(machine);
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
    if (self->autopilot)
        g_object_set(self, "autopilot", FALSE, NULL);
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

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorPreview *self = EDITOR_PREVIEW(panel);
    guint segment = (guint)editor_document_playhead(document);
    if (!self->session)
        self->session = session_new(editor_document_game(document), NEXT_TIMING_48);
    else if (changes & CHANGED_TRACK)
        session_update(self->session, editor_document_game(document));
    if (changes & CHANGED_BY_SEEK)
        session_seek(self->session, segment);
    if (changes & (CHANGED_TRACK | CHANGED_BY_SEEK))
        show_screen(self);

    g_autofree char *place = g_strdup_printf("Segment %u", segment);
    gtk_label_set_text(self->place, place);
    gtk_range_set_range(self->scrubber, 0, editor_document_lap(document)->n_segments - 1);
    gtk_range_set_value(self->scrubber, segment);
}

static void editor_preview_get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                                        G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, EDITOR_PREVIEW(object)->autopilot);
}

static void editor_preview_set_property(GObject *object, G_GNUC_UNUSED guint id,
                                        const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    EditorPreview *self = EDITOR_PREVIEW(object);
    self->autopilot = g_value_get_boolean(value);
    session_set_autopilot(self->session, self->autopilot);
}

static void editor_preview_finalize(GObject *object)
{
    g_clear_pointer(&EDITOR_PREVIEW(object)->session, session_free);
    G_OBJECT_CLASS(editor_preview_parent_class)->finalize(object);
}

static void editor_preview_class_init(EditorPreviewClass *klass)
{
    GObjectClass *object = G_OBJECT_CLASS(klass);
    object->get_property = editor_preview_get_property;
    object->set_property = editor_preview_set_property;
    object->finalize = editor_preview_finalize;
    g_object_class_install_property(
        object, PROP_AUTOPILOT,
        g_param_spec_boolean("autopilot", NULL, NULL, FALSE, G_PARAM_READWRITE));
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_TRACK | CHANGED_PLAYHEAD;
    EDITOR_PANEL_CLASS(klass)->update = update;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    g_type_ensure(EDITOR_TYPE_SCREEN);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/preview.ui");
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
}

static void editor_preview_init(EditorPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}
