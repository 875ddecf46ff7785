/* Compares text with a pattern, in which * is anything and ? is any one character. */
#pragma once

#include <glib.h>

/* A failure shows both strings. */
static inline void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}
