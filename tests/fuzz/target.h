/* What any bytes must do to a parser. libFuzzer and the replay of the samples both call this. */
#pragma once

#include <glib.h>

/* @parser is a folder of samples/. Returns whether the bytes were read without an error; those that
 * belong to another parser are not read at all. */
gboolean try_parser (const char *parser, GBytes *bytes);
