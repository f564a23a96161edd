#include "engine/next/text.h"

void next_text_add(NextText *text, const char *words)
{
    while (*words && text->length < sizeof text->chars - 1)
        text->chars[text->length++] = *words++;
}

void next_text_add_number(NextText *text, size_t number, unsigned base, unsigned digits)
{
    if (number >= base || digits > 1)
        next_text_add_number(text, number / base, base, digits ? digits - 1 : 0);
    next_text_add(text, (const char[]){"0123456789ABCDEF"[number % base], '\0'});
}
