/*
 * One headless Chromium, driven by its DevTools protocol. It is $CHROMIUM, or else `chromium`.
 * Any failure is fatal, as is a page's uncaught exception or its request for anything but a file.
 */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

void browser_start(void);
void browser_stop(void);

/* Closes the last tab. What follows goes to the new one. */
void browser_new_tab(void);
/* The parameters are an object, as json_pack() takes it. */
json_t *browser_ask(const char *method, const char *format, ...);
#define browser_do(...) json_decref(browser_ask(__VA_ARGS__))
/* The parameters of the next such event. One that came during the last command counts. */
json_t *browser_wait_for(const char *event);
/* How many files the tab has asked for. */
guint browser_n_requests(void);

/* The value of a JavaScript expression, once it has settled. */
json_t *browser_evaluate(const char *expression);
