#include "editor/game/slots.h"

#include <string.h>

static gboolean is_of_car(Slot slot)
{
    return g_str_has_prefix(slot.key, "cars.");
}

const FieldSpec *slot_field(const char *key)
{
    g_auto(GStrv) steps = g_strsplit(key, ".", -1);
    const FieldSpec *field = game_file_table.fields;
    for (char **step = steps;; field = field->table->fields) {
        while (!g_str_equal(field->key, *step))
            field++;
        if (!*++step)
            return field;
    }
}

gpointer slot_record(const GameFile *file, Slot slot)
{
    if (!is_of_car(slot))
        return (gpointer)file;
    return slot.car < file->cars->len ? &g_array_index(file->cars, GameCar, slot.car) : NULL;
}

/* NULL if there is no such car. */
static GStrv *list_of(const GameFile *file, Slot slot)
{
    gpointer record = slot_record(file, slot);
    return record ? record_member(slot_field(slot.key), record) : NULL;
}

guint slot_n_items(const GameFile *file, Slot slot)
{
    GStrv *list = list_of(file, slot);
    return list ? g_strv_length(*list) : 0;
}

const char *slot_text(const GameFile *file, Slot slot)
{
    const FieldSpec *field = slot_field(slot.key);
    gconstpointer record = slot_record(file, slot);
    if (!record)
        return "";
    if (field->type == FIELD_TEXTS)
        return slot.item < slot_n_items(file, slot) ? (*list_of(file, slot))[slot.item] : "";
    const char *text = record_text(field, record);
    return !*text && g_str_equal(slot.key, SLOT_CAR_IMAGE) ? ((const GameCar *)record)->model
                                                           : text;
}

void slot_insert_text(GameFile *file, Slot slot, const char *text)
{
    GStrv *list = list_of(file, slot);
    if (!list)
        return;
    guint count = g_strv_length(*list), place = MIN(slot.item, count);
    *list = g_renew(char *, *list, count + 2);
    for (guint i = count + 1; i > place; i--)
        (*list)[i] = (*list)[i - 1];
    (*list)[place] = g_strdup(text);
}

static void remove_item(GStrv list, guint item)
{
    g_free(list[item]);
    while ((list[item] = list[item + 1]))
        item++;
}

static void set_item(GameFile *file, Slot slot, const char *text)
{
    while (slot_n_items(file, slot) <= slot.item)
        slot_insert_text(file, slot, "");
    GStrv list = *list_of(file, slot);
    char *copy = g_strdup(text);
    g_free(list[slot.item]);
    list[slot.item] = copy;
    gboolean has_gaps = !(slot_field(slot.key)->flags & FIELD_PATH);
    for (guint i = g_strv_length(list); i-- > 0;)
        if (!*list[i] && (!has_gaps || !list[i + 1]))
            remove_item(list, i);
}

static void clear_art(GameCar *car)
{
    GameCar bare;
    record_init(&game_car_table, &bare);
    record_set_text(slot_field("cars.name"), &bare, car->name);
    bare.top_speed = car->top_speed;
    bare.acceleration = car->acceleration;
    bare.grip = car->grip;
    record_clear(&game_car_table, car);
    *car = bare;
}

void slot_set_text(GameFile *file, Slot slot, const char *text)
{
    const FieldSpec *field = slot_field(slot.key);
    gpointer record = slot_record(file, slot);
    if (!record)
        return;
    if (g_str_equal(slot.key, SLOT_CAR_IMAGE) || g_str_equal(slot.key, SLOT_CAR_MODEL))
        clear_art(record);
    if (field->type == FIELD_TEXTS)
        set_item(file, slot, text);
    else
        record_set_text(field, record, text);
}

gboolean slot_is_blamed(Slot slot, const char *message)
{
    g_autofree char *place = NULL;
    if (g_str_equal(slot.key, SLOT_CAR_IMAGE))
        place = g_strdup_printf("cars[%u]", slot.car);
    else if (slot_field(slot.key)->type == FIELD_TEXTS)
        place = g_strdup_printf("%s[%u]", slot.key, slot.item);
    else
        place = g_strconcat(slot.key, ":", NULL);
    return g_str_has_prefix(message, place);
}
