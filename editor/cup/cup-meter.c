#include "editor/cup/cup-meter.h"

#include "export/game/room.h"

struct _EditorCupMeter {
    GtkBox parent;
    GtkLabel *verdict, *figure, *parts;
    GtkLevelBar *bar;
    GCancellable *measuring;
};

G_DEFINE_FINAL_TYPE(EditorCupMeter, editor_cup_meter, GTK_TYPE_BOX)

typedef struct {
    Cup *cup;
    OpenTrack *open;
    GameRoom room;
} Measure;

static void free_measure(gpointer data)
{
    Measure *measure = data;
    cup_free(measure->cup);
    open_track_free(measure->open);
    g_free(measure);
}

static void show(EditorCupMeter *self, const char *verdict, const char *style, const char *figure,
                 double fullness, const char *parts)
{
    gtk_label_set_text(self->verdict, verdict);
    gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"cup-meter", style, NULL});
    gtk_label_set_text(self->figure, figure);
    gtk_level_bar_set_value(self->bar, fullness);
    gtk_label_set_text(self->parts, parts);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->parts), parts);
}

static void show_room(EditorCupMeter *self, const GameRoom *room)
{
    g_autoptr(GString) parts = g_string_new(NULL);
    g_string_printf(parts,
                    "The racer and its road take %u KB, and the tracks %u KB. Art:", room->racer,
                    room->tracks);
    for (guint i = 0; i < GAME_MAX_TRACKS; i++) {
        if (room->art[i])
            g_string_append_printf(parts, "%s %u KB for race %u", i ? "," : "", room->art[i],
                                   i + 1);
    }
    if (room->unpacking)
        g_string_append_printf(parts, ". Each race is unpacked into %u KB more", room->unpacking);
    g_string_append(parts, ". Tracks with the same theme, fog and sizes share their art.");
    g_autofree char *figure = g_strdup_printf("%u of %u KB", room->total, room->limit);
    show(self, room->needs_2mb ? "Needs a Next with 2 MB" : "Fits a Next with 1 MB",
         room->needs_2mb ? "large" : "small", figure, (double)room->total / room->limit,
         parts->str);
}

static void show_refusal(EditorCupMeter *self, const GError *error, gboolean too_large)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    show(self, too_large ? "Too large for a Next" : "Cannot be built", "refused",
         too_large ? "Use fewer themes, looks or kinds" : "", too_large, message);
    g_signal_emit_by_name(self, "refused");
}

static gboolean goes_on(gpointer cancellable, G_GNUC_UNUSED double fraction)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static void build(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                  GCancellable *cancellable)
{
    Measure *measure = data;
    GError *error = NULL;
    g_autoptr(Game) game = cup_build(measure->cup, measure->open, goes_on, cancellable, &error);
    if (game)
        measure->room = game_room(game);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

/* The meter cancels when it goes, so it is still there unless that is the error. */
static void on_built(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer self)
{
    const Measure *measure = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        show_room(self, &measure->room);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        show_refusal(self, error, g_error_matches(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE));
    g_application_release(g_application_get_default());
}

static void stop_measuring(EditorCupMeter *self)
{
    g_cancellable_cancel(self->measuring);
    g_clear_object(&self->measuring);
}

void editor_cup_meter_measure(EditorCupMeter *self, const Cup *cup, EditorDocument *document)
{
    stop_measuring(self);
    if (cup->members->len == 0) {
        show(self, "No tracks yet", NULL, "", 0, "");
        return;
    }
    gtk_label_set_text(self->verdict, "Measuring…");
    self->measuring = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->measuring, on_built, self);
    const Measure measure = {.cup = cup_copy(cup), .open = open_track_new(document)};
    g_task_set_task_data(task, g_memdup2(&measure, sizeof measure), free_measure);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, build);
}

static void editor_cup_meter_dispose(GObject *object)
{
    stop_measuring(EDITOR_CUP_METER(object));
    G_OBJECT_CLASS(editor_cup_meter_parent_class)->dispose(object);
}

static void editor_cup_meter_class_init(EditorCupMeterClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = editor_cup_meter_dispose;
    g_signal_new("refused", EDITOR_TYPE_CUP_METER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget, EDITOR_RESOURCES "/cup/cup-meter.ui");
    gtk_widget_class_bind_template_child(widget, EditorCupMeter, verdict);
    gtk_widget_class_bind_template_child(widget, EditorCupMeter, figure);
    gtk_widget_class_bind_template_child(widget, EditorCupMeter, parts);
    gtk_widget_class_bind_template_child(widget, EditorCupMeter, bar);
}

static void editor_cup_meter_init(EditorCupMeter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
