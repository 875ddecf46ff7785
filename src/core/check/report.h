/* A check in words for a first-year student. They are translated, plain text, and write cells as
 * the student's own program does. */
#pragma once

#include "core/check/check.h"

typedef struct
{
  char *heading;
  char *account; /* what happened, and what should have */
  char *advice;  /* what to look for in the code, a line for each cause; or NULL */
} GwCheckReport;

GwCheckReport gw_check_report (const GwCheck *check);
void gw_check_report_clear (GwCheckReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwCheckReport, gw_check_report_clear)
