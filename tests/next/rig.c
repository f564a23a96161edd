#include "tests/next/rig.h"

#include <string.h>

enum {
    STACK = 0xBFF0,
    VECTORS = 0xBC00,
    HANDLER = 0xBDBD,
};

static void record_mark(guint8 value, guint64 cycle, gpointer user_data)
{
    Rig *rig = user_data;
    RigMark mark = {value, cycle};
    g_array_append_val(rig->marks, mark);
}

Rig *rig_new(void)
{
    Rig *rig = g_new0(Rig, 1);
    rig->pc = RIG_ORIGIN;
    rig->marks = g_array_new(FALSE, FALSE, sizeof(RigMark));
    rig->observer = (NextObserver){.mark = record_mark, .user_data = rig};
    return rig;
}

void rig_free(Rig *rig)
{
    next_machine_free(rig->machine);
    g_array_unref(rig->marks);
    g_free(rig);
}

static guint8 *byte_at(Rig *rig, guint16 address)
{
    return &rig->banks[2][address - RIG_ORIGIN];
}

void rig_code(Rig *rig, const guint8 *bytes, gsize size)
{
    g_assert_cmpuint(rig->pc + size, <, STACK);
    memcpy(byte_at(rig, rig->pc), bytes, size);
    rig->pc += size;
}

void rig_out(Rig *rig, guint16 port, const guint8 *bytes, gsize size)
{
    RIG_CODE(rig, LD_BC, RIG_WORD(port));
    for (gsize i = 0; i < size; i++)
        RIG_CODE(rig, LD_A, bytes[i], EXTENDED, 0x79); /* out (c),a */
}

void rig_nextreg(Rig *rig, guint8 reg, const guint8 *bytes, gsize size)
{
    for (gsize i = 0; i < size; i++)
        RIG_CODE(rig, EXTENDED, 0x91, reg, bytes[i]);
}

void rig_mark(Rig *rig)
{
    RIG_CODE(rig, EXTENDED, 0x92, 0x7F);
}

void rig_in(Rig *rig, guint16 port)
{
    RIG_CODE(rig, LD_BC, RIG_WORD(port), EXTENDED, 0x78); /* in a,(c) */
    rig_mark(rig);
}

void rig_read_nextreg(Rig *rig, guint8 reg)
{
    RIG_OUT(rig, 0x243B, reg);
    rig_in(rig, 0x253B);
}

void rig_load(Rig *rig, guint16 address)
{
    RIG_CODE(rig, LD_A_MEM, RIG_WORD(address));
    rig_mark(rig);
}

void rig_store(Rig *rig, guint16 address, guint8 value)
{
    RIG_CODE(rig, LD_A, value, LD_MEM_A, RIG_WORD(address));
}

void rig_wait_for_line(Rig *rig, guint8 line)
{
    RIG_OUT(rig, 0x243B, 0x1F);
    RIG_CODE(rig, 0x04, EXTENDED, 0x78, 0xFE, line, 0x20, -6); /* inc b; in a,(c); cp; jr nz */
}

void rig_blank_screen(Rig *rig)
{
    RIG_NEXTREG(rig, 0x68, 0x80);
    RIG_NEXTREG(rig, 0x4A, RIG_FALLBACK);
    for (guint8 control = 0; control <= 0x30; control += 0x30) {
        RIG_NEXTREG(rig, 0x43, control);
        RIG_NEXTREG(rig, 0x40, 0);
        RIG_CODE(rig, 0xAF, EXTENDED, 0x92, 0x41, INC_A, 0x20, -6); /* xor a; nextreg; jr nz */
    }
    RIG_NEXTREG(rig, 0x34, 0);
    RIG_CODE(rig, 0x06, 128, EXTENDED, 0x91, 0x78, 0, DJNZ, -6);
}

void rig_copper(Rig *rig, const guint16 *list, gsize count)
{
    for (gsize i = 0; i < count; i++)
        RIG_NEXTREG(rig, 0x60, list[i] >> 8, list[i] & 0xFF);
    RIG_NEXTREG(rig, 0x60, 0xFF, 0xFF);
    RIG_NEXTREG(rig, 0x62, 0xC0);
}

void rig_handler(Rig *rig, const guint8 *bytes, gsize size)
{
    RIG_CODE(rig, LD_A, VECTORS >> 8, EXTENDED, 0x47, EXTENDED, 0x5E); /* ld i,a; im 2 */
    guint16 pc = rig->pc;
    memset(byte_at(rig, VECTORS), HANDLER >> 8, 257);
    rig->pc = HANDLER;
    rig_mark(rig);
    rig_code(rig, bytes, size);
    RIG_CODE(rig, EI, EXTENDED, 0x4D); /* reti */
    rig->pc = pc;
}

GBytes *rig_nex(Rig *rig)
{
    NexProgram program = {.pc = RIG_ORIGIN, .sp = STACK};
    RIG_CODE(rig, JR, -2);
    for (guint bank = 0; bank < RIG_BANKS; bank++)
        program.banks[bank] = rig->banks[bank];
    return nex_write(&program);
}

static NextMachine *boot(GBytes *nex, const NextConfig *config)
{
    g_autoptr(GError) error = NULL;
    NextMachine *machine = next_machine_new(config);
    next_machine_load_nex(machine, nex, &error);
    g_assert_no_error(error);
    return machine;
}

void rig_run_frames(NextMachine *machine, guint frames)
{
    for (guint frame = 0; frame < frames; frame++)
        next_machine_run_frame(machine);
}

void rig_run(Rig *rig, guint frames)
{
    if (!rig->machine) {
        g_autoptr(GBytes) nex = rig_nex(rig);
        rig->machine = boot(nex, &rig->config);
        next_machine_set_observer(rig->machine, &rig->observer);
    }
    rig_run_frames(rig->machine, frames);
}

RigMark rig_mark_at(const Rig *rig, guint index)
{
    g_assert_cmpuint(index, <, rig->marks->len);
    return g_array_index(rig->marks, RigMark, index);
}

guint rig_gap(const Rig *rig, guint index)
{
    return rig_mark_at(rig, index).cycle - rig_mark_at(rig, index - 1).cycle;
}

void rig_assert_values(const Rig *rig, const guint8 *values, gsize count)
{
    for (guint i = 0; i < count; i++) {
        if (rig_mark_at(rig, i).value != values[i])
            g_error("mark %u is $%02X, not $%02X", i, rig_mark_at(rig, i).value, values[i]);
    }
    g_assert_cmpuint(rig->marks->len, ==, count);
}

guint8 rig_pixel(const Rig *rig, int x, int y)
{
    guint32 rgb =
        next_machine_screen(rig->machine)[(y + RIG_BORDER) * NEXT_SCREEN_WIDTH + x + RIG_BORDER];
    return (rgb >> 16 & 0xE0) | (rgb >> 11 & 0x1C) | (rgb >> 6 & 3);
}

char *rig_probe_path(const char *name, const char *extension)
{
    g_autofree char *file = g_strconcat(name, extension, NULL);
    return g_test_build_filename(G_TEST_DIST, "tests", "next", "probes", file, NULL);
}

NextMachine *rig_load_probe(const char *name, const NextConfig *config)
{
    g_autofree char *path = rig_probe_path(name, ".nex");
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_assert_nonnull(file);
    g_autoptr(GBytes) nex = g_mapped_file_get_bytes(file);
    return boot(nex, config);
}
