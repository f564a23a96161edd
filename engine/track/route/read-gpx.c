/* GPX 1.0 and 1.1. The parser is given no way to define an entity or to fetch anything. */
#include "engine/track/route/reader.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <math.h>
#include <string.h>

#define LONGEST_TEXT 1024
#define UNKNOWN_ELEVATION 1e24 /* Garmin writes 1e25 */
#define TIME_SIZE 40

/* An element that means something where it stands. */
typedef enum {
    OTHER,
    DOCUMENT,
    GPX,
    METADATA,
    FILE_NAME,
    LINE,
    LINE_NAME,
    SEGMENT,
    POINT,
    ELEVATION,
    TIME,
    FIX,
    EXTENSIONS,
    SHAPE, /* Garmin's road from one point of a route to the next */
    SHAPE_POINT,
} Element;

static const struct {
    const char *name;
    Element parent, element;
} grammar[] = {
    {"trkpt", SEGMENT, POINT},
    {"ele", POINT, ELEVATION},
    {"rtept", LINE, POINT},
    {"trkpt", LINE, POINT},
    {"trkseg", LINE, SEGMENT},
    {"name", LINE, LINE_NAME},
    {"trk", GPX, LINE},
    {"rte", GPX, LINE},
    {"name", GPX, FILE_NAME},
    {"gpx", DOCUMENT, GPX},
    {"metadata", GPX, METADATA},
    {"name", METADATA, FILE_NAME},
    {"time", POINT, TIME},
    {"fix", POINT, FIX},
    {"extensions", POINT, EXTENSIONS},
    {"RoutePointExtension", EXTENSIONS, SHAPE},
    {"rpt", SHAPE, SHAPE_POINT},
    {"rpt", EXTENSIONS, SHAPE_POINT},
};

/* libxml2 gives each attribute as five pointers. */
enum {
    ATTRIBUTE_NAME,
    ATTRIBUTE_VALUE = 3,
    ATTRIBUTE_END,
    ATTRIBUTE_SIZE
};

typedef struct {
    RouteReader *reader;
    xmlParserCtxt *parser;
    GError *error;
    Element open[ROUTE_MAX_DEPTH + 1];
    guint depth, first_line; /* of the open track, among the route's lines */
    RoutePoint point;
    guint point_line;
    GArray *shape;            /* the points that follow it */
    gboolean no_fix, had_fix; /* of the point, and of any in the track */
    char time[TIME_SIZE];     /* the last in the line */
    GString *text;
} Gpx;

static guint line_of(const Gpx *gpx)
{
    return gpx->reader->line - 1 + xmlSAX2GetLineNumber(gpx->parser);
}

static gboolean read_number(Gpx *gpx, const char *what, double *number)
{
    char *text = g_strdelimit(g_strstrip(gpx->text->str), ",", '.'), *end;
    *number = g_ascii_strtod(text, &end);
    return (end != text && !*end) ||
           fail_at_line(&gpx->error, line_of(gpx), "%s \"%.40s\" is not a number", what, text);
}

static void add_text(void *data, const xmlChar *text, int length)
{
    GString *kept = ((Gpx *)data)->text;
    if (kept->len < LONGEST_TEXT)
        g_string_append_len(kept, (const char *)text, MIN(length, LONGEST_TEXT));
}

static gboolean read_attribute(Gpx *gpx, const xmlChar **attributes, int n, const char *name,
                               double *number)
{
    for (int i = 0; i < n; i++, attributes += ATTRIBUTE_SIZE) {
        if (g_ascii_strcasecmp((const char *)attributes[ATTRIBUTE_NAME], name) != 0)
            continue;
        g_string_truncate(gpx->text, 0);
        add_text(gpx, attributes[ATTRIBUTE_VALUE],
                 attributes[ATTRIBUTE_END] - attributes[ATTRIBUTE_VALUE]);
        return read_number(gpx, name, number);
    }
    return fail_at_line(&gpx->error, line_of(gpx), "the point has no %s", name);
}

static Element element_in(Element parent, const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(grammar); i++)
        if (grammar[i].parent == parent && g_ascii_strcasecmp(grammar[i].name, name) == 0)
            return grammar[i].element;
    return OTHER;
}

