#include "editor/document/dragging.h"
#include "editor/document/driven.h"
#include "editor/document/navigation.h"
#include "editor/preview/preview-private.h"

#include <math.h>

G_DEFINE_FINAL_TYPE(EditorPreview, editor_preview, EDITOR_TYPE_PANEL)

static const char *hint_text(EditorPreview *self)
{
    if (editor_object_layer_is_busy(self->objects))
        return "Up and down move it along the road";
    if (self->is_rewound)
        return self->looks_round ? "Rewound · F5 takes it again · Esc stays here"
                                 : "Rewound · Edit, then F5 takes it again";
    if (self->paused)
        return self->shot->can_rewind ? "Paused · F7 plays · F8 steps · Shift+F7 rewinds"
                                      : "Paused · F7 plays · F8 steps a frame";
    if (self->autopilot)
        return "Autopilot · F5 takes the wheel · F7 pauses";
    if (gtk_widget_is_focus(GTK_WIDGET(self->screen)))
        return "Arrows or Q A O P drive · Space changes gear · Esc stops";
    return "F5 drives from here · Drag the scenery to move it";
}

gboolean preview_is_under_way(EditorPreview *self)
{
    return self->shot && (self->shot->is_under_way ||
                          (self->autopilot && runner_is_behind(player_runner(self->player))));
}

/* Only what differs is set, since this runs for every frame. */
static void show_controls(EditorPreview *self)
{
    if (!self->shot)
        return;
    gboolean playing = !self->paused && preview_is_under_way(self);
    const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->play)) != 0)
        gtk_button_set_icon_name(self->play, icon);
    if (!g_str_equal(hint_text(self), gtk_label_get_text(self->hint)))
        gtk_label_set_text(self->hint, hint_text(self));
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !self->xray && !self->full_screen);
}

static void show_shot(gpointer data, Shot *shot)
{
    EditorPreview *self = data;
    g_autoptr(Shot) old = self->shot;
    self->shot = shot;
    editor_screen_show(self->screen, shot->screen);
    editor_object_layer_show(self->objects, self->screen, shot);
    editor_xray_view_show(self->xray_view, self->screen, shot->xray);
    show_controls(self);

    EditorDocument *document = editor_panel_document(self);
    Runner *runner = player_runner(self->player);
    if (!runner_is_elsewhere(runner) && shot->place < editor_document_lap(document)->n_segments)
        editor_document_follow_car(document, shot->place);
    DriveLog *log = runner_take_log(runner);
    if (log)
        editor_document_set_drive_log(document, log);
}

static RunnerSettings wanted_settings(EditorPreview *self)
{
    EditorDocument *document = editor_panel_document(self);
    RunnerSettings settings = {
        .game = editor_document_game(document),
        .timing = editor_document_timing(document),
        .layers = preview_layers(self),
        .autopilot = self->autopilot,
        .xray = self->xray,
        .silent = self->muted || self->first_touch,
        .paused = self->paused,
        .dragged = editor_document_is_dragging(document),
        .held = editor_object_layer_is_busy(self->objects),
    };
    if (self->looping)
        editor_document_loop(document, &settings.loop_first, &settings.loop_length);
    return settings;
}

void preview_follow_states(EditorPreview *self)
{
    if (!self->player)
        return;
    RunnerSettings settings = wanted_settings(self);
    runner_set(player_runner(self->player), &settings);
    player_expect_shot(self->player);
    show_controls(self);
}

void editor_preview_drive(EditorPreview *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
}

void editor_preview_release_keys(EditorPreview *self)
{
    if (self->player)
        runner_release_keys(player_runner(self->player));
}

gboolean editor_preview_is_running(EditorPreview *self)
{
    return !self->shot || !self->shot->is_last || editor_preview_is_behind(self);
}

gboolean editor_preview_is_behind(EditorPreview *self)
{
    return editor_document_is_behind(editor_panel_document(self)) ||
           runner_is_behind(player_runner(self->player));
}

static void on_focus_changed(EditorPreview *self)
{
    editor_preview_release_keys(self);
    if (self->player)
        show_controls(self);
}

static void escape(EditorPreview *self)
{
    if (self->full_screen)
        g_object_set(self, "full-screen", FALSE, NULL);
    else if (!editor_object_layer_cancel(self->objects))
        preview_stop(self);
}

static gboolean on_key_pressed(EditorPreview *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Escape) {
        escape(self);
        return GDK_EVENT_STOP;
    }
    if (!gtk_widget_is_focus(GTK_WIDGET(self->screen)) ||
        !runner_press(player_runner(self->player), keycode, keyval))
        return GDK_EVENT_PROPAGATE;
    preview_take_the_wheel(self);
    return GDK_EVENT_STOP;
}

static void on_key_released(EditorPreview *self, G_GNUC_UNUSED guint keyval, guint keycode)
{
    runner_release(player_runner(self->player), keycode);
}

static void on_pointer_moved(EditorPreview *self, G_GNUC_UNUSED double x, double y)
{
    editor_xray_view_point_at(self->xray_view, y);
}

static void on_pointer_left(EditorPreview *self)
{
    if (self->player)
        editor_xray_view_point_away(self->xray_view);
}

