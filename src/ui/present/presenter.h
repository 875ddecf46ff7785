/* Fills the screen with the slide of the playhead's step, while the workspace is presenting. The
 * maps on it are canvases, so they can be drawn on as usual. */
#pragma once

#include <adwaita.h>

#include "ui/workspace/view.h"

#define GW_TYPE_PRESENTER (gw_presenter_get_type ())
G_DECLARE_FINAL_TYPE (GwPresenter, gw_presenter, GW, PRESENTER, GwView)

/* The window's own place for toasts is hidden behind the slide. */
void gw_presenter_add_toast (GwPresenter *self, AdwToast *toast);
