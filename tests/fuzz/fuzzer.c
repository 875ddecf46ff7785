/* libFuzzer's way in. $GRIDWAVE_PARSER names the parser; tests/fuzz/run sets it. */
#include <gio/gio.h>
#include <signal.h>

#include "target.h"

int initialise (void) __asm__("LLVMFuzzerInitialize");
int test_one_input (const guint8 *data, gsize size) __asm__("LLVMFuzzerTestOneInput");

static void
on_trap (int number)
{
  abort ();
}

int
initialise (void)
{
  /* GLib 2.74 leaks its MIME tables if it looks up their folders only after a first guess. */
  g_content_type_get_mime_dirs ();
  /* A fatal warning raises SIGTRAP, on which libFuzzer would not save the input. */
  return signal (SIGTRAP, on_trap) == SIG_ERR;
}

int
test_one_input (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  try_parser (g_getenv ("GRIDWAVE_PARSER"), bytes);
  return 0;
}
