#include "ui/present/presenter.h"

#include <glib/gi18n.h>

#include "core/explain/narration.h"
#include "render/page/slide.h"
#include "ui/canvas/canvas.h"
#include "ui/compat/accessible.h"
#include "ui/widgets/each-frame.h"
#include "ui/widgets/theme.h"
#include "ui/workspace/lane-scene.h"

#define HINT_SECONDS 3

/* On a larger map a run is too fast to read, and listing its frontier would slow it. */
#define LARGE_MAP_CELLS (256 * 256)

struct _GwPresenter
{
  GwView parent_instance;

  AdwToastOverlay *toasts; /* NULL until the first presentation */
  GtkWidget *overlay, *slide;
  GwCanvas *canvases[GW_MAX_LANES];
  gboolean was_fullscreen, has_given_hint;
};

G_DEFINE_FINAL_TYPE (GwPresenter, gw_presenter, GW_TYPE_VIEW)

static GwSlideLayout
lay_out (GwPresenter *self)
{
  GwPlayback *playback = gw_view_get_playback (self);

  return gw_slide_lay_out (gw_playback_get_map (playback)->grid, gw_playback_get_n_lanes (playback),
                           gtk_widget_get_width (self->overlay),
                           gtk_widget_get_height (self->overlay));
}

static gboolean
shows_note (GwPresenter *self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (
      G_ACTION_GROUP (gtk_widget_get_root (GTK_WIDGET (self))), "show-note");

  return g_variant_get_boolean (state);
}

static void
draw_slide (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwPresenter *self = data;
  GwPlayback *playback = gw_view_get_playback (self);
  const GwMap *map = gw_playback_get_map (playback);
  GwSlideLayout layout = lay_out (self);
  GwSlide slide = {
    .map = map,
    .lanes = gw_playback_get_lanes (playback),
    .step = gw_playback_get_step (playback),
    .length = gw_playback_knows_length (playback) ? gw_playback_get_length (playback) : 0,
    .shows_note = shows_note (self),
    .is_too_fast =
        gw_playback_is_playing (playback) && map->grid->width * map->grid->height > LARGE_MAP_CELLS,
    .key = gw_workspace_get_map_key (gw_view_get_workspace (self)),
    .palette = gw_theme_get_palette (),
  };

  for (guint lane = 0; lane < slide.lanes->count; lane++)
    slide.views[lane] = gw_playback_get_view (playback, lane);
  gw_set_source_colour (cr, slide.palette->open, 1);
  cairo_paint (cr);
  gw_paint_slide (cr, &slide, &layout);
}

static gboolean
place_canvas (GwPresenter *self, GtkWidget *child, GdkRectangle *place)
{
  GwSlideLayout layout = lay_out (self);
  GwBox box = layout.maps[child == GTK_WIDGET (self->canvases[1])];

  if (!GW_IS_CANVAS (child))
    return FALSE;
  gw_canvas_set_magnification (GW_CANVAS (child), layout.viewport.magnification);
  *place = (GdkRectangle){ box.left, box.top, box.right - box.left, box.bottom - box.top };
  return TRUE;
}

/* The words on the slide are only paint, so a screen reader is given them apart. */
static void
describe_step (GwPresenter *self)
{
  GwLaneView view = gw_playback_get_view (gw_view_get_playback (self), 0);
  g_autofree char *words = NULL;

  if (view.trace == NULL || view.stale || gw_playback_is_playing (gw_view_get_playback (self)))
    return;
  words = gw_narrate_step (&view);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slide), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words, -1);
  gw_announce (self->slide, words);
}

/* A slide always has a search on it, even just after another map has been opened. */
static void
follow_playback (GtkWidget *widget)
{
  GwPresenter *self = GW_PRESENTER (widget);
  GwPlayback *playback = gw_view_get_playback (self);

  if (!gw_workspace_get_presenting (gw_view_get_workspace (self)))
    return;
  if (gw_playback_has_given_lanes (playback))
    g_object_set (gw_view_get_workspace (self), "presenting", FALSE, NULL);
  else if (gw_playback_get_phase (playback) == GW_PHASE_IDLE)
    gw_playback_seek (playback, 0);
  describe_step (self);
}

static void
show_lanes (GwPresenter *self)
{
  gboolean has_two = gw_playback_get_n_lanes (gw_view_get_playback (self)) > 1;

  if (!has_two && gtk_widget_is_focus (GTK_WIDGET (self->canvases[1])))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvases[0]));
  gtk_widget_set_visible (GTK_WIDGET (self->canvases[1]), has_two);
  gtk_widget_queue_allocate (self->overlay);
}

static gboolean
cancel_or_leave (GtkWidget *self, GVariant *arguments, gpointer data)
{
  return gw_editor_cancel (gw_workspace_get_editor (gw_view_get_workspace (self)))
         || gtk_widget_activate_action (self, "win.present", NULL);
}

