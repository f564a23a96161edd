#include "editor/document/navigation.h"
#include "editor/preview/preview-private.h"

#include <math.h>

#define STREAM_GAP_MS 120 /* edits closer together than this are a drag */

G_DEFINE_FINAL_TYPE(EditorPreview, editor_preview, EDITOR_TYPE_PANEL)

static const char *hint_text(EditorPreview *self)
{
    if (editor_object_layer_is_busy(self->objects))
        return "Up and down move it along the road";
    if (self->paused)
        return "Paused · F7 plays · F8 steps a frame";
    if (self->autopilot)
        return "Autopilot · F5 takes the wheel · F7 pauses";
    if (gtk_widget_is_focus(GTK_WIDGET(self->screen)))
        return "Arrows or Q A O P drive · Space changes gear · Esc stops";
    return "F5 drives from here · Drag the scenery to move it";
}

/* Only what differs is set, since this runs for every frame. */
static void show_controls(EditorPreview *self)
{
    gboolean playing = !self->paused && playback_is_under_way(self->playback);
    const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->play)) != 0)
        gtk_button_set_icon_name(self->play, icon);
    if (!g_str_equal(hint_text(self), gtk_label_get_text(self->hint)))
        gtk_label_set_text(self->hint, hint_text(self));
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !self->xray && !self->full_screen);
}

static void show_picture(EditorPreview *self)
{
    NextMachine *machine = session_machine(playback_session(self->playback));
    editor_screen_show(self->screen, next_machine_screen(machine));
    editor_object_layer_show(self->objects, self->screen, self->playback);
    editor_xray_view_show(self->xray_view, self->screen, playback_xray(self->playback));
    show_controls(self);
}

void preview_show(EditorPreview *self)
{
    show_picture(self);
    editor_document_follow_car(editor_panel_document(self), playback_place_on_lap(self->playback));
}

static gboolean is_held(EditorPreview *self)
{
    return self->paused || editor_object_layer_is_busy(self->objects);
}

void preview_follow_states(EditorPreview *self)
{
    if (!self->player)
        return;
    player_set_silent(self->player, self->muted || self->first_touch);
    player_set_stopped(self->player, is_held(self));
    show_controls(self);
}

void editor_preview_drive(EditorPreview *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
}

void editor_preview_release_keys(EditorPreview *self)
{
    if (self->player)
        *player_keyboard(self->player) = (Keyboard){0};
}

gboolean editor_preview_is_running(EditorPreview *self)
{
    return player_is_awake(self->player);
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
        !keyboard_press(player_keyboard(self->player), keycode, keyval))
        return GDK_EVENT_PROPAGATE;
    preview_take_the_wheel(self);
    return GDK_EVENT_STOP;
}

static void on_key_released(EditorPreview *self, G_GNUC_UNUSED guint keyval, guint keycode)
{
    keyboard_release(player_keyboard(self->player), keycode);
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

static void on_ran(gpointer self)
{
    preview_show(self);
}

static void on_pad_touched(gpointer self)
{
    preview_take_the_wheel(self);
}

static void follow_game(EditorPreview *self, EditorDocument *document, guint changes)
{
    Game *game = editor_document_game(document);
    if (!self->playback) {
        self->playback = playback_new(game, editor_document_timing(document));
        self->player = player_new(self->playback, GTK_WIDGET(self->screen),
                                  (PlayerListener){on_ran, on_pad_touched, self});
    }
    if (game != session_game(playback_session(self->playback)) || self->half_updated)
        playback_update(self->playback, game, is_held(self));
    self->half_updated = FALSE;
    if (changes & CHANGED_TIMING) {
        playback_set_timing(self->playback, editor_document_timing(document));
        g_object_notify(G_OBJECT(self), "timing");
    }
    if (changes & CHANGED_BY_SEEK) {
        playback_seek(self->playback, (guint)editor_document_playhead(document));
        player_hush(self->player);
    }
    show_picture(self);
    player_wake(self->player);
}

static void on_edits_ended(gpointer data)
{
    EditorPreview *self = data;
    self->edits_end = 0;
    if (self->half_updated)
        follow_game(self, editor_panel_document(self), CHANGED_TRACK);
}

/* An update skips a moving car on a frame or two, which a drag would make a stutter. */
static void follow_edit(EditorPreview *self, EditorDocument *document)
{
    if (self->edits_end && !is_held(self) &&
        playback_update_in_passing(self->playback, editor_document_game(document)))
        self->half_updated = TRUE;
    else
        follow_game(self, document, CHANGED_TRACK);
    g_clear_handle_id(&self->edits_end, g_source_remove);
    self->edits_end = g_timeout_add_once(STREAM_GAP_MS, on_edits_ended, self);
}

static void update(EditorPanel *panel, EditorDocument *document, guint changes)
{
    EditorPreview *self = EDITOR_PREVIEW(panel);
    if (changes & (CHANGED_THEME | CHANGED_TIMING | CHANGED_BY_SEEK))
        follow_game(self, document, changes);
    else if (changes & CHANGED_TRACK)
        follow_edit(self, document);
    if (self->looping && changes & (CHANGED_TRACK | CHANGED_SELECTION))
        preview_choose_loop(self);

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
    if (!self->has_opened)
        preview_begin_opening_lap(self);
    self->has_opened = TRUE;
}

static void editor_preview_unroot(GtkWidget *widget)
{
    EditorPreview *self = EDITOR_PREVIEW(widget);
    g_clear_handle_id(&self->edits_end, g_source_remove);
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
    g_clear_pointer(&EDITOR_PREVIEW(object)->playback, playback_free);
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
