/* track.h, in C that z88dk, SDCC and a host's compiler all take. */
#include "export/pages/page-layout.h"

static void append_literal(GString *header, const char *text)
{
    g_autofree char *plain = g_strescape(text, NULL);
    g_autoptr(GString) escaped = g_string_new(plain);
    /* Trigraphs act inside strings, and a simple preprocessor may see a comment there. */
    g_string_replace(escaped, "?", "\\077", 0);
    g_string_replace(escaped, "/", "\\057", 0);
    g_string_append_printf(header, "\"%s\"", escaped->str);
}

static void append_lists(GString *header, const PageSet *set)
{
    g_string_append(header, "\n/* Names in UTF-8, and lists to put between braces */\n"
                            "#define TRACK_NAME ");
    append_literal(header, set->name);
    g_string_append(header, "\n#define TRACK_NAMES_OF_KINDS");
    for (guint i = 0; i < set->n_kinds; i++) {
        g_string_append(header, " \\\n    ");
        append_literal(header, set->kind_names[i]);
        g_string_append_c(header, ',');
    }
    g_string_append(header, " 0\n");
    for (const PageFile *file = set->files; file < set->files + set->n_files; file++) {
        g_string_append_printf(header, "#define TRACK_%s_PAGE_LIST", file->symbol);
        for (guint i = 0; i < file->n_pages; i++)
            g_string_append_printf(header, "%s %u", i ? "," : "", file->pages[i]);
        g_string_append_c(header, '\n');
    }
}

static void append_field(GString *header, const PageField *field)
{
    gsize count = field->size / field->element_size;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s %s", field->type, field->name);
    if (field->columns)
        g_string_append_printf(line, "[%zu][%zu]", count / field->columns, field->columns);
    else if (count > 1)
        g_string_append_printf(line, "[%zu]", count);
    g_string_append_c(line, ';');
    g_string_append_printf(header, "    %-30s /* +%zu: %s */\n", line->str, field->offset,
                           field->note);
}

static void append_record(GString *header, const PageRecord *record)
{
    g_string_append_printf(header, "\n/* %s */\ntypedef struct {\n", record->note);
    for (const PageField *field = record->fields; field->name; field++)
        append_field(header, field);
    g_string_append_printf(header,
                           "} %s;\ntypedef char %sIsUnpadded[sizeof(%s) == %zu ? 1 : -1];\n",
                           record->name, record->name, record->name, record->size);
}

char *page_set_to_header(const PageSet *set)
{
    static const ConstantSyntax syntax = {"\n/* %s */\n", "#define TRACK_%s %s\n", "0x%02X"};
    GString *header = g_string_new("/* " PAGES_SIGNATURE ". Words are little-endian. */\n"
                                   "#ifndef CHICANE_TRACK_PAGES_H\n"
                                   "#define CHICANE_TRACK_PAGES_H\n\n"
                                   "#include <stdint.h>\n");
    page_append_constants(header, set, &syntax);
    append_lists(header, set);
    for (const PageRecord *record = page_records; record->name; record++)
        append_record(header, record);
    g_string_append(header, "\n#endif\n");
    return g_string_free(header, FALSE);
}
