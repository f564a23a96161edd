/* Input that has been handled on return, even if the window was in the middle of a slow frame. */
#pragma once

#include "tests/editor/support/fixture.h"

static inline void press(const Editor *editor, const char *keys)
{
    robot_keys("key", keys);
    robot_settle(editor->window);
}

static inline void click(const Editor *editor, gpointer widget)
{
    robot_click(widget);
    robot_settle(editor->window);
}
