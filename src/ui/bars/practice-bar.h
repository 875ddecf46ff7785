/* The bar that shows while practising: the question or feedback, the tally, Hint and Stop. It owns
 * the actions win.practice and win.hint. */
#pragma once

#include <gtk/gtk.h>

#include "ui/canvas/lanes-view.h"

#define GW_TYPE_PRACTICE_BAR (gw_practice_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwPracticeBar, gw_practice_bar, GW, PRACTICE_BAR, GtkBox)

/* @lanes_view's grid is given the focus when practice starts or stops. */
void gw_practice_bar_bind (GwPracticeBar *self, GActionMap *window, GwWorkspace *workspace,
                           GwLanesView *lanes_view);
