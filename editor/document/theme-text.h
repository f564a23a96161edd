/* Changes the text of a theme.json, and leaves the rest as its author laid it out. */
#pragma once

#include "engine/base/field.h"

/*
 * Makes in `text`, a JSON object, the changes that lead from `from` to `to`. A value that is no
 * longer what `from` has was changed by someone else, and stays.
 */
char *theme_text_change(const char *text, json_t *from, json_t *to);
/* The same to the file of the theme `name`, given the texts that it had before and after. */
gboolean theme_text_revise(const char *name, const char *folder, const char *from, const char *to,
                           GError **error);

/* Keys match in any letter case, and null is absent. */
json_t *json_member(json_t *object, const char *key);
/* Takes `value`; NULL removes the member. */
void json_put(json_t *object, const char *key, json_t *value);
/* The member, which is made an empty object unless it is an object. */
json_t *json_nest(json_t *object, const char *key);
