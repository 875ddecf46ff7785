/* The running program: its command line, its windows, and the actions that belong to none of
 * them. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_APPLICATION (gw_application_get_type ())
G_DECLARE_FINAL_TYPE (GwApplication, gw_application, GW, APPLICATION, AdwApplication)

GwApplication *gw_application_new (void);
