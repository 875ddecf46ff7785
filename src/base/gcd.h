/* The step between evenly spaced places is the greatest common divisor of their distances. */
#pragma once

#include <glib.h>

static inline guint
gw_gcd (guint a, guint b)
{
  while (b != 0)
  {
    guint rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}
