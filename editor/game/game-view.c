#include "editor/game/game-view.h"

#include "editor/game/cars-panel.h"
#include "editor/game/colours-panel.h"
#include "editor/game/file-row.h"
#include "editor/game/game-panel.h"
#include "editor/game/lines-row.h"
#include "editor/game/memory-meter.h"
#include "editor/game/stage.h"
#include "editor/game/taking.h"
#include "editor/game/track-menu.h"
#include "editor/game/value-rows.h"
#include "editor/widgets/file-drop.h"
#include "export/game/screen-texts.h"

#define SIDEBAR_WIDTH 480

struct _EditorGameView {
    EditorPanel parent;
    GtkStack *tabs;
    GtkWidget *name;
};

G_DEFINE_FINAL_TYPE(EditorGameView, editor_game_view, EDITOR_TYPE_PANEL)

/* Gives the line that the title is in. */
static GtkBox *add_heading(GtkBox *page, const char *title, const char *help)
{
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append(words, GTK_WIDGET(game_label_new(title, "heading")));
    gtk_box_append(words, GTK_WIDGET(game_label_new(help, "detail")));
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"part", NULL}, NULL);
    gtk_box_append(line, GTK_WIDGET(words));
    gtk_box_append(page, GTK_WIDGET(line));
    return line;
}

static void fill_game(GtkBox *page)
{
    gtk_box_append(page, text_row_new((Slot){.key = "name"}, VIEW_TITLE, NULL, TEXT_TITLE));
    gtk_box_append(page, text_row_new((Slot){.key = "author"}, VIEW_TITLE, NULL, TEXT_AUTHOR));
    GtkBox *line =
        add_heading(page, "Tracks", "In the championship’s order. Click one to edit it.");
    gtk_box_append(line, g_object_new(EDITOR_TYPE_TRACK_MENU, "valign", GTK_ALIGN_CENTER, NULL));
    file_rows_append(page, SLOT_TRACKS);
}

static void fill_title(GtkBox *page)
{
    add_heading(page, "Title screen",
                "Click a card or drop a file on it. Any PNG or JPEG is fitted.");
    file_rows_append(page, "logo");
    file_rows_append(page, "title_picture");
    file_rows_append(page, "title_car");
    gtk_box_append(page,
                   check_row_new("title_car", VIEW_TITLE, "No turning car", GAME_NO_TITLE_CAR));
    add_heading(page, "While it loads", "It takes none of the game’s memory.");
    file_rows_append(page, "loading_screen");
}

static void fill_style(GtkBox *page)
{
    add_heading(page, "Lettering", slot_field("font")->control.help);
    file_rows_append(page, "font");
    add_heading(page, "Colours", "Of the menus, and of the panel that Race shows");
    gtk_box_append(page, g_object_new(EDITOR_TYPE_GAME_COLOURS, NULL));
}

static void fill_credits(GtkBox *page)
{
    add_heading(page, "Credits", slot_field("credits")->control.help);
    gtk_box_append(page, lines_row_new(VIEW_CREDITS, 180));
    add_heading(page, "Ending", slot_field("ending.text")->control.help);
    gtk_box_append(page, lines_row_new(VIEW_ENDING, 100));
    file_rows_append(page, "ending.picture");
}

static void fill_music(GtkBox *page)
{
    add_heading(page, "Tunes", "PT3 modules, as Vortex Tracker saves them");
    file_rows_append(page, "music.title");
    file_rows_append(page, "music.results");
    add_heading(page, "Races", "The player chooses one. With none, the game has its stock tunes.");
    file_rows_append(page, SLOT_RACE_TUNES);
}

static void fill_cars(GtkBox *page)
{
    add_heading(page, "Cars", "Up to four for the player to choose from, the same on every track");
    gtk_box_append(page, g_object_new(EDITOR_TYPE_CARS_PANEL, NULL));
}