static gboolean on_scrubbed(EditorPreview *self, G_GNUC_UNUSED GtkScrollType scroll, double value)
{
    EditorDocument *document = editor_panel_document(self);
    guint last = editor_document_lap(document)->n_segments - 1;
    guint segment = (guint)CLAMP(round(value), 0, last);
    self->is_rewound = FALSE;
    if (self->looping)
        editor_document_seek(document, (int)segment);
    else
        command_go_to_segment(document, segment);
    return GDK_EVENT_STOP;
}

static char *mute_icon(G_GNUC_UNUSED GObject *object, gboolean muted)
{
    return g_strdup(muted ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
}

static void on_pad_touched(gpointer self)
{
    preview_take_the_wheel(self);
}

static void follow_game(EditorPreview *self, EditorDocument *document, guint changes)
{
    RunnerSettings settings = wanted_settings(self);
    if (!self->player) {
        self->player = player_new(&settings, GTK_WIDGET(self->screen),
                                  (PlayerListener){show_shot, on_pad_touched, self});
    }
    Runner *runner = player_runner(self->player);
    runner_set(runner, &settings);
    if (changes == CHANGED_ALL)
        runner_forget(runner);
    if (changes & CHANGED_TIMING)
        self->is_rewound = FALSE;
    if (changes & CHANGED_BY_SEEK) {
        runner_seek(runner, (guint)editor_document_playhead(document));
        self->looks_round = self->is_rewound;
    }
    if (changes & CHANGED_TIMING)
        g_object_notify(G_OBJECT(self), "timing");
    player_expect_shot(self->player);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorPreview *self = EDITOR_PREVIEW(panel);
    if (self->looping && changes & (CHANGED_TRACK | CHANGED_SELECTION))
        preview_choose_loop(self);
    if (changes != CHANGED_PLAYHEAD && gtk_widget_get_root(GTK_WIDGET(self)))
        follow_game(self, document, changes);

    guint segment = (guint)editor_document_playhead(document);
    g_autofree char *place = g_strdup_printf("%u", segment);
    gtk_inscription_set_text(self->place, place);
    gtk_range_set_range(self->scrubber, 0, editor_document_lap(document)->n_segments - 1);
    gtk_range_set_value(self->scrubber, segment);
}

static void editor_preview_map(GtkWidget *widget)
{
    EditorPreview *self = EDITOR_PREVIEW(widget);
    GTK_WIDGET_CLASS(editor_preview_parent_class)->map(widget);
    if (self->shot)
        return;
    player_await_shot(self->player);
    preview_begin_opening_lap(self);
}

static void editor_preview_unroot(GtkWidget *widget)
{
    EditorPreview *self = EDITOR_PREVIEW(widget);
    g_clear_pointer(&self->player, player_free);
    GTK_WIDGET_CLASS(editor_preview_parent_class)->unroot(widget);
}

static void editor_preview_unmap(GtkWidget *widget)
{
    EditorPreview *self = EDITOR_PREVIEW(widget);
    GTK_WIDGET_CLASS(editor_preview_parent_class)->unmap(widget);
    if (self->full_screen)
        g_object_set(self, "full-screen", FALSE, NULL);
}

static void editor_preview_finalize(GObject *object)
{
    g_clear_pointer(&EDITOR_PREVIEW(object)->shot, shot_free);
    g_bytes_unref(EDITOR_PREVIEW(object)->screenshot);
    G_OBJECT_CLASS(editor_preview_parent_class)->finalize(object);
}

static void editor_preview_class_init(EditorPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_preview_finalize;
    preview_install_properties(G_OBJECT_CLASS(klass));
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Preview", preview_actions};
    EDITOR_PANEL_CLASS(klass)->interests =
        CHANGED_TRACK | CHANGED_THEME | CHANGED_SELECTION | CHANGED_PLAYHEAD | CHANGED_TIMING;
    EDITOR_PANEL_CLASS(klass)->update = update;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    widget->map = editor_preview_map;
    widget->unmap = editor_preview_unmap;
    widget->unroot = editor_preview_unroot;
    g_type_ensure(EDITOR_TYPE_SCREEN);
    g_type_ensure(EDITOR_TYPE_OBJECT_LAYER);
    g_type_ensure(EDITOR_TYPE_XRAY_VIEW);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/preview/preview.ui");
    gtk_widget_class_bind_template_child(widget, EditorPreview, home);
    gtk_widget_class_bind_template_child(widget, EditorPreview, screen);
    gtk_widget_class_bind_template_child(widget, EditorPreview, objects);
    gtk_widget_class_bind_template_child(widget, EditorPreview, xray_view);
    gtk_widget_class_bind_template_child(widget, EditorPreview, hint);
    gtk_widget_class_bind_template_child(widget, EditorPreview, play);
    gtk_widget_class_bind_template_child(widget, EditorPreview, scrubber);
    gtk_widget_class_bind_template_child(widget, EditorPreview, place);
    gtk_widget_class_bind_template_callback(widget, preview_follow_states);
    gtk_widget_class_bind_template_callback(widget, on_focus_changed);
    gtk_widget_class_bind_template_callback(widget, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget, on_key_released);
    gtk_widget_class_bind_template_callback(widget, on_pointer_moved);
    gtk_widget_class_bind_template_callback(widget, on_pointer_left);
    gtk_widget_class_bind_template_callback(widget, on_scrubbed);
    gtk_widget_class_bind_template_callback(widget, mute_icon);
}

static void editor_preview_init(EditorPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
