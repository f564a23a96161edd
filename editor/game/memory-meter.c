#include "editor/game/memory-meter.h"

#include "editor/game/game-panel.h"

#define COLUMNS 4
#define BAR_HEIGHT 10

static const struct {
    const char *title, *colour, *help;
} parts[] = {
    {"Racer", "#77767b", "The program, its road and its screens"},
    {"Tracks", "#3584e4", "Their roads and objects"},
    {"Art", "#2ec27e", "Tracks with the same theme, fog and sizes share it"},
    {"Cars", "#e01b24", "Those that wait to be chosen"},
    {"Pictures", "#e5a50a", "The logo, and those of the title and the ending"},
    {"Music", "#c061cb", "A tune that is used twice is stored once"},
    {"Unpacked", "#ff7800", "The pages that several tracks take turns in"},
};

#define N_PARTS G_N_ELEMENTS(parts)

struct _EditorMemoryMeter {
    EditorPanel parent;
    GtkLabel *verdict, *figure, *failure, *keys[N_PARTS];
    GtkWidget *bar, *legend;
    guint kb[N_PARTS], limit;
};

G_DEFINE_FINAL_TYPE(EditorMemoryMeter, editor_memory_meter, EDITOR_TYPE_PANEL)

static void draw_bar(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                     gpointer data)
{
    const EditorMemoryMeter *self = data;
    for (guint i = 0, used = 0; i < N_PARTS && self->limit; used += self->kb[i++]) {
        GdkRGBA colour;
        gdk_rgba_parse(&colour, parts[i].colour);
        gdk_cairo_set_source_rgba(cr, &colour);
        cairo_rectangle(cr, (double)width * used / self->limit, 0,
                        (double)width * self->kb[i] / self->limit, height);
        cairo_fill(cr);
    }
}

static void show_room(EditorMemoryMeter *self, const GameRoom *room)
{
    guint art = 0;
    for (guint i = 0; i < GAME_MAX_TRACKS; i++)
        art += room->art[i];
    const guint kb[N_PARTS] = {room->racer, room->tracks,   art, room->cars, room->pictures,
                               room->music, room->unpacking};
    for (guint i = 0; i < N_PARTS; i++) {
        self->kb[i] = kb[i];
        g_autofree char *key = g_strdup_printf("<span color='%s'>■</span> %s %u KB",
                                               parts[i].colour, parts[i].title, kb[i]);
        gtk_label_set_markup(self->keys[i], key);
    }
    self->limit = room->limit;
    g_autofree char *figure = g_strdup_printf("%u of %u KB", room->total, room->limit);
    gtk_label_set_text(self->figure, figure);
    gtk_label_set_text(self->verdict,
                       room->needs_2mb ? "Needs a Next with 2 MB" : "Fits a Next with 1 MB");
    gtk_widget_queue_draw(self->bar);
}

static void update(EditorPanel *panel, G_GNUC_UNUSED guint changes)
{
    EditorMemoryMeter *self = EDITOR_MEMORY_METER(panel);
    const Report *report = editor_game_report(panel_game(self));
    if (!report)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->failure), report->failure != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->figure), !report->failure);
    gtk_widget_set_visible(self->bar, !report->failure);
    gtk_widget_set_visible(self->legend, !report->failure);
    if (!report->failure) {
        GameRoom room = game_room(report->game);
        show_room(self, &room);
        return;
    }
    gtk_label_set_text(self->verdict,
                       report->is_too_large ? "Too large for a Next" : "Cannot be built");
    gtk_label_set_text(self->failure, report->failure);
}

static void editor_memory_meter_class_init(EditorMemoryMeterClass *klass)
{
    EDITOR_PANEL_CLASS(klass)->interests = CHANGED_REPORT;
    EDITOR_PANEL_CLASS(klass)->update_any = update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "memory");
}

static void editor_memory_meter_init(EditorMemoryMeter *self)
{
    GtkBox *heading = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    self->verdict = game_label_new("Measuring…", "heading");
    self->figure = GTK_LABEL(gtk_label_new(NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self->figure), "numeric");
    gtk_box_append(heading, GTK_WIDGET(self->verdict));
    gtk_box_append(heading, GTK_WIDGET(self->figure));
    self->bar =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "overflow",
                     GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                     "css-classes", (const char *[]){"bar", NULL}, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bar), draw_bar, self, NULL);
    self->legend = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    for (guint i = 0; i < N_PARTS; i++) {
        self->keys[i] = game_label_new("", "caption");
        gtk_label_set_wrap(self->keys[i], FALSE);
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->keys[i]), parts[i].help);
        gtk_grid_attach(GTK_GRID(self->legend), GTK_WIDGET(self->keys[i]), i % COLUMNS, i / COLUMNS,
                        1, 1);
    }
    self->failure = game_label_new("", "trouble");
    gtk_widget_add_css_class(GTK_WIDGET(self->failure), "error");
    gtk_widget_set_visible(GTK_WIDGET(self->failure), FALSE);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_box_append(box, GTK_WIDGET(heading));
    gtk_box_append(box, self->bar);
    gtk_box_append(box, self->legend);
    gtk_box_append(box, GTK_WIDGET(self->failure));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}
