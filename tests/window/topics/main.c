#include "window/topics/topics.h"

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  add_editing_tests ();
  return harness_run ();
}
