/* A window's way through the built-in lessons.
 *
 * A lesson asks to be changed, so going on to another asks nothing. What was tried is kept, and
 * Previous and Next bring it back. Each lesson starts with automatic numbers and arrows, as its
 * note assumes, and the user's own choice returns afterwards. */
#pragma once

#include "ui/files/opener.h"

#define GW_TYPE_LESSON_TOUR (gw_lesson_tour_get_type ())
G_DECLARE_FINAL_TYPE (GwLessonTour, gw_lesson_tour, GW, LESSON_TOUR, GObject)

/* Adds the actions to @window. Dispose of the result when that closes, and before the others. */
GwLessonTour *gw_lesson_tour_new (GActionMap *window, GwWorkspace *workspace, GwOpener *opener);

/* Returns an item for each lesson. */
GMenu *gw_lessons_new_menu (void);
