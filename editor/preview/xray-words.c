#include "editor/preview/xray-words.h"

#include "engine/next/nextreg.h"

WriteUse xray_write_use(guint8 reg)
{
    switch (reg) {
    case REG_LAYER2_Y_17:
        return WRITE_ROW;
    case REG_LAYER2_X_16:
        return WRITE_SCROLL;
    case REG_LAYER2_CONTROL_70:
        return WRITE_STRIPE;
    case REG_FALLBACK_4A:
        return WRITE_SKY;
    default:
        return WRITE_TILES;
    }
}

const char *xray_write_use_name(WriteUse use)
{
    static const char *const names[] = {"row", "scroll", "stripe", "sky", "tiles"};
    return names[use];
}

const char *xray_fate_name(RowFate fate)
{
    static const char *const names[] = {"none", "reused", "shifted", "copied"};
    return names[fate];
}

const char *xray_phase_name(guint phase)
{
    static const char *const names[MARK_PHASES] = {
        [MARK_IDLE] = "idle",       [MARK_PROJECTION] = "projection",
        [MARK_ROWS] = "rows",       [MARK_COPPER] = "copper",
        [MARK_SPRITES] = "sprites", [MARK_GAME] = "game",
        [MARK_SOUND] = "sound",     [MARK_CARS] = "cars",
        [MARK_WALLS] = "walls",
    };
    return names[phase];
}

char *xray_format_count(guint count)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u", count);
    for (gssize comma = (gssize)text->len - 3; comma > 0; comma -= 3)
        g_string_insert_c(text, comma, ',');
    return g_string_free(text, FALSE);
}

static void describe_row(GString *text, const XrayRow *row, guint line)
{
    g_string_append_printf(text, "\nRoad: %s", xray_fate_name(row->fate));
    if (row->n_pixels)
        g_string_append_printf(text, ", %u pixel%s written", row->n_pixels,
                               row->n_pixels == 1 ? "" : "s");
    if (row->repeat)
        g_string_append_printf(text, " (line %u again)", line - 1);
}

static void describe_copper(GString *text, const XrayLine *line)
{
    g_string_append(text, line->n_writes ? "\nCopper:" : "\nCopper: no writes");
    for (guint i = 0; i < line->n_writes; i++) {
        const char *gap = i == 0 ? " " : i % 3 ? ", " : ",\n    ";
        g_string_append_printf(text, "%s%s $%02X=%u", gap,
                               xray_write_use_name(xray_write_use(line->writes[i].reg)),
                               line->writes[i].reg, line->writes[i].value);
    }
}

static void describe_sprites(GString *text, const NextSpriteLine *line)
{
    g_autofree char *cycles = xray_format_count(line->cycles);
    g_autofree char *budget = xray_format_count(NEXT_SPRITE_DEADLINE);
    if (line->sprites)
        g_string_append_printf(text, "\nSprites: %u, in %s of %s cycles%s", line->sprites, cycles,
                               budget, line->overflow ? "; the rest were lost" : "");
    else
        g_string_append(text, "\nSprites: none");
}

char *xray_describe_line(const Xray *xray, guint line)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Line %u", line);
    describe_row(text, &xray->work.rows[line], line);
    describe_copper(text, &xray->lines[line]);
    describe_sprites(text, &xray->lines[line].sprites);
    return g_string_free(text, FALSE);
}

char *xray_describe_frame(const Xray *xray)
{
    g_autofree char *cycles = xray_format_count(xray->work.cycles);
    g_autofree char *budget = xray_format_count(xray->frame_cycles);
    return g_strdup_printf("%s of %s cycles%s", cycles, budget,
                           xray->work.cold ? ", from empty caches" : "");
}
