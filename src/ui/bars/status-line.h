/* The state of the search in one sentence, with the legend beside it. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_STATUS_LINE (gw_status_line_get_type ())
G_DECLARE_FINAL_TYPE (GwStatusLine, gw_status_line, GW, STATUS_LINE, GwView)
