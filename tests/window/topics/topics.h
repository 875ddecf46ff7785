/* Each topic's file adds its tests under a path of the same name. */
#pragma once

#include "window/harness/harness.h"

void add_editing_tests (void);
