/* The pitch of evenly spaced places is the greatest common divisor of their distances. */
#pragma once

#include <glib.h>

static inline guint
gw_greatest_common_divisor (guint a, guint b)
{
  while (b != 0)
  {
    guint rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}
