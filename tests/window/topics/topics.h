/* Each topic's file adds its tests under a path of the same name. */
#pragma once

#include "window/harness/harness.h"

void add_access_tests (void);
void add_checking_tests (void);
void add_drawing_tests (void);
void add_editing_tests (void);
void add_game_maps_tests (void);
void add_inspector_tests (void);
void add_lessons_tests (void);
void add_low_vision_tests (void);
void add_numbers_tests (void);
void add_practice_tests (void);
void add_presenting_tests (void);
void add_recordings_tests (void);
void add_rules_tests (void);
void add_running_tests (void);
void add_timeline_tests (void);
void add_viewing_tests (void);
