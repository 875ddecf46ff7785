/* How a slice of searching, or of building a path, has ended. */
#pragma once

typedef enum
{
  GW_SEARCHING,
  GW_FOUND,
  GW_NO_PATH, /* which is how every flood ends */
  GW_OUT_OF_MEMORY,
} GwOutcome;
