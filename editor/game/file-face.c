#include "editor/game/file-face.h"

#include "editor/game/game-panel.h"
#include "editor/widgets/plan-sketch.h"
#include "export/art/guest-car.h"
#include "export/game/lettering.h"

#include <math.h>

#define PICTURE_WIDTH 64
#define PICTURE_HEIGHT 44

static GtkLabel *add_label(GtkBox *box, const char *style, int n_lines)
{
    GtkLabel *label = game_label_new("", style);
    gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_END);
    gtk_label_set_lines(label, n_lines);
    gtk_box_append(box, GTK_WIDGET(label));
    return label;
}

GtkWidget *file_face_init(FileFace *face)
{
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    face->title = add_label(words, "title", 1);
    face->detail = add_label(words, "detail", 1);
    face->trouble = add_label(words, "trouble", 4);
    face->picture = g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
    /* An overlay takes no size from what lies over it. */
    GtkWidget *frame =
        g_object_new(GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH, "height-request",
                     PICTURE_HEIGHT, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
                     "css-classes", (const char *[]){"thumbnail", NULL}, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), GTK_WIDGET(face->picture));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_box_append(GTK_BOX(box), frame);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(words));
    return box;
}

void file_face_clear(FileFace *face)
{
    g_clear_pointer(&face->track, asset_unref);
    g_clear_object(&face->pixels);
}

/* A car that is no picture is shown as the game shows it. */
static GdkPixbuf *pixels_of(EditorGame *game, const Asset *asset, Slot slot)
{
    if (asset && asset->thumbnail)
        return asset->thumbnail;
    const GPtrArray *looks =
        g_str_equal(slot.key, SLOT_CAR_IMAGE)
            ? report_car_looks(editor_game_report(game), editor_game_file(game), slot.car)
            : NULL;
    return looks ? ((const GuestCar *)looks->pdata[0])->portrait : NULL;
}

static void show_picture(FileFace *face, Asset *asset, GdkPixbuf *pixels, const char *icon)
{
    if ((asset && asset == face->track) || (pixels && pixels == face->pixels))
        return;
    file_face_clear(face);
    GtkWidget *shown = adw_bin_get_child(face->picture);
    if (asset && asset->track) {
        face->track = asset_ref(asset);
        GtkWidget *plan = plan_sketch_new(asset->track);
        g_object_set(plan, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT, NULL);
        adw_bin_set_child(face->picture, plan);
    } else if (pixels) {
        face->pixels = g_object_ref(pixels);
        g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(pixels);
        adw_bin_set_child(face->picture, gtk_picture_new_for_paintable(GDK_PAINTABLE(texture)));
    } else if (GTK_IS_IMAGE(shown)) {
        gtk_image_set_from_icon_name(GTK_IMAGE(shown), icon);
    } else {
        adw_bin_set_child(face->picture, gtk_image_new_from_icon_name(icon));
    }
}

/* The name that the game shows for it, or NULL. */
static const char *own_name(const Asset *asset)
{
    if (asset && asset->track)
        return asset->track->name;
    return asset && asset->tune ? tune_title(asset->tune) : NULL;
}

static char *describe(const Report *report, const char *name)
{
    const Asset *asset = report_asset(report, name);
    GString *text = g_string_new(name);
    guint kb = 0;
    if (asset && asset->tune) {
        int seconds = (int)round(tune_seconds(asset->tune));
        g_string_append_printf(text, " · %d:%02d · %u channels", seconds / 60, seconds % 60,
                               tune_channels(asset->tune));
    } else if (asset && asset->track && report_art_room(report, name, &kb) && kb > 0) {
        g_string_append_printf(text, " · %u KB of art", kb);
    }
    return g_string_free(text, FALSE);
}

/* Of how the game shows an item's name; NULL if all is well. */
static char *name_warning(const Asset *asset, guint item)
{
    if (asset->track && !*asset->track->name)
        return g_strdup_printf("No name, so it shows as TRACK %u", item + 1);
    g_autofree char *cut = own_name(asset) ? lettering_problem(own_name(asset), TEXT_NAME) : NULL;
    return cut ? g_strconcat("Its name: ", cut, NULL) : NULL;
}

static void show_trouble(FileFace *face, const Report *report, const char *name, Slot slot)
{
    const Asset *asset = report_asset(report, name);
    const char *problem = asset && asset->is_missing ? "Missing" : report_problem(report, name);
    gboolean is_item = slot_field(slot.key)->type == FIELD_TEXTS;
    g_autofree char *of_name = asset && is_item ? name_warning(asset, slot.item) : NULL;
    const char *warning = of_name || !asset ? of_name : g_hash_table_lookup(report->warnings, name);
    gtk_label_set_text(face->trouble, problem ? problem : warning);
    gtk_widget_set_visible(GTK_WIDGET(face->trouble), problem || warning);
    gtk_widget_set_css_classes(GTK_WIDGET(face->trouble),
                               (const char *[]){"trouble", problem ? "error" : "warning", NULL});
}

void file_face_show(FileFace *face, EditorGame *game, const FileUse *use, Slot slot)
{
    const Report *report = editor_game_report(game);
    const char *name = slot_text(editor_game_file(game), slot);
    Asset *asset = report_asset(report, name);
    gboolean is_item = slot_field(use->key)->type == FIELD_TEXTS;
    const char *icon = asset_kind_look(use->kind).icon;
    if (is_item && !*name)
        icon = "list-add-symbolic";
    else if (report_problem(report, name))
        icon = "dialog-warning-symbolic";
    show_picture(face, asset, pixels_of(game, asset, slot), icon);

    g_autofree char *stem = file_stem(name);
    g_autofree char *numbered = g_strdup_printf(
        "%u. %s", slot.item + 1, own_name(asset) && *own_name(asset) ? own_name(asset) : stem);
    gtk_label_set_text(face->title,
                       is_item && *name ? g_strdelimit(numbered, "\r\n", ' ') : use->title);
    g_autofree char *detail = *name ? describe(report, name) : g_strdup(use->usual);
    gboolean is_covered = file_use_view(use, editor_game_file(game)) != use->view;
    g_autofree char *covered =
        g_strconcat(name, *name ? " · " : "", "Hidden by the title picture", NULL);
    gtk_label_set_text(face->detail, is_covered ? covered : detail);
    show_trouble(face, report, name, slot);
}
