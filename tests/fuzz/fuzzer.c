/* libFuzzer's way in. $GRIDWAVE_PARSER names the parser; tests/fuzz/run sets it. */
#include "target.h"

int test_one_input (const guint8 *data, gsize size) __asm__("LLVMFuzzerTestOneInput");

int
test_one_input (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  try_parser (g_getenv ("GRIDWAVE_PARSER"), bytes);
  return 0;
}
