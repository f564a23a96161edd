#include "editor/game/boot.h"

#include "export/game/screen-texts.h"

#define SCREEN_FRAMES 50 /* until one has faded in */
#define KEY_FRAMES 8

static NextMachine *boot(GBytes *nex, gboolean only_loads)
{
    NexProgram program;
    g_autoptr(GError) error = NULL;
    nex_read(nex, &program, &error);
    g_assert_no_error(error);
    if (only_loads)
        program.pc = 0;
    NextMachine *machine = next_machine_new(&(NextConfig){.ram = NEXT_RAM_2MB, .is_fresh = TRUE});
    next_machine_load(machine, &program);
    return machine;
}

NextMachine *boot_tune(Tune *tune)
{
    g_autoptr(GBytes) nex = music_audition_nex(tune);
    NextMachine *machine = boot(nex, FALSE);
    next_machine_set_rendering(machine, FALSE);
    next_machine_set_audio(machine, TRUE);
    return machine;
}

static void run(NextMachine *machine, guint n_frames, NextKeys keys)
{
    next_machine_set_keys(machine, keys);
    while (n_frames--)
        next_machine_run_frame(machine);
}

static void turn_to_credit(NextMachine *machine, const Report *report, guint line)
{
    guint page =
        screen_texts_credits_page(game_name(report->game), project_file(report->project), line);
    while (page--) {
        run(machine, KEY_FRAMES, next_keys_from_name("down"));
        run(machine, KEY_FRAMES, 0);
    }
}

NextMachine *boot_view(const Report *report, Showing showing)
{
    const Game *game = report->game && showing.view == VIEW_RACE ? report->race : report->game;
    if (!game)
        return NULL;
    g_autoptr(GBytes) nex = game_to_nex(game);
    NextMachine *machine = boot(nex, showing.view == VIEW_LOADING);
    next_machine_set_rendering(machine, FALSE);
    if (showing.view != VIEW_LOADING && showing.view != VIEW_PLAY)
        run(machine, SCREEN_FRAMES, 0);
    if (showing.view == VIEW_CREDITS)
        turn_to_credit(machine, report, showing.line);
    next_machine_set_rendering(machine, TRUE);
    run(machine, 2, 0);
    return machine;
}
