/* How fast an exported page can race in Chromium, with every frame drawn and its sound made. */
#include "tests/scratch.h"
#include "tests/web/page.h"

enum {
    WARM_UP = 300,
    FRAMES = 2000,
    TARGET = 150,
};

/* Of the page's thread, so that other work on the machine does not count. */
static double cpu_seconds(void)
{
    g_autoptr(json_t) reply = browser_ask("Performance.getMetrics", "{}");
    size_t i;
    const json_t *metric;
    json_array_foreach(
        json_object_get(reply, "metrics"), i,
        metric) if (g_str_equal(json_string_value(json_object_get(metric, "name")),
                                "ThreadTime")) return json_number_value(json_object_get(metric,
                                                                                        "value"));
    g_error("Chromium does not give a thread's time");
}

int main(void)
{
    cli("export released/coast-run.chicane --autopilot -o game.html");
    browser_start();
    page_open("game.html", desktop);
    browser_do("Performance.enable", "{}");
    page_run_to(WARM_UP);
    double start = cpu_seconds();
    page_run_to(WARM_UP + FRAMES);
    double rate = FRAMES / (cpu_seconds() - start);
    g_print("%.0f frames a second; the target is %d\n", rate, TARGET);
    browser_stop();
    scratch_remove();
    return rate < TARGET;
}
