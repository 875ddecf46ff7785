/* GLib makes its first table of quarks as it is loaded, and abandons it on purpose at the 2048th
 * quark, which a test that opens many dialogs reaches. The block's stack names only g_malloc(), so
 * build-aux/leaks.supp cannot excuse it. Instead, leaks count from when the libraries have loaded.
 */

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

__attribute__ ((used, section (".preinit_array"))) static void (*const before_libraries) (void) =
    __lsan_disable;

/* 101 is the earliest that a program may ask for. */
__attribute__ ((constructor (101))) static void
after_libraries (void)
{
  __lsan_enable ();
}
#else
/* ISO C forbids an empty file. */
typedef int Unsanitized;
#endif
