#include "ui/canvas/canvas-menu.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/workspace/lane-scene.h"

#define DATA_KEY "gw-menu"

/* There is no such action, so its items are greyed out. */
#define NO_ACTION "win.none"

typedef struct
{
  GwWorkspace *workspace;
  guint lane;
  GtkWidget *popover; /* NULL until it is first opened */
} Menu;

static GdkRectangle
cell_rectangle (const GwViewport *viewport, GwPoint cell)
{
  int size = (int) ceil (viewport->cell_size);

  return (GdkRectangle){ (int) (viewport->x + cell.x * viewport->cell_size),
                         (int) (viewport->y + cell.y * viewport->cell_size), size, size };
}

/* Frees @label. */
static void
add_step (GMenu *section, char *label, guint step)
{
  g_autofree char *action = g_strdup_printf ("win.seek(uint32 %u)", step);

  g_menu_append (section, label, action);
  g_free (label);
}

static void
add_side (GMenu *menu, const GwTrace *trace, GwSideId side, GwPoint cell, gboolean has_ended)
{
  /* The menu can go forwards too, so it looks at the last step and not at the playhead. */
  GwVisit visit = gw_trace_cell_at (trace, side, cell, gw_trace_get_steps (trace));
  g_autoptr (GMenu) section = g_menu_new ();
  g_autofree char *title = NULL;

  if (gw_trace_get_n_sides (trace) == 1)
    title = g_strdup_printf (_ ("Cell %s"), gw_trace_cell_text (trace, cell));
  else
    title = g_strdup_printf (side == GW_FORWARD ? _ ("%s from the Start") : _ ("%s from the End"),
                             gw_trace_cell_text (trace, cell));

  if (visit.state == GW_CELL_UNSEEN)
    g_menu_append (section, has_ended ? _ ("Never Reached") : _ ("Not Reached Yet"), NO_ACTION);
  else
    add_step (section, g_strdup_printf (_ ("Go to Step %u, Which _Reached It"), visit.reached_step),
              visit.reached_step);
  if (visit.state == GW_CELL_VISITED)
    add_step (section,
              g_strdup_printf (_ ("Go to Step %u, Which _Expanded It"), visit.expanded_step),
              visit.expanded_step);
  else if (visit.state == GW_CELL_WAITING)
    g_menu_append (section, has_ended ? _ ("Never Expanded") : _ ("Not Expanded Yet"), NO_ACTION);
  g_menu_append_section (menu, title, G_MENU_MODEL (section));
}

gboolean
gw_canvas_menu_can_open (GtkWidget *canvas, GwPoint cell)
{
  Menu *self = g_object_get_data (G_OBJECT (canvas), DATA_KEY);

  return gw_workspace_can_explain (self->workspace, self->lane)
         && gw_grid_contains (gw_workspace_get_map (self->workspace)->grid, cell);
}

void
gw_canvas_menu_open (GtkWidget *canvas, GwPoint cell)
{
  Menu *self = g_object_get_data (G_OBJECT (canvas), DATA_KEY);
  GdkRectangle place = cell_rectangle (gw_workspace_get_viewport (self->workspace), cell);
  g_autoptr (GMenu) menu = g_menu_new ();
  const GwTrace *trace;

  if (!gw_canvas_menu_can_open (canvas, cell))
    return;

  trace = gw_playback_get_view (gw_workspace_get_playback (self->workspace), self->lane).trace;
  for (guint side = 0; side < gw_trace_get_n_sides (trace); side++)
    add_side (menu, trace, side, cell,
              gw_playback_knows_length (gw_workspace_get_playback (self->workspace)));

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_widget_set_parent (self->popover, canvas);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &place);
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

/* A popover takes its size from its parent's layout, and a menu gains its titles late. */
static void
on_resize (Menu *self)
{
  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
}

static void
on_unrealize (Menu *self)
{
  g_clear_pointer (&self->popover, gtk_widget_unparent);
}

void
gw_canvas_menu_attach (GtkWidget *canvas, GwWorkspace *workspace, guint lane)
{
  Menu *self = g_new0 (Menu, 1);

  self->workspace = workspace;
  self->lane = lane;
  g_object_set_data_full (G_OBJECT (canvas), DATA_KEY, self, g_free);
  g_signal_connect_swapped (canvas, "resize", G_CALLBACK (on_resize), self);
  g_signal_connect_swapped (canvas, "unrealize", G_CALLBACK (on_unrealize), self);
}
