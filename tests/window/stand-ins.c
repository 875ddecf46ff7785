#include "stand-ins.h"

#include "render/painter.h"
#include "ui/compat/dialogs.h"

#define WRAPS(name) __asm__("__wrap_" #name)
#define REAL(name) __asm__("__real_" #name)

void choose_to_open (GtkWindow *parent, const char *title, GwFileFunc callback, gpointer owner)
    WRAPS (gw_choose_file_to_open);
void choose_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                     GwFileFunc callback, gpointer owner) WRAPS (gw_choose_file_to_save);
void fill_menu (GtkMenuButton *button, GtkMenuButtonCreatePopupFunc fill, gpointer data,
                GDestroyNotify destroy) WRAPS (gtk_menu_button_set_create_popup_func);
guint inhibit (GtkApplication *application, GtkWindow *window, GtkApplicationInhibitFlags flags,
               const char *reason) WRAPS (gtk_application_inhibit);
void uninhibit (GtkApplication *application, guint cookie) WRAPS (gtk_application_uninhibit);
guint get_button (GtkGestureSingle *gesture) WRAPS (gtk_gesture_single_get_current_button);
gboolean get_start (GtkGestureDrag *gesture, double *x, double *y)
    WRAPS (gtk_gesture_drag_get_start_point);
GdkEvent *get_event (GtkEventController *controller) WRAPS (gtk_event_controller_get_current_event);
GdkEventType get_event_type (GdkEvent *event) WRAPS (gdk_event_get_event_type);
GtkPrintOperationResult print (GtkPrintOperation *operation, GtkPrintOperationAction action,
                               GtkWindow *parent, GError **error) WRAPS (gtk_print_operation_run);
GtkPrintOperationResult really_print (GtkPrintOperation *operation, GtkPrintOperationAction action,
                                      GtkWindow *parent, GError **error)
    REAL (gtk_print_operation_run);
void paint (GwPainter *painter, cairo_t *cr, const GwScene *scene, const GwViewport *viewport,
            const GwPalette *palette, double scale) WRAPS (gw_painter_paint);
void really_paint (GwPainter *painter, cairo_t *cr, const GwScene *scene,
                   const GwViewport *viewport, const GwPalette *palette, double scale)
    REAL (gw_painter_paint);
double get_scale (GdkSurface *surface) WRAPS (gw_surface_get_scale);
double really_get_scale (GdkSurface *surface) REAL (gw_surface_get_scale);

static struct
{
  char *suggestion, *folder;
  GwFileFunc callback;
  GObject *owner; /* weak */
} chooser;

static const char *printer_file;
static guint held_button;
static gboolean is_releasing;
static GSList *cookies;

typedef struct
{
  guint64 etag;
  guint serial, step;
  gboolean stale, has_path;
  GwPoint start, end;
} Painted;

static GHashTable *painted; /* from each painter to its latest picture */
static const GwViewport *watched;

/* At once, since no popover is opened here, and its controls would never be built. */
void
fill_menu (GtkMenuButton *button, GtkMenuButtonCreatePopupFunc fill, gpointer data,
           GDestroyNotify destroy)
{
  fill (button, data);
  if (destroy != NULL)
    destroy (data);
}

void
choose_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                GwFileFunc callback, gpointer owner)
{
  chooser_answer (NULL);
  chooser.suggestion = g_strdup (name);
  chooser.folder = folder != NULL ? g_file_get_path (folder) : NULL;
  chooser.callback = callback;
  g_set_weak_pointer (&chooser.owner, owner);
}

void
choose_to_open (GtkWindow *parent, const char *title, GwFileFunc callback, gpointer owner)
{
  choose_to_save (parent, title, NULL, "", callback, owner);
}

const char *
chooser_get_suggestion (void)
{
  return chooser.suggestion;
}

const char *
chooser_get_folder (void)
{
  return chooser.folder;
}

void
chooser_answer (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  GObject *owner = chooser.owner;

  g_clear_pointer (&chooser.suggestion, g_free);
  g_clear_pointer (&chooser.folder, g_free);
  g_clear_weak_pointer (&chooser.owner);
  if (owner != NULL)
    chooser.callback (owner, file);
}

void
printer_set_file (const char *path)
{
  printer_file = path;
}

