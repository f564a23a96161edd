#include "editor/scenery/placement-list.h"

#include "editor/document/navigation.h"
#include "editor/widgets/pictures.h"
#include "export/art/baked.h"

struct _EditorPlacementList {
    EditorRowList parent;
};

G_DEFINE_FINAL_TYPE(EditorPlacementList, editor_placement_list, EDITOR_TYPE_ROW_LIST)

static const Section *selected_section(EditorDocument *document)
{
    return track_section(editor_document_track(document),
                         editor_document_selection(document).section);
}

static guint count_placements(EditorDocument *document)
{
    return selected_section(document)->placements->len;
}

static int selected_placement(EditorDocument *document)
{
    return editor_document_selection(document).placement;
}

static void choose_placement(EditorDocument *document, guint index)
{
    command_go_to(document, selection_of(editor_document_selection(document).section, (int)index));
}

static const char *side_name(const Theme *theme, const Placement *placement)
{
    guint kind = 0;
    theme_find_kind(theme, placement->kind, &kind, NULL);
    return theme_baked_art(theme)->kinds[kind].spans_road ? "across" : side_words[placement->side];
}

static void describe_placement(EditorDocument *document, guint index, const RowParts *row)
{
    const Placement *placement = section_placement(selected_section(document), index);
    g_autofree char *title = placement->count == 1
                                 ? g_strdup(placement->kind)
                                 : g_strdup_printf("%s × %d", placement->kind, placement->count);
    g_autofree char *detail = g_strdup_printf(
        "%s · at %d", side_name(editor_document_theme(document), placement), placement->at);
    GdkTexture *picture = kind_picture(editor_document_theme(document), placement->kind);
    gtk_image_set_from_paintable(row->picture, GDK_PAINTABLE(picture));
    gtk_label_set_text(row->title, title);
    gtk_label_set_text(row->detail, detail);
}

static void editor_placement_list_class_init(EditorPlacementListClass *klass)
{
    EditorRowListClass *list = EDITOR_ROW_LIST_CLASS(klass);
    list->title = "Objects of the section";
    list->delete_action = "win.remove-placement";
    list->count = count_placements;
    list->selected = selected_placement;
    list->choose = choose_placement;
    list->fill = describe_placement;
}

static void editor_placement_list_init(G_GNUC_UNUSED EditorPlacementList *self)
{
}
