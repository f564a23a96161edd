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
    {.name = "nitro", "Fire nitro", "n"},
    {.name = "pause", "Open the game’s pause menu", "h"},
    {.name = "restart", "Restart the race", "r"},
    {.name = "stop", "Stop the car", "Escape"},
    {0},
};

static const EditorAction in_profile[] = {
    {.name = "select", "Select the previous or next section", "Left|Right"},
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
    {0},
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
    if (self->document)
        add_group(page, &(EditorActionGroup){"In the Profile", in_profile});
    add_group(page, &(EditorActionGroup){"Driving, in the Preview", driving});
    GtkWidget *dialog = toolkit_page_dialog_new("Keyboard Shortcuts", page, TRUE);
    gtk_widget_add_css_class(dialog, "key-list");
    toolkit_present(dialog, GTK_WIDGET(self));
}
