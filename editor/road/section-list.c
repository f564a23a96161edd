#include "editor/road/section-list.h"

#include "editor/document/navigation.h"
#include "editor/road/section-list-input.h"
#include "editor/widgets/pictures.h"
#include "editor/widgets/surroundings-look.h"
#include "engine/track/section-ops.h"

#include <math.h>

struct _EditorSectionList {
    EditorRowList parent;
};

G_DEFINE_FINAL_TYPE(EditorSectionList, editor_section_list, EDITOR_TYPE_ROW_LIST)

char *section_name(const Section *section)
{
    double turn = section_turn(section);
    if (turn == 0)
        return g_strdup("Straight");
    return g_strdup_printf("%s %.*f°", turn < 0 ? "Left" : "Right", fabs(turn) < 1, fabs(turn));
}

static guint count(EditorDocument *document)
{
    return editor_document_track(document)->sections->len;
}

static int selected(EditorDocument *document)
{
    return editor_document_selection(document).section;
}

static gboolean is_selected(EditorDocument *document, guint index)
{
    Selection selection = editor_document_selection(document);
    return selection_has_section(&selection, index);
}

static void choose(EditorDocument *document, guint index)
{
    command_go_to(document, selection_of(index, NO_PLACEMENT));
}

static void fill(EditorDocument *document, guint index, const RowParts *row)
{
    const Section *section = track_section(editor_document_track(document), index);
    double turn = section_turn(section);
    g_autofree char *name = section_name(section);
    g_autofree char *title =
        g_strdup_printf("%u  %s", index + 1, section->name[0] ? section->name : name);

    g_autoptr(GString) detail = g_string_new(NULL);
    if (section->pinned)
        g_string_append(detail, "pinned · ");
    if (section->checkpoint && editor_document_track(document)->stage_time)
        g_string_append_printf(detail, "+%d s · ", section->checkpoint);
    const char *place = surroundings_word(editor_document_theme(document), &section->surroundings);
    if (place)
        g_string_append_printf(detail, "%s · ", place);
    else if (section->lanes != TRACK_MAX_LANES)
        g_string_append(detail, "narrow · ");
    if (section->grade != 0)
        g_string_append_printf(detail, "%s %.3g%% · ", section->grade > 0 ? "up" : "down",
                               fabs(section->grade));
    g_string_append_printf(detail, "%d", section->length);

    GdkPaintable *picture = turn_picture(turn);
    if (picture != gtk_image_get_paintable(row->picture))
        gtk_image_set_from_paintable(row->picture, picture);
    gtk_label_set_text(row->title, g_strdelimit(title, "\r\n", ' '));
    gtk_label_set_text(row->detail, detail->str);
}

static void editor_section_list_class_init(EditorSectionListClass *klass)
{
    EditorRowListClass *list = EDITOR_ROW_LIST_CLASS(klass);
    list->title = "Sections";
    list->delete_action = "win.remove-section";
    list->count = count;
    list->selected = selected;
    list->is_selected = is_selected;
    list->choose = choose;
    list->fill = fill;
}

static void editor_section_list_init(EditorSectionList *self)
{
    section_list_add_input(EDITOR_ROW_LIST(self));
}
