/* No slip on the command line costs the user a file. */
#include "tests/base/files.h"

static const char track[] = "{\"chicane\": 1, \"sections\": [{\"length\": 64}]}\n";
static const char route[] = "x,y\n0,0\n200,0\n400,100\n600,100\n";
static const char mesh[] = "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl red\nf 1 2 3\n";
static const char materials[] = "newmtl red\nKd 1 0 0\n";
static const char theme[] =
    "{\"extends\": \"coast\", \"kinds\": {\"own\": {\"model\": \"m.obj\", \"height\": 200}}}";

static void cli(int status, const char *arguments, const char *message)
{
    g_autofree char *line = g_strconcat("chicane-cli ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_free(argv[0]);
    argv[0] = g_test_build_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL);
    g_autofree char *said = NULL;
    int ending;
    g_autoptr(GError) failure = NULL;
    g_assert_true(g_spawn_sync(NULL, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               &said, &ending, NULL));
    g_test_message("%s: %s", line, said);
    g_assert_cmpint(g_spawn_check_wait_status(ending, &failure) ? 0 : failure->code, ==, status);
    g_assert_true(g_pattern_match_simple(message, said));
}

static void test_inputs_are_spared(void)
{
    enter_scratch();
    put("t.chicane", track);
    put("r.csv", route);
    put("m.obj", mesh);
    put("m.mtl", materials);
    put("own.json", theme);
    put("own.chicane",
        "{\"chicane\": 1, \"theme\": \"own.json\", \"sections\": [{\"length\": 64}]}");
    g_assert_no_errno(link("t.chicane", "hard.nex"));
    g_assert_no_errno(symlink("t.chicane", "soft.png"));

    cli(1, "export t.chicane -o t.chicane", "*t.chicane: *the input t.chicane*");
    cli(1, "export t.chicane -o hard.nex", "*hard.nex: *the input t.chicane*");
    cli(1, "shot t.chicane -o soft.png", "*soft.png: *the input t.chicane*");
    cli(1, "export own.chicane -o m.mtl", "*m.mtl: *the input*");
    cli(1, "model m.obj -o m.obj", "*m.obj: *the input m.obj*");
    cli(1, "model m.obj -o m.mtl", "*m.mtl: *the input*");
    cli(1, "import r.csv -o ./r.csv", "*./r.csv: *the input r.csv*");
    cli(1, "export -o own.chicane t.chicane", "*own.chicane: this is a track*");
    cli(1, "shot t.chicane -o own.json", "*own.json: this is a theme*");
    cli(1, "generate -o r.csv", "*r.csv: this is a route*");
    cli(1, "import r.csv -o m.obj", "*m.obj: this is a mesh*");

    assert_holds("t.chicane", track);
    assert_holds("r.csv", route);
    assert_holds("m.obj", mesh);
    assert_holds("m.mtl", materials);
    assert_holds("own.json", theme);
    g_assert_cmpuint(count_entries("."), ==, 8);
}

static void test_old_track_is_kept(void)
{
    enter_scratch();
    put("r.csv", route);
    put("t.chicane", track);
    cli(0, "generate --seed 1 -o t.chicane", "*kept as t.chicane~*");
    cli(0, "generate --seed 1 -o t.chicane", "");
    assert_holds("t.chicane~", track);

    put("i.chicane", track);
    g_chmod("i.chicane", 0444);
    cli(1, "import r.csv -o i.chicane", "*i.chicane: *read-only*");
    g_chmod("i.chicane", 0600);
    cli(0, "import r.csv -o i.chicane", "*kept as i.chicane~*");
    assert_holds("i.chicane~", track);
    g_assert_cmpuint(mode_of("i.chicane"), ==, 0600);
}

static void test_old_model_is_kept(void)
{
    static const char edited[] = "colour a ff0000\nbox a 0 0 0 9 9 9\n";
    enter_scratch();
    put("m.obj", mesh);
    put("m.mtl", materials);
    put("m.model", edited);
    cli(0, "model m.obj -o m.model", "*kept as m.model~*");
    cli(0, "model m.obj -o m.model", "");
    assert_holds("m.model~", edited);
}

static void test_pages_spare_foreign_files(void)
{
    enter_scratch();
    put("a.chicane", track);
    put("b.chicane", "{\"chicane\": 1, \"sections\": [{\"length\": 80, \"curve\": 1}]}");
    g_mkdir("out", 0777);
    put("out/track.h", "int mine;");
    put("out/manifest.json", "{\"name\": \"my app\"}");
    cli(1, "pages a.chicane -o out", "*out: *track.h, manifest.json, which Chicane did not write*");
    assert_holds("out/track.h", "int mine;");
    g_assert_cmpuint(count_entries("out"), ==, 2);

    cli(0, "pages a.chicane -o own", "");
    cli(0, "pages b.chicane -o own", "");
    g_remove("own/manifest.json");
    cli(0, "pages a.chicane -o own", "");
    g_autofree char *page = g_strnfill(8192, 'x');
    put("own/tilemap.bin", page);
    put("own/objects.csv", route);
    cli(1, "pages b.chicane -o own", "*own: *replace tilemap.bin, objects.csv, which*");
    assert_holds("own/tilemap.bin", page);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli-files/inputs-are-spared", test_inputs_are_spared);
    g_test_add_func("/cli-files/old-track-is-kept", test_old_track_is_kept);
    g_test_add_func("/cli-files/old-model-is-kept", test_old_model_is_kept);
    g_test_add_func("/cli-files/pages-spare-foreign-files", test_pages_spare_foreign_files);
    int status = g_test_run();
    scratch_remove();
    return status;
}
