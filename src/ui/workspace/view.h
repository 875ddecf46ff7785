/* A box that shows some part of a workspace. Most parts of the window derive from it.
 *
 * Property: workspace, which must be given when the view is made, as window.ui does. */
#pragma once

#include <gtk/gtk.h>

#include "model/support/signals.h"
#include "ui/workspace/workspace.h"

#define GW_TYPE_VIEW (gw_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwView, gw_view, GW, VIEW, GtkBox)

/* Either function may be left out. Each is called as soon as the view has its workspace. */
struct _GwViewClass
{
  GtkBoxClass parent_class;

  void (*workspace_set) (GwView *self, GwWorkspace *workspace);
  /* Called again after every change. */
  void (*show_playback) (GwView *self, GwPlayback *playback);
};

GwWorkspace *gw_view_get_workspace (gpointer view);
GwDocument *gw_view_get_document (gpointer view);
GwPlayback *gw_view_get_playback (gpointer view);
