/* The shortcuts window, made from the action tables. */
#include "editor/widgets/toolkit.h"
#include "editor/window/window-private.h"

#include <string.h>

/* Keys that are no actions: each view reads its own while it has the focus. */
static const EditorAction driving[] = {
    {.name = "accelerate", "Accelerate", "Up|q"},
    {.name = "brake", "Brake", "Down|a"},
    {.name = "left", "Steer left", "Left|o"},
    {.name = "right", "Steer right", "Right|p"},
    {.name = "gear", "Change gear", "space"},
    {.name = "nitro", "Fire nitro", "n|Return"},
    {.name = "pause", "Open the game’s pause menu", "h"},
    {.name = "restart", "Restart the race", "r"},
    {0},
};

static const EditorAction anywhere[] = {
    {.name = "escape", "Stop the car, cancel a drag, or put down the tool", "Escape"},
    {.name = "menu", "Main menu", "F10"},
    {0},
};

static const EditorAction in_list[] = {
    {.name = "select", "Select the previous or next section", "Up|Down"},
    {.name = "extend", "Select more sections, or fewer", "<Shift>Up|<Shift>Down"},
    {.name = "remove", "Remove them", "Delete"},
    {.name = "menu", "Open their menu", "Menu|<Shift>F10"},
    {0},
};

static const EditorAction in_plan[] = {
    {.name = "select", "Select the previous or next section", "Page_Up|Page_Down"},
    {.name = "remove", "Remove it, or the selected objects", "Delete"},
    {.name = "menu", "Open the menu at the car", "Menu|<Shift>F10"},
    {.name = "pan", "Pan left or right", "Left|Right"},
    {.name = "pan-up", "Pan up or down", "Up|Down"},
    {.name = "zoom", "Zoom in or out", "plus|minus"},
    {.name = "fit", "Show the whole lap", "0"},
    {0},
};

static const EditorAction in_xray[] = {
    {.name = "line", "Pick the line above or below", "Up|Down"},
    {.name = "page", "Move by several lines", "Page_Up|Page_Down"},
    {.name = "end", "Pick the first or last line", "Home|End"},
    {0},
};

static const EditorAction in_colours[] = {
    {.name = "across", "Pick the colour to the left or right", "Left|Right"},
    {.name = "down", "Pick the one above or below", "Up|Down"},
    {.name = "blue", "Less blue or more", "Page_Up|Page_Down"},
    {0},
};

static const EditorAction in_generator[] = {
    {.name = "roll", "Roll another draft", "<Control>r"},
    {0},
};

static const EditorAction in_profile[] = {
    {.name = "select", "Select the previous or next section", "Left|Right"},
    {.name = "end", "Select the first or last", "Home|End"},
    {.name = "extend", "Select more sections, or fewer", "<Shift>Left|<Shift>Right"},
    {.name = "raise", "Raise or lower it", "Up|Down"},
    {.name = "bend", "Bend it", "<Control>Left|<Control>Right"},
    {.name = "lengthen", "Lengthen or shorten it", "<Control>Up|<Control>Down"},
    {.name = "tilt", "Raise or lower it, and tilt the rest", "<Shift>Up|<Shift>Down"},
    {.name = "swing", "Bend it, and swing the rest", "<Shift><Control>Left|<Shift><Control>Right"},
    {.name = "push",
     "Change its length, and push the rest",
     "<Shift><Control>Up|<Shift><Control>Down"},
    {.name = "ease", "Lengthen or shorten its ease", "e|<Shift>e"},
    {.name = "lanes", "Switch between three and four lanes", "l"},
    {.name = "creep", "Move the car by a segment", "comma|period"},
    {.name = "pan", "Pan back or ahead", "Page_Up|Page_Down"},
    {.name = "zoom", "Zoom in or out", "plus|minus"},
    {.name = "fit", "Show the whole lap", "0"},
    {0},
};

static const EditorActionGroup of_track[] = {
    {"Anywhere", anywhere},    {"In the List of Sections", in_list},
    {"In the Plan", in_plan},  {"In the Profile", in_profile},
    {"In the X-ray", in_xray}, {"In Generate a Track", in_generator},
};

static const EditorActionGroup of_any_file[] = {
    {"In the Colour Picker", in_colours},
    {"Driving, in the Preview", driving},
};

static GtkWidget *new_keycap(const char *keys)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(keys, &key, &modifiers);
    g_autofree char *text = gtk_accelerator_get_label(key, modifiers);
    return g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, "css-classes",
                        (const char *[]){"key", NULL}, NULL);
}

static GtkWidget *new_row(const EditorAction *action)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), action->title);
    g_auto(GStrv) ways = g_strsplit(action->keys, "|", -1);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), new_keycap(ways[0]));
    /* Two ways are enough to show, and the keypad goes without saying. */
    if (ways[1] && !strstr(ways[1], "KP_"))
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), new_keycap(ways[1]));
    return row;
}

static void add_group(AdwPreferencesPage *page, const EditorActionGroup *actions)
{
    AdwPreferencesGroup *group = NULL;
    for (const EditorAction *action = actions->actions; action->name; action++) {
        if (!action->keys || !action->title)
            continue;
        if (!group) {
            g_autofree char *title = g_markup_escape_text(actions->title, -1);
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
            adw_preferences_page_add(page, group);
        }
        adw_preferences_group_add(group, new_row(action));
    }
}

void window_show_shortcuts(EditorWindow *self)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    for (guint i = 0; i < self->action_groups->len; i++)
        add_group(page, &g_array_index(self->action_groups, EditorActionGroup, i));
    for (gsize i = 0; self->document && i < G_N_ELEMENTS(of_track); i++)
        add_group(page, &of_track[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(of_any_file); i++)
        add_group(page, &of_any_file[i]);
    GtkWidget *dialog = toolkit_page_dialog_new("Keyboard Shortcuts", page, TRUE);
    gtk_widget_add_css_class(dialog, "key-list");
    toolkit_present(dialog, GTK_WIDGET(self));
}
