#include "editor/game/stage.h"

#include "editor/game/boot.h"
#include "editor/game/builder.h"
#include "editor/game/game-panel.h"
#include "editor/preview/gamepads.h"
#include "editor/preview/keyboard.h"
#include "editor/preview/pacer.h"
#include "editor/preview/screen.h"
#include "editor/preview/speaker.h"

/* A window in the background runs this long after a change, and then leaves the CPU alone. */
#define BACKGROUND_SECONDS 20
#define TICK_MILLISECONDS 5

struct _EditorStage {
    EditorPanel parent;
    EditorScreen *screen;
    GtkLabel *hint;
    GtkToggleButton *buttons[N_VIEWS], *mute;
    GtkWidget *stop_tune;
    GtkSpinner *spinner;

    EditorGameBuilder *builder;
    NextMachine *machine, *audition; /* either may be NULL */
    View running;                    /* on `machine` */
    Keyboard keyboard;
    Gamepads *gamepads;
    Speaker *speaker;
    Pacer pacer;
    guint tick;
    gint64 woken;
};

G_DEFINE_FINAL_TYPE(EditorStage, editor_stage, EDITOR_TYPE_PANEL)

static gboolean is_played(EditorStage *self)
{
    return self->machine && self->running == VIEW_PLAY;
}

gboolean editor_stage_is_busy(EditorStage *self)
{
    return self->builder && editor_game_builder_is_busy(self->builder);
}

const NextMachine *editor_stage_heard(EditorStage *self)
{
    if (gtk_toggle_button_get_active(self->mute))
        return NULL;
    return self->audition ? self->audition : is_played(self) ? self->machine : NULL;
}

static void run_frame(EditorStage *self, gboolean is_drawn, NextPadButtons pad)
{
    const NextMachine *heard = editor_stage_heard(self);
    if (self->machine) {
        next_machine_set_rendering(self->machine, is_drawn);
        next_machine_set_audio(self->machine, heard == self->machine);
        next_machine_set_keys(self->machine, keyboard_take(&self->keyboard));
        next_machine_set_pad(self->machine, 0, pad);
        next_machine_run_frame(self->machine);
    }
    if (self->audition)
        next_machine_run_frame(self->audition);
    gsize n_pairs = 0;
    const gint16 *samples = heard ? next_machine_audio(heard, &n_pairs) : NULL;
    if (samples)
        speaker_play(self->speaker, samples, n_pairs);
}

static gboolean on_tick(gpointer widget)
{
    EditorStage *self = EDITOR_STAGE(widget);
    gint64 now = g_get_monotonic_time();
    gboolean is_active = gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget)));
    if (!is_active && !self->audition &&
        now > self->woken + BACKGROUND_SECONDS * G_TIME_SPAN_SECOND) {
        self->tick = 0;
        return G_SOURCE_REMOVE;
    }
    guint frames = pacer_advance(&self->pacer, now, next_timing_frame_rate(NEXT_TIMING_48));
    if (frames == 0)
        return G_SOURCE_CONTINUE;
    NextPadButtons pad = is_played(self) && is_active ? gamepads_read(self->gamepads) : 0;
    while (frames--)
        run_frame(self, frames == 0, pad);
    if (self->machine)
        editor_screen_show(self->screen, next_machine_screen(self->machine));
    /* The player has chosen Quit. */
    if (is_played(self) && next_machine_last_reset(self->machine) != NEXT_RESET_NONE) {
        g_clear_pointer(&self->machine, next_machine_free);
        editor_game_show_view(panel_game(self), VIEW_TITLE);
    }
    return G_SOURCE_CONTINUE;
}

static void wake(EditorStage *self)
{
    self->woken = g_get_monotonic_time();
    if (self->tick || !self->builder)
        return;
    self->pacer = (Pacer){0};
    /* So low that a slow machine gives up frames of the game, and not the window's own work. */
    self->tick =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, TICK_MILLISECONDS, on_tick, self, NULL);
}

static void release_keys(EditorStage *self)
{
    self->keyboard = (Keyboard){0};
}

static void on_active_changed(EditorStage *self)
{
    release_keys(self);
    wake(self);
}

static void on_booted(EditorStage *self, NextMachine *machine, View view)
{
    g_clear_pointer(&self->machine, next_machine_free);
    self->machine = machine;
    self->running = view;
    release_keys(self);
    gtk_widget_set_opacity(GTK_WIDGET(self->screen), machine ? 1 : 0);
    if (machine)
        editor_screen_show(self->screen, next_machine_screen(machine));
    wake(self);
}

static char *hint_text(EditorStage *self)
{
    EditorGame *game = panel_game(self);
    const Report *report = editor_game_report(game);
    Tune *tune = editor_game_audition_tune(game);
    if (tune)
        return g_strdup_printf("Playing “%s”", tune_title(tune));
    if (report && !report->game)
        return g_strdup("There is nothing to show until a track can be used");
    if (editor_game_showing(game).view == VIEW_PLAY)
        return g_strdup("Arrows or Q A O P drive · Space chooses and changes gear · Esc stops");
    return g_strdup("F5 plays the game · Drop a track, a picture, a mesh or a tune here");
}

static void update(EditorPanel *panel, guint changes)
{
    EditorStage *self = EDITOR_STAGE(panel);
    EditorGame *game = panel_game(self);
    if (changes == CHANGED_ALL) {
        self->builder = editor_game_builder_new(game);
        g_signal_connect_swapped(self->builder, "booted", G_CALLBACK(on_booted), self);
        g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::is-active",
                                G_CALLBACK(on_active_changed), self, G_CONNECT_SWAPPED);
    }
    if (changes & CHANGED_AUDITION) {
        Tune *tune = editor_game_audition_tune(game);
        g_clear_pointer(&self->audition, next_machine_free);
        self->audition = tune ? boot_tune(tune) : NULL;
        gtk_widget_set_visible(self->stop_tune, tune != NULL);
        wake(self);
    }
    gtk_toggle_button_set_active(self->buttons[editor_game_showing(game).view], TRUE);
    gtk_spinner_set_spinning(self->spinner, changes & (CHANGED_CONTENTS | CHANGED_SHOWING) ||
                                                editor_stage_is_busy(self));
    g_autofree char *hint = hint_text(self);
    gtk_label_set_text(self->hint, hint);
}