GtkPrintOperationResult
print (GtkPrintOperation *operation, GtkPrintOperationAction action, GtkWindow *parent,
       GError **error)
{
  if (printer_file == NULL)
    return GTK_PRINT_OPERATION_RESULT_CANCEL;
  g_object_set (operation, "export-filename", printer_file, "allow-async", FALSE, NULL);
  return really_print (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, error);
}

guint
inhibit (GtkApplication *application, GtkWindow *window, GtkApplicationInhibitFlags flags,
         const char *reason)
{
  static guint cookie;

  g_assert_cmpint (flags, ==, GTK_APPLICATION_INHIBIT_LOGOUT);
  cookie++;
  cookies = g_slist_prepend (cookies, GUINT_TO_POINTER (cookie));
  return cookie;
}

void
uninhibit (GtkApplication *application, guint cookie)
{
  g_assert_nonnull (g_slist_find (cookies, GUINT_TO_POINTER (cookie)));
  cookies = g_slist_remove (cookies, GUINT_TO_POINTER (cookie));
}

guint
count_logout_inhibitors (void)
{
  return g_slist_length (cookies);
}

void
mouse_set_button (guint button)
{
  held_button = button;
}

guint
get_button (GtkGestureSingle *gesture)
{
  return held_button;
}

/* So that a drag's offsets are places. */
gboolean
get_start (GtkGestureDrag *gesture, double *x, double *y)
{
  *x = *y = 0;
  return TRUE;
}

void
mouse_set_releasing (gboolean releasing)
{
  is_releasing = releasing;
}

/* No real event can be made, so this is a pointer that only get_event_type() may be given. */
GdkEvent *
get_event (GtkEventController *controller)
{
  return is_releasing ? (GdkEvent *) &is_releasing : NULL;
}

GdkEventType
get_event_type (GdkEvent *event)
{
  g_assert_true (event == (GdkEvent *) &is_releasing);
  return GDK_BUTTON_RELEASE;
}

static Painted
summarise (const GwScene *scene)
{
  return (Painted){ .etag = scene->grid->last_version,
                    .serial = scene->trace != NULL ? gw_trace_get_serial (scene->trace) : 0,
                    .step = scene->step,
                    .stale = scene->stale,
                    .has_path = scene->path != NULL,
                    .start = gw_markers_get_first (scene->starts),
                    .end = gw_markers_get_first (scene->ends) };
}

double
get_scale (GdkSurface *surface)
{
  const double *scale = g_object_get_data (G_OBJECT (surface), "scale");

  return scale != NULL ? *scale : really_get_scale (surface);
}

void
screen_set_scale (GtkNative *window, double scale)
{
  GObject *surface = G_OBJECT (gtk_native_get_surface (window));

  g_object_set_data_full (surface, "scale", g_memdup2 (&scale, sizeof scale), g_free);
  g_object_notify (surface, "scale-factor");
}

void
paint (GwPainter *painter, cairo_t *cr, const GwScene *scene, const GwViewport *viewport,
       const GwPalette *palette, double scale)
{
  Painted latest = summarise (scene);

  really_paint (painter, cr, scene, viewport, palette, scale);
  if (g_main_context_is_owner (NULL) && viewport == watched)
    g_hash_table_insert (painted, painter, g_memdup2 (&latest, sizeof latest));
}

void
watch_painting (const GwViewport *viewport)
{
  watched = viewport;
  g_clear_pointer (&painted, g_hash_table_unref);
  painted = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

static gboolean
is_same (gpointer painter, gpointer latest, gpointer wanted)
{
  return memcmp (latest, wanted, sizeof (Painted)) == 0;
}

static gboolean
is_same_or_earlier (gpointer painter, gpointer latest, gpointer wanted)
{
  Painted shown = *(Painted *) latest;
  const Painted *present = wanted;

  /* Whether there is a route to draw depends on the step. */
  if (shown.step < present->step)
  {
    shown.step = present->step;
    shown.has_path = present->has_path;
  }
  return is_same (painter, &shown, wanted);
}

gboolean
was_painted (const GwScene *scene, gboolean may_lag)
{
  Painted wanted = summarise (scene);

  return g_hash_table_find (painted, may_lag ? is_same_or_earlier : is_same, &wanted) != NULL;
}
