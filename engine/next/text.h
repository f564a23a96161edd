/* A short message, put together without printf. What does not fit is left off. */
#pragma once

#include <stddef.h>

typedef struct {
    char chars[128]; /* always ended by a zero, if it starts as all zeros */
    size_t length;
} NextText;

void next_text_add(NextText *text, const char *words);
/* With zeros in front, up to `digits`. */
void next_text_add_number(NextText *text, size_t number, unsigned base, unsigned digits);
