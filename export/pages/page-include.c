/* track.inc, for sjasmplus. Including it emits no byte unless a DEFINE asks for that. */
#include "export/pages/page-layout.h"

#define BYTES_PER_LINE 48

/* Anything that the assembler could take for syntax is given by number. */
static gboolean can_be_quoted(char byte)
{
    return g_ascii_isalnum(byte) || (byte && strchr(" -_.,!'()&", byte));
}

static void append_bytes(GString *include, const char *bytes, gsize count)
{
    g_string_append(include, "    DB ");
    for (gsize i = 0; i < count;) {
        gsize run = 0;
        while (i + run < count && can_be_quoted(bytes[i + run]))
            run++;
        if (run)
            g_string_append_printf(include, "\"%.*s\"", (int)run, bytes + i);
        else
            g_string_append_printf(include, "%u", (guint8)bytes[i]);
        i += MAX(run, 1);
        g_string_append(include, i < count ? ", " : "\n");
    }
}

static void append_string(GString *include, const char *text)
{
    gsize size = strlen(text) + 1;
    for (gsize done = 0; done < size; done += BYTES_PER_LINE)
        append_bytes(include, text + done, MIN(size - done, BYTES_PER_LINE));
}

static void append_names(GString *include, const PageSet *set)
{
    g_string_append(include, "\n; Names in UTF-8, each ending in 0\n    MACRO TRACK_NAME\n");
    append_string(include, set->name);
    g_string_append(include, "    ENDM\n    MACRO TRACK_NAMES_OF_KINDS\n");
    for (guint i = 0; i < set->n_kinds; i++)
        append_string(include, set->kind_names[i]);
    g_string_append(include, "    ENDM\n");
}

static char *field_definition(const PageField *field)
{
    if (field->size > field->element_size)
        return g_strdup_printf("BLOCK %zu * %zu", field->size / field->element_size,
                               field->element_size);
    if (field->is_record)
        return g_strdup(field->type);
    return g_strdup(field->size == 1 ? "BYTE" : "WORD");
}

static void append_record(GString *include, const PageRecord *record)
{
    g_string_append_printf(include, "\n; %s\n    STRUCT %s\n", record->note, record->name);
    for (const PageField *field = record->fields; field->name; field++) {
        g_autofree char *definition = field_definition(field);
        g_string_append_printf(include, "%-16s %-14s ; +%zu: %s%s\n", field->name, definition,
                               field->offset,
                               g_str_has_prefix(field->type, "int") ? "signed; " : "", field->note);
    }
    g_string_append_printf(include, "    ENDS\n    ASSERT %s == %zu\n", record->name, record->size);
}

static void append_page_macros(GString *include, const PageSet *set)
{
    g_string_append(include, "\n; Each file's pages in the .nex, as bytes\n");
    for (const PageFile *file = set->files; file < set->files + set->n_files; file++) {
        g_string_append_printf(include, "    MACRO TRACK_%s_PAGE_LIST\n    DB", file->symbol);
        for (guint i = 0; i < file->n_pages; i++)
            g_string_append_printf(include, "%s %u", i ? "," : "", file->pages[i]);
        g_string_append(include, "\n    ENDM\n");
    }
    g_string_append(include,
                    "\n; Needs DEVICE ZXSPECTRUMNEXT, and keeps the address and the slots\n"
                    "    MACRO TRACK_INCBIN file?, index?, page?\n"
                    ".address = $\n"
                    "    ORG $E000\n"
                    ".mapped = $$\n"
                    "    MMU 7, page?\n"
                    "    INCBIN file?, (index?) * $2000, $2000\n"
                    "    ORG .address\n"
                    "    MMU 7, .mapped\n"
                    "    ENDM\n");
}

/* Not macros, for which sjasmplus would look for the files beside the caller. */
static void append_loading(GString *include, const PageSet *set)
{
    const PageFile *end = set->files + set->n_files;
    g_string_append(include, "\n; Every file, into the pages that it has in the .nex\n"
                             "    IFDEF TRACK_LOAD_ALL\n");
    for (const PageFile *file = set->files; file < end; file++) {
        for (guint i = 0; i < file->n_pages; i++)
            g_string_append_printf(include, "    TRACK_INCBIN \"%s\", %u, %u\n", file->name, i,
                                   file->pages[i]);
    }
    g_string_append(include, "    ENDIF\n\n; One file, into a run of pages from the one defined\n");
    for (const PageFile *file = set->files; file < end; file++) {
        g_string_append_printf(include, "    IFDEF TRACK_LOAD_%s\n", file->symbol);
        for (guint i = 0; i < file->n_pages; i++)
            g_string_append_printf(include, "    TRACK_INCBIN \"%s\", %u, (TRACK_LOAD_%s) + %u\n",
                                   file->name, i, file->symbol, i);
        g_string_append(include, "    ENDIF\n");
    }
}

char *page_set_to_include(const PageSet *set)
{
    static const ConstantSyntax syntax = {"\n; %s\n", "TRACK_%s EQU %s\n", "$%02X"};
    GString *include = g_string_new("; " PAGES_SIGNATURE ", for sjasmplus.\n"
                                    "    IFNDEF CHICANE_TRACK_PAGES_INC\n"
                                    "    DEFINE CHICANE_TRACK_PAGES_INC\n");
    page_append_constants(include, set, &syntax);
    append_names(include, set);
    for (const PageRecord *record = page_records; record->name; record++)
        append_record(include, record);
    append_page_macros(include, set);
    g_string_append(include, "    ENDIF\n");
    append_loading(include, set);
    return g_string_free(include, FALSE);
}