static RouteLine *last_line(const Gpx *gpx)
{
    return route_line(gpx->reader->route, gpx->reader->route->lines->len - 1);
}

static gboolean start_line(Gpx *gpx, RouteSource source, gboolean continues)
{
    if (!continues) {
        gpx->first_line = gpx->reader->route->lines->len;
        gpx->had_fix = FALSE;
    }
    gpx->time[0] = '\0';
    if (!reader_start_line(gpx->reader, line_of(gpx), &gpx->error))
        return FALSE;
    last_line(gpx)->source = source;
    last_line(gpx)->continues = continues;
    return TRUE;
}

static gboolean read_place(Gpx *gpx, const xmlChar **attributes, int n, RoutePoint *point)
{
    point->z = NAN;
    return read_attribute(gpx, attributes, n, "lat", &point->y) &&
           read_attribute(gpx, attributes, n, "lon", &point->x);
}

static gboolean read_shape_point(Gpx *gpx, const xmlChar **attributes, int n)
{
    RoutePoint point = {0};
    if (!read_place(gpx, attributes, n, &point) ||
        !reader_check_point(gpx->reader, point, TRUE, line_of(gpx), &gpx->error))
        return FALSE;
    g_array_append_val(gpx->shape, point);
    return TRUE;
}

static gboolean open_element(Gpx *gpx, const char *name, const xmlChar **attributes, int n)
{
    if (gpx->depth == ROUTE_MAX_DEPTH)
        return fail_at_line(&gpx->error, line_of(gpx),
                            "elements are nested deeper than the limit of %d", ROUTE_MAX_DEPTH);
    Element element = element_in(gpx->open[gpx->depth], name);
    gpx->open[++gpx->depth] = element;
    g_string_truncate(gpx->text, 0);
    if (gpx->depth == 1 && element != GPX)
        return fail_at_line(&gpx->error, line_of(gpx), "this is <%.40s>, not GPX", name);
    if (element == LINE)
        return start_line(gpx, g_ascii_strcasecmp(name, "rte") ? ROUTE_RECORDED : ROUTE_PLANNED,
                          FALSE);
    if (element == SEGMENT && last_line(gpx)->points->len)
        return start_line(gpx, last_line(gpx)->source, TRUE);
    if (element == SHAPE_POINT)
        return read_shape_point(gpx, attributes, n);
    if (element != POINT)
        return TRUE;
    gpx->point_line = line_of(gpx);
    gpx->no_fix = FALSE;
    g_array_set_size(gpx->shape, 0);
    return read_place(gpx, attributes, n, &gpx->point);
}

/* Some programs say of every point that it has no fix, so that counts only once one has. */
static gboolean add_point(Gpx *gpx)
{
    if (!gpx->no_fix && !gpx->had_fix)
        reader_drop_unfixed(gpx->reader, gpx->first_line);
    gpx->had_fix |= !gpx->no_fix;
    if (gpx->point.z > UNKNOWN_ELEVATION && isfinite(gpx->point.z))
        gpx->point.z = NAN;
    gboolean lost = gpx->no_fix && gpx->had_fix;
    if (lost || !reader_check_point(gpx->reader, gpx->point, TRUE, gpx->point_line,
                                    gpx->no_fix ? NULL : &gpx->error)) {
        last_line(gpx)->changes.n_unfixed++;
        return gpx->no_fix;
    }
    reader_add_point(gpx->reader, gpx->point);
    for (guint i = 0; i < gpx->shape->len; i++)
        reader_add_point(gpx->reader, g_array_index(gpx->shape, RoutePoint, i));
    return TRUE;
}

static void keep_time(Gpx *gpx, int end)
{
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(g_strstrip(gpx->time), utc);
    if (time)
        last_line(gpx)->times[end] = g_date_time_to_unix(time);
}

static void take_name(const Gpx *gpx, char **name)
{
    if (!*name)
        *name = route_name_new(gpx->text->str);
}

