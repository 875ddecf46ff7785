/* build-aux/lint has clang-tidy read this before each file, to halve its time on those that use
 * GTK. GLib defines five inline functions for each type that g_autoptr() accepts, and clang-tidy
 * runs every check over all of them. It does not follow cleanup functions, so one serves for all.
 */
#pragma once

#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#undef g_autoptr
#undef g_autolist

#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)
#define g_autoptr(Type) g_autofree __typeof__ (Type *)
#define g_autolist(Type) g_autoptr (GList)

/* A function that only cleans up now looks unused. The compiler reports those that really are. */
#pragma clang diagnostic ignored "-Wunused-function"
