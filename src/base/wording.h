/* Putting together text for people to read. */
#pragma once

#include <glib.h>

/* Joins two translated sentences as the user's language does. */
char *gw_join_sentences (const char *first, const char *second);

/* The same onto the end of *@text, which is replaced. Either may be NULL. */
void gw_append_sentence (char **text, const char *sentence);
void gw_append_and_free (char **text, char *sentence);
#define gw_append_printf(text, ...) gw_append_and_free (text, g_strdup_printf (__VA_ARGS__))

/* Adds a sentence to an array that frees its strings. */
#define gw_add_notice(notices, ...) g_ptr_array_add (notices, g_strdup_printf (__VA_ARGS__))

/* Any bytes as one line of UTF-8 with no control characters. After @max_characters an ellipsis
 * stands for the rest. Markup is not escaped. */
char *gw_plain_line (const char *text, gsize max_characters);
