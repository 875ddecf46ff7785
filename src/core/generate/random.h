/* SplitMix64, so that a seed gives the same numbers on every machine and with every GLib.
 *
 * C leaves open the order in which arguments and initialisers are evaluated: draw only one number
 * in a statement. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} GwRandom;

static inline guint64
gw_random_next (GwRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Returns a number from 0 to @limit - 1. */
static inline int
gw_random_below (GwRandom *random, int limit)
{
  return (int) (((gw_random_next (random) >> 32) * (guint64) limit) >> 32);
}

/* Both ends are included. */
static inline int
gw_random_between (GwRandom *random, int least, int most)
{
  return least + gw_random_below (random, most - least + 1);
}
