/*
 * Where the themes of one track are: the one that it has, and those that undo could bring back.
 *
 * A theme within the track's folder has a relative name. One outside it has an absolute name until
 * the track is saved, which copies it in; see theme-copy.h. The history knows a theme only by its
 * number here, so a save renames it in every step at once, and is no step itself.
 */
#pragma once

#include <glib.h>

typedef struct {
    char *name;          /* as a track in the folder has it */
    gboolean is_linked;  /* the track's own file gave that relative name, so it stays as it is */
    const char *extends; /* the stock theme, if the editor made this one for the track; or NULL */
    GPtrArray *origins;  /* the locations that saving has copied it from, latest last */
} ThemePlace;

typedef struct {
    char *folder;      /* the track's, from which relative names start */
    GPtrArray *places; /* of ThemePlace, by number */
} ThemePlaces;

ThemePlaces *theme_places_new(const char *folder);
void theme_places_free(ThemePlaces *themes);

/* A new name is added. */
guint theme_places_number(ThemePlaces *themes, const char *name);
ThemePlace *theme_places_get(ThemePlaces *themes, const char *name);
/* The name of a theme in the folder that the editor made from this stock one, or NULL. */
const char *theme_places_made_from(const ThemePlaces *themes, const char *stock);
/* The track has been saved in `folder`, where its theme `old_name` is `new_name`. */
void theme_places_move(ThemePlaces *themes, const char *folder, const char *old_name,
                       const char *new_name);

/* That of the file itself, if this is a link. For NULL, one among the user's data. */
char *track_folder(const char *track_path);

/* The absolute path of the theme's folder or file, which may be missing. NULL for a stock theme. */
char *theme_location(const char *name, const char *folder);
/* How a track in `folder` names the theme there: relative if it is within, and else absolute. */
char *theme_name_at(const char *location, const char *folder);
/* Relative wherever it is. */
char *theme_relative_name(const char *location, const char *folder);
/* How a track in `to` names the theme that is `name` to one in `from`. */
char *theme_name_moved(const char *name, const char *from, const char *to);

/* As the path is spelt, with / between its parts. NULL if it lies elsewhere. */
char *name_within(const char *folder, const char *path);
/* The file's name without its suffix, as UTF-8. */
char *file_stem(const char *path);