static void stop_tune(EditorStage *self)
{
    editor_game_audition(panel_game(self), NULL, NULL);
}

static void play(EditorStage *self)
{
    stop_tune(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
    editor_game_show_view(panel_game(self), VIEW_PLAY);
}

static void stop(EditorStage *self)
{
    stop_tune(self);
    if (editor_game_showing(panel_game(self)).view == VIEW_PLAY)
        editor_game_show_view(panel_game(self), VIEW_TITLE);
}

static void on_view_clicked(EditorStage *self, GtkToggleButton *button)
{
    View view = 0;
    while (self->buttons[view] != button)
        view++;
    if (view == VIEW_PLAY)
        play(self);
    else
        editor_game_show_view(panel_game(self), view);
}

static void on_muted(GtkToggleButton *mute)
{
    gtk_button_set_icon_name(GTK_BUTTON(mute), gtk_toggle_button_get_active(mute)
                                                   ? "audio-volume-muted-symbolic"
                                                   : "audio-volume-high-symbolic");
}

static void toggle_mute(EditorStage *self)
{
    gtk_toggle_button_set_active(self->mute, !gtk_toggle_button_get_active(self->mute));
}

static gboolean on_key_pressed(EditorStage *self, guint keyval, guint keycode,
                               GdkModifierType modifiers)
{
    return is_played(self) && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) &&
           keyboard_press(&self->keyboard, keycode, keyval);
}

static void on_key_released(EditorStage *self, G_GNUC_UNUSED guint keyval, guint keycode)
{
    keyboard_release(&self->keyboard, keycode);
}

static const EditorAction actions[] = {
    {"play", "Play the game", "F5", .on_owner = ON_OWNER(play)},
    {"stop", "Stop the game, or the tune", "Escape", .yields = TRUE, .on_owner = ON_OWNER(stop)},
    {"mute", "Mute", "<Control>m", .on_owner = ON_OWNER(toggle_mute)},
    {0},
};

static void editor_stage_unroot(GtkWidget *widget)
{
    g_clear_pointer(&EDITOR_STAGE(widget)->builder, editor_game_builder_close);
    g_clear_handle_id(&EDITOR_STAGE(widget)->tick, g_source_remove);
    GTK_WIDGET_CLASS(editor_stage_parent_class)->unroot(widget);
}

static void editor_stage_finalize(GObject *object)
{
    EditorStage *self = EDITOR_STAGE(object);
    g_clear_pointer(&self->machine, next_machine_free);
    g_clear_pointer(&self->audition, next_machine_free);
    gamepads_free(self->gamepads);
    speaker_free(self->speaker);
    G_OBJECT_CLASS(editor_stage_parent_class)->finalize(object);
}

static void editor_stage_class_init(EditorStageClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unroot = editor_stage_unroot;
    G_OBJECT_CLASS(klass)->finalize = editor_stage_finalize;
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Preview", actions};
    EDITOR_PANEL_CLASS(klass)->interests =
        CHANGED_CONTENTS | CHANGED_SHOWING | CHANGED_AUDITION | CHANGED_REPORT;
    EDITOR_PANEL_CLASS(klass)->update_any = update;

    g_type_ensure(EDITOR_TYPE_SCREEN);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/game/stage.ui");
    gtk_widget_class_bind_template_child(widget, EditorStage, screen);
    gtk_widget_class_bind_template_child(widget, EditorStage, hint);
    gtk_widget_class_bind_template_child(widget, EditorStage, mute);
    gtk_widget_class_bind_template_child(widget, EditorStage, spinner);
    gtk_widget_class_bind_template_callback(widget, on_muted);
    gtk_widget_class_bind_template_child(widget, EditorStage, stop_tune);
    gtk_widget_class_bind_template_callback(widget, stop_tune);
    gtk_widget_class_bind_template_callback(widget, release_keys);
    gtk_widget_class_bind_template_callback(widget, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget, on_key_released);
}

static void editor_stage_init(EditorStage *self)
{
    static const char *const titles[N_VIEWS] = {"Loading",   "Title",  "Menu",    "Cars", "Race",
                                                "Standings", "Ending", "Credits", "Play"};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->gamepads = gamepads_new();
    self->speaker = speaker_new();
    GtkBox *bar = GTK_BOX(gtk_widget_get_parent(self->stop_tune));
    for (View view = 0; view < N_VIEWS; view++) {
        GtkToggleButton **button = &self->buttons[view];
        *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", titles[view], "has-frame",
                               view == VIEW_PLAY, "group", view ? self->buttons[0] : NULL, NULL);
        g_signal_connect_swapped(*button, "clicked", G_CALLBACK(on_view_clicked), self);
        gtk_box_insert_child_after(bar, GTK_WIDGET(*button), view ? GTK_WIDGET(button[-1]) : NULL);
    }
    g_object_set(self->buttons[VIEW_PLAY], "hexpand", TRUE, "halign", GTK_ALIGN_END, "tooltip-text",
                 "Play the Whole Game (F5)", NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(gtk_widget_grab_focus), self->screen);
    gtk_widget_add_controller(GTK_WIDGET(self->screen), GTK_EVENT_CONTROLLER(click));
}
