#include "editor/game/boot.h"

#include "export/game/screen-texts.h"

/* Until a screen has faded in, and until the race is under way. */
#define SCREEN_FRAMES 50
#define RACE_FRAMES 25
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

static Game *build_race(const Report *report, const GameFile *file, const char *folder,
                        Showing showing)
{
    g_autoptr(GameFile) race = game_file_copy(project_file(report->project));
    const char *wanted = file->tracks[showing.track];
    if (!report_problem(report, wanted))
        slot_insert_text(race, (Slot){.key = SLOT_TRACKS}, wanted);
    while (race->tracks[1])
        slot_set_text(race, (Slot){SLOT_TRACKS, .item = 1}, "");
    if (race->cars->len > 0) {
        g_array_remove_range(race->cars, 0, showing.car);
        g_array_set_size(race->cars, 1);
    }
    g_autoptr(Project) project =
        project_load(race, folder, asset_load_theme, report->project, NULL);
    return project ? project_build(project, &(GameOptions){.autopilot = TRUE}, NULL) : NULL;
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

NextMachine *boot_view(const Report *report, const GameFile *file, const char *folder,
                       Showing showing)
{
    if (!report->game)
        return NULL;
    g_autoptr(Game) game = showing.view == VIEW_RACE ? build_race(report, file, folder, showing)
                                                     : game_ref(report->game);
    if (!game)
        return NULL;
    g_autoptr(GBytes) nex = game_to_nex(game);
    NextMachine *machine = boot(nex, showing.view == VIEW_LOADING);
    next_machine_set_rendering(machine, FALSE);
    if (showing.view != VIEW_LOADING && showing.view != VIEW_PLAY)
        run(machine, showing.view == VIEW_RACE ? RACE_FRAMES : SCREEN_FRAMES, 0);
    if (showing.view == VIEW_CREDITS)
        turn_to_credit(machine, report, showing.line);
    next_machine_set_rendering(machine, TRUE);
    run(machine, 2, 0);
    return machine;
}