static gboolean close_element(Gpx *gpx)
{
    Route *route = gpx->reader->route;
    switch (gpx->open[gpx->depth--]) {
    case FILE_NAME:
        take_name(gpx, &route->name);
        return TRUE;
    case LINE_NAME:
        take_name(gpx, &route_line(route, gpx->first_line)->name);
        return TRUE;
    case TIME:
        g_strlcpy(gpx->time, gpx->text->str, sizeof gpx->time);
        if (!last_line(gpx)->points->len)
            keep_time(gpx, 0);
        return TRUE;
    case SEGMENT:
    case LINE:
        keep_time(gpx, 1);
        return TRUE;
    case FIX:
        gpx->no_fix = !g_ascii_strcasecmp(g_strstrip(gpx->text->str), "none");
        return TRUE;
    case ELEVATION:
        return !*g_strstrip(gpx->text->str) || read_number(gpx, "ele", &gpx->point.z);
    case POINT:
        return add_point(gpx);
    default:
        return TRUE;
    }
}

static void on_start(void *data, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
                     G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int n_namespaces,
                     G_GNUC_UNUSED const xmlChar **namespaces, int n_attributes,
                     G_GNUC_UNUSED int n_defaulted, const xmlChar **attributes)
{
    Gpx *gpx = data;
    if (gpx->error || !open_element(gpx, (const char *)name, attributes, n_attributes))
        xmlStopParser(gpx->parser);
}

static void on_end(void *data, G_GNUC_UNUSED const xmlChar *name,
                   G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri)
{
    Gpx *gpx = data;
    if (gpx->error || !close_element(gpx))
        xmlStopParser(gpx->parser);
}

static void on_entity(void *data, const xmlChar *name, G_GNUC_UNUSED int type,
                      G_GNUC_UNUSED const xmlChar *public_id,
                      G_GNUC_UNUSED const xmlChar *system_id, G_GNUC_UNUSED xmlChar *content)
{
    Gpx *gpx = data;
    if (!gpx->error)
        fail_at_line(&gpx->error, line_of(gpx), "XML entities such as \"%.40s\" are not allowed",
                     name);
    xmlStopParser(gpx->parser);
}

/* Lesser errors, such as an extension's undeclared prefix, do no harm to the points. */
static void on_error(void *data, const xmlError *error)
{
    Gpx *gpx = data;
    if (!gpx->error && error->level == XML_ERR_FATAL)
        fail_at_line(&gpx->error, line_of(gpx), "%s", error->message);
}

static int give_bytes(void *data, char *buffer, int size)
{
    Gpx *gpx = data;
    RouteReader *reader = gpx->reader;
    if (gpx->error || reader_peek(reader) == EOF)
        return 0;
    size = MIN(size, reader->end - reader->next);
    memcpy(buffer, reader->next, size);
    reader->next += size;
    return size;
}

gboolean read_gpx(RouteReader *reader, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) shape = g_array_new(FALSE, FALSE, sizeof(RoutePoint));
    Gpx gpx = {.reader = reader, .open = {DOCUMENT}, .shape = shape, .text = text};
    /* The error's type gained its const in libxml2 2.12. */
    xmlStructuredErrorFunc report = (xmlStructuredErrorFunc)on_error;
    xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
                              .startElementNs = on_start,
                              .endElementNs = on_end,
                              .characters = add_text,
                              .cdataBlock = add_text,
                              .entityDecl = on_entity,
                              .serror = report};
    reader->route->units = ROUTE_LON_LAT;
    reader_skip_space(reader);
    gpx.parser =
        xmlCreateIOParserCtxt(&handlers, &gpx, give_bytes, NULL, &gpx, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(gpx.parser, XML_PARSE_NONET);
    /* Faults of encoding go to the thread's handler, which would print them. */
    xmlSetStructuredErrorFunc(&gpx, report);
    if (xmlParseDocument(gpx.parser) != 0 && !gpx.error)
        fail_at_line(&gpx.error, line_of(&gpx), "this is not well-formed XML");
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(gpx.parser->myDoc);
    xmlFreeParserCtxt(gpx.parser);
    if (gpx.error)
        g_propagate_error(error, gpx.error);
    return !gpx.error;
}
