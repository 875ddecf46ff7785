#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "window/files/helpers.h"

/* A read-only folder must refuse even root. Each thread has its own capabilities, so this has to
 * come before any thread is started. */
static void
obey_permissions (void)
{
  struct __user_cap_header_struct header = { .version = _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3];

  g_assert_no_errno ((int) syscall (SYS_capget, &header, sets));
  sets[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
  g_assert_no_errno ((int) syscall (SYS_capset, &header, sets));
}

int
main (int argc, char **argv)
{
  obey_permissions ();
  harness_init (&argc, &argv);
  add_exporting_tests ();
  add_importing_tests ();
  add_making_tests ();
  add_plain_text_tests ();
  add_saving_tests ();
  return harness_run ();
}
