/* The error domain for everything that a user's input can cause. Messages are translated. */
#pragma once

#include <gio/gio.h>

#define GW_ERROR (gw_error_quark ())

typedef enum
{
  GW_ERROR_INVALID,   /* malformed, or impossible as asked */
  GW_ERROR_AMBIGUOUS, /* could mean several things, and the user must say which */
  GW_ERROR_LIMIT,     /* past a stated limit */
  GW_ERROR_MEMORY,
} GwError;

GQuark gw_error_quark (void);

/* These set @error and return FALSE or NULL, so that a function can fail in one statement. */
gboolean gw_fail (GError **error, GwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean gw_fail_memory (GError **error);
#define gw_fail_null(...) (gw_fail (__VA_ARGS__), NULL)
#define gw_fail_memory_null(error) (gw_fail_memory (error), NULL)

/* Why a file could not be read or written. The path is left out, as the caller names the file. */
gboolean gw_fail_with_errno (GError **error, int number);
gboolean gw_fail_without_path (GError **error, const GError *cause);
