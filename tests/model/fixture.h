/* A document with its playback and practice, on a clock that the test moves. */
#pragma once

#include "model/playback/practice.h"
#include "support/drawn-map.h"

typedef struct
{
  GwDocument *document;
  GwPlayback *playback;
  GwPractice *practice;
  gint64 now;
} Fixture;

static inline void
set_up (Fixture *self, gconstpointer data)
{
  self->document = gw_document_new ();
  self->playback = gw_playback_new (self->document);
  self->practice = gw_practice_new (self->document, self->playback);
  gw_playback_set_clock (self->playback, &self->now);
}

static inline void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->practice);
  g_object_unref (self->playback);
  g_object_unref (self->document);
}

static inline void
open_map (Fixture *self, const char *rows)
{
  g_autoptr (GwMap) map = drawn_map (rows);

  gw_document_replace (self->document, map, NULL);
}
