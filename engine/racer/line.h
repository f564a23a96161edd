/* A line of text in the making. It is resident, so that any page can add its own constants. */
#pragma once

#include "system.h"

#define LINE_LETTERS 32

extern char line_text[LINE_LETTERS];
extern uint8_t line_length;

void line_add_letter(char letter);
void line_add(const char *text);
