#include "line.h"

char line_text[LINE_LETTERS];
uint8_t line_length;

void line_add_letter(char letter)
{
    if (line_length < LINE_LETTERS)
        line_text[line_length++] = letter;
}

void line_add(const char *text)
{
    while (*text)
        line_add_letter(*text++);
}
