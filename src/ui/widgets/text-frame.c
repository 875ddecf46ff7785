#include "ui/widgets/text-frame.h"

#define MOST_LINES 9

static GtkSizeRequestMode
get_request_mode (GtkWidget *frame)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window does not ask how tall its text is once wrapped, so its frame does. */
static void
measure (GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (frame);
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  g_autoptr (PangoLayout) line = NULL;
  int line_height, wrapped;

  gtk_widget_measure (scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  line = gtk_widget_create_pango_layout (frame, "X");
  pango_layout_get_pixel_size (line, NULL, &line_height);
  gtk_widget_measure (gtk_viewport_get_child (GTK_VIEWPORT (viewport)), orientation, for_size, NULL,
                      &wrapped, NULL, NULL);
  *natural = MAX (*minimum, MIN (wrapped, MOST_LINES * line_height));
}

static void
allocate (GtkWidget *frame, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (frame), width, height, -1, NULL);
}

void
gw_text_frame_set_up (GtkWidget *frame)
{
  gtk_widget_set_layout_manager (frame,
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
