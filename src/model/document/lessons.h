/* The built-in lessons: the maps in data/lessons, in the order of their files' names. */
#pragma once

#include "core/map/map.h"

guint gw_lessons_count (void);

/* Counts from 0. The map lasts as long as the program. */
const GwMap *gw_lessons_get (guint index);

/* Finds the lesson that @map was copied from, as long as it still has that lesson's note. */
gboolean gw_lessons_find (const GwMap *map, guint *index);
