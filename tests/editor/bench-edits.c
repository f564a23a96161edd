/* Memory over 10,000 edits of a full track: 1,024 segments and 1,000 objects. */
#include "editor/document/document.h"

#include <sys/resource.h>

#define N_SECTIONS 32
#define N_OBJECTS 1000
#define N_EDITS 10000
#define REPORT_EVERY 2500

static EditorDocument *new_full_document(GRand *rand)
{
    g_autoptr(Track) track = track_new();
    const int length = TRACK_MAX_SEGMENTS / N_SECTIONS;
    for (guint i = 0; i < N_SECTIONS; i++)
        track_insert_section(track, i, length);
    for (int i = 0; i < N_OBJECTS; i++) {
        Placement *placement = section_add_placement(track_section(track, i / length), "bush");
        placement->at = i % length;
        placement->offset = g_rand_int_range(rand, 0, 800);
    }
    return editor_document_new_from(loaded_track_new(track, ".", NULL));
}

/* Every other edit moves a section, which is among the dearest to remember. */
static void edit_once(EditorDocument *document, GRand *rand, int number)
{
    Edit edit = editor_document_begin(document, "edit", FALSE);
    guint section = g_rand_int_range(rand, 1, N_SECTIONS);
    if (number % 2)
        track_move_section(edit.track, section, 0);
    else
        track_section(edit.track, section)->curve = g_rand_double_range(rand, -3, 3);
    if (!editor_document_commit(document, edit))
        g_error("edit %d was refused", number);
}

int main(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(EditorDocument) document = new_full_document(rand);
    g_autoptr(GTimer) timer = g_timer_new();
    for (int i = 0; i <= N_EDITS; i++) {
        edit_once(document, rand, i);
        struct rusage usage;
        if (i % REPORT_EVERY == 0 && getrusage(RUSAGE_SELF, &usage) == 0)
            g_print("%5d edits: %.1f MB at most\n", i, (double)usage.ru_maxrss / 1024);
    }
    g_print("%.1f ms an edit\n", g_timer_elapsed(timer, NULL) * 1000 / N_EDITS);
    return 0;
}
