#include "window/topics/topics.h"

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  add_access_tests ();
  add_checking_tests ();
  add_drawing_tests ();
  add_editing_tests ();
  add_game_maps_tests ();
  add_inspector_tests ();
  add_lessons_tests ();
  add_low_vision_tests ();
  add_numbers_tests ();
  add_practice_tests ();
  add_presenting_tests ();
  add_recordings_tests ();
  add_rules_tests ();
  add_running_tests ();
  add_timeline_tests ();
  add_viewing_tests ();
  return harness_run ();
}