/* These come before the canvas's own keys. With Alt, an arrow still moves its cursor. */
static GtkEventController *
new_clicker (void)
{
  static const char *const keys[][2] = {
    { "Page_Down|KP_Page_Down|Right|KP_Right|Down|KP_Down|space", "win.step-forward" },
    { "Page_Up|KP_Page_Up|Left|KP_Left|Up|KP_Up|BackSpace", "win.step-back" },

  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (cancel_or_leave, NULL, NULL)));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
  {
    g_auto (GStrv) names = g_strsplit (keys[i][0], "|", -1);

    for (char **name = names; *name != NULL; name++)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (*name),
                            gtk_named_action_new (keys[i][1])));
  }
  return controller;
}

static GtkWidget *
new_leave_button (void)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-restore-symbolic", "action-name",
                    "win.present", "tooltip-text", _ ("Stop Presenting"), "halign", GTK_ALIGN_END,
                    "valign", GTK_ALIGN_END, "focusable", FALSE, "css-classes",
                    (const char *[]){ "flat", "circular", "leave", NULL }, NULL);

  gw_set_accessible_name (button, _ ("Stop Presenting"));
  return button;
}

/* The window manager has its own ways to leave the full screen. */
static void
on_fullscreen_changed (GwPresenter *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_fullscreen (window)
      && gw_workspace_get_presenting (gw_view_get_workspace (self)))
    g_object_set (gw_view_get_workspace (self), "presenting", FALSE, NULL);
}

/* A toast may go while it has the focus, and the clicker would then be deaf. */
static void
keep_focus (GtkWidget *widget)
{
  if (gtk_widget_get_visible (widget) && gtk_root_get_focus (gtk_widget_get_root (widget)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (GW_PRESENTER (widget)->canvases[0]));
}

static void
build (GwPresenter *self, GtkWindow *window)
{
  GwWorkspace *workspace = gw_view_get_workspace (self);
  GwPlayback *playback = gw_view_get_playback (self);

  self->slide =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gw_set_accessible_name (self->slide, _ ("Slide"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->slide), draw_slide, self, NULL);
  self->overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->slide, NULL);
  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
  {
    self->canvases[lane] = gw_canvas_new (workspace, lane);
    gw_set_accessible_name (self->canvases[lane], lane == 0 ? _ ("Grid") : _ ("Second Grid"));
    gtk_overlay_add_overlay (GTK_OVERLAY (self->overlay), GTK_WIDGET (self->canvases[lane]));
  }
  gtk_overlay_add_overlay (GTK_OVERLAY (self->overlay), new_leave_button ());
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->overlay, "hexpand", TRUE,
                               "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->toasts));
  gtk_widget_add_controller (GTK_WIDGET (self), new_clicker ());

  gw_theme_redraw_on_change (self->slide);
  gw_listen (self->overlay, "get-child-position", place_canvas, self);
  gw_listen (playback, "lanes-changed", show_lanes, self);
  gw_listen (playback, "changed", gtk_widget_queue_draw, self->slide);
  gw_listen (workspace, "notify::viewport", gtk_widget_queue_draw, self->slide);
  gw_listen (workspace, "notify::numbers-choice", gtk_widget_queue_draw, self->slide);
  gw_listen (workspace, "notify::arrows-choice", gtk_widget_queue_draw, self->slide);
  gw_listen (gw_view_get_document (self), "state-changed", gtk_widget_queue_draw, self->slide);
  gw_listen (window, "action-state-changed::show-note", gtk_widget_queue_draw, self->slide);
  gw_listen (window, "notify::fullscreened", on_fullscreen_changed, self);
  gw_listen_each_frame (window, "notify::focus-widget", keep_focus, GTK_WIDGET (self));
  gw_listen_each_frame (playback, "changed", follow_playback, GTK_WIDGET (self));
  show_lanes (self);
}

void
gw_presenter_add_toast (GwPresenter *self, AdwToast *toast)
{
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
begin (GwPresenter *self, GtkWindow *window)
{
  if (self->toasts == NULL)
    build (self, window);
  self->was_fullscreen = gtk_window_is_fullscreen (window);
  gtk_window_fullscreen (window);
  /* A slide has no toolbar to show which tool is chosen. */
  gw_editor_reset_pen (gw_workspace_get_editor (gw_view_get_workspace (self)));
  follow_playback (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvases[0]));
  if (!self->has_given_hint)
    gw_presenter_add_toast (self,
                            g_object_new (ADW_TYPE_TOAST, "timeout", HINT_SECONDS, "title",
                                          _ ("Step with the arrow keys. Escape leaves."), NULL));
  self->has_given_hint = TRUE;
}

static void
on_presenting_changed (GwPresenter *self, GParamSpec *pspec, GwWorkspace *workspace)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_presenting = gw_workspace_get_presenting (workspace);

  if (is_presenting == gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self), is_presenting);
  if (is_presenting)
    begin (self, window);
  else if (!self->was_fullscreen)
    gtk_window_unfullscreen (window);
}

static void
gw_presenter_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (workspace, "notify::presenting", on_presenting_changed, view);
}

static void
gw_presenter_class_init (GwPresenterClass *klass)
{
  GW_VIEW_CLASS (klass)->workspace_set = gw_presenter_workspace_set;
}

static void
gw_presenter_init (GwPresenter *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