static void fill_rivals(GtkBox *page)
{
    add_heading(page, "Rivals", slot_field("rivals")->control.help);
    for (guint i = 0; i < GAME_MAX_RIVALS; i++) {
        g_autofree char *title = g_strdup_printf("Rival %u", i + 1);
        const FieldControl control = {title, .unit = screen_texts_stock_rival(i)};
        gtk_box_append(
            page, text_row_new((Slot){"rivals", .item = i}, VIEW_STANDINGS, &control, TEXT_RIVAL));
    }
}

static const struct {
    const char *title;
    View view;
    void (*fill)(GtkBox *page);
} tabs[] = {
    {"Game", VIEW_TITLE, fill_game},         {"Title", VIEW_TITLE, fill_title},
    {"Style", VIEW_MENU, fill_style},        {"Credits", VIEW_CREDITS, fill_credits},
    {"Music", VIEW_TITLE, fill_music},       {"Cars", VIEW_CARS, fill_cars},
    {"Rivals", VIEW_STANDINGS, fill_rivals},
};

#define N_TABS G_N_ELEMENTS(tabs)

static guint tab_shown(EditorGameView *self)
{
    guint tab = 0;
    while (!g_str_equal(tabs[tab].title, gtk_stack_get_visible_child_name(self->tabs)))
        tab++;
    return tab;
}

static void on_tab_changed(EditorGameView *self)
{
    if (!editor_panel_is_updating(self))
        editor_game_show_view(panel_game(self), tabs[tab_shown(self)].view);
}

static void next_tab(EditorGameView *self)
{
    gtk_stack_set_visible_child_name(self->tabs, tabs[(tab_shown(self) + 1) % N_TABS].title);
}

static void previous_tab(EditorGameView *self)
{
    gtk_stack_set_visible_child_name(self->tabs,
                                     tabs[(tab_shown(self) + N_TABS - 1) % N_TABS].title);
}

static gboolean on_dropped(EditorGameView *self, const GValue *files)
{
    g_auto(GStrv) paths = dropped_paths(files);
    game_take_dropped(EDITOR_PANEL(self), (const char *const *)paths);
    return paths[0] != NULL;
}

static const EditorAction actions[] = {
    {"next-tab", "Next tab", "<Control>Page_Down", .on_owner = ON_OWNER(next_tab)},
    {"previous-tab", "Previous tab", "<Control>Page_Up", .on_owner = ON_OWNER(previous_tab)},
    {0},
};

static gboolean focus_name(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_GAME_VIEW(widget)->name);
}

static void editor_game_view_class_init(EditorGameViewClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = focus_name;
    /* The window's own would come only after a toast has taken the key. */
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "win.stop",
                                        NULL);
    EDITOR_PANEL_CLASS(klass)->actions = (EditorActionGroup){"Go To", actions};
}

static GtkWidget *new_sidebar(EditorGameView *self)
{
    self->tabs = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    for (gsize i = 0; i < N_TABS; i++) {
        GtkBox *page = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
        gtk_widget_add_css_class(GTK_WIDGET(page), "game-page");
        tabs[i].fill(page);
        if (i == 0)
            self->name = gtk_widget_get_first_child(GTK_WIDGET(page));
        GtkWidget *viewport =
            g_object_new(GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL);
        gtk_stack_add_titled(self->tabs,
                             g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                          "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                             tabs[i].title, tabs[i].title);
    }
    g_signal_connect_swapped(self->tabs, "notify::visible-child", G_CALLBACK(on_tab_changed), self);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, NULL);
    gtk_widget_add_css_class(switcher, "sidebar-tabs");
    gtk_widget_add_css_class(switcher, "game-tabs");
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
    gtk_box_append(box, switcher);
    gtk_box_append(box, GTK_WIDGET(self->tabs));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, g_object_new(EDITOR_TYPE_MEMORY_METER, NULL));
    return GTK_WIDGET(box);
}

static void editor_game_view_init(EditorGameView *self)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(box, new_sidebar(self));
    gtk_box_append(box, g_object_new(EDITOR_TYPE_STAGE, NULL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
