#include "engine/track/route/csv-describe.h"

#include "engine/track/route/reader.h"

/* As in `4 "GPS Latitude"`. */
static char *label_column(const CsvLayout *layout, int index)
{
    const char *name =
        layout->x_first && (guint)index < layout->names->len && layout->names->len > 1
            ? layout->names->pdata[index]
            : "";
    g_autofree char *shown = route_name_new(name);
    return shown ? g_strdup_printf("%d \"%s\"", index + 1, g_strdelimit(shown, "\t\r\n\x1b", ' '))
                 : g_strdup_printf("%d", index + 1);
}

static void append_column(GString *text, const char *before, const CsvLayout *layout, int index)
{
    g_autofree char *label = label_column(layout, index);
    g_string_append_printf(text, "%s%s", before, label);
}

static char *describe_columns(const CsvLayout *layout, const CsvFindings *found)
{
    GString *text = g_string_new(NULL);
    for (RouteAxis i = 0; i < ROUTE_AXES; i++) {
        RouteAxis axis = layout->units == ROUTE_LON_LAT && i < ROUTE_Z ? !i : i;
        const CsvAxis *from = &layout->axes[axis];
        if (from->used.index < 0)
            continue;
        gboolean named = layout->x_first || axis == ROUTE_Z;
        g_string_append(text, !i ? "" : named ? ", " : " ");
        g_string_append(text, named ? route_axis_name(axis, layout->units)
                              : i   ? "and"
                                    : "no header names them, so coordinates");
        append_column(text, named || !i ? " from " : " ", layout, from->used.index);
        if (from->letters >= 0)
            append_column(text, " with ", layout, from->letters);
        if (from->used.heading.unit || (found->packed && axis < ROUTE_Z))
            g_string_append_printf(text, " in %s",
                                   from->used.heading.unit ? from->used.heading.unit
                                                           : "degrees and minutes");
    }
    for (guint i = 0, n = 0; i < layout->n_statuses; i++)
        if (found->had_fix[i] && found->doubted[i])
            append_column(text, n++ ? " and " : ", the fix from ", layout,
                          layout->statuses[i].index);
    return g_string_free(text, FALSE);
}

static void offer_columns(const CsvLayout *layout, const CsvFindings *found, RouteAxis axis,
                          Route *route)
{
    const CsvAxis *from = &layout->axes[axis];
    for (guint i = 0; i < from->n_candidates; i++)
        g_ptr_array_add(route->candidates[axis], label_column(layout, from->candidates[i].index));
    if (!found->disputed[axis])
        return;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < from->n_equal; i++)
        append_column(text,
                      !i                      ? "columns "
                      : i + 1 < from->n_equal ? ", "
                                              : " and ",
                      layout, from->candidates[i].index);
    g_string_append_printf(text, " could each be the %s", route_axis_name(axis, route->units));
    route->questions[axis] = g_string_free(text, FALSE);
}

void csv_describe_columns(const CsvLayout *layout, const CsvFindings *found, Route *route)
{
    route->columns = describe_columns(layout, found);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        offer_columns(layout, found, axis, route);
}
