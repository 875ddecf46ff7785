#include "ui/widgets/pair-layout.h"

#define GAP 6

struct _GwPairLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (GwPairLayout, gw_pair_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
minimum_size (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int size;

  gtk_widget_measure (child, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

static int
minimum_width (GtkWidget *child)
{
  return minimum_size (child, GTK_ORIENTATION_HORIZONTAL, -1);
}

static int
width_side_by_side (GtkWidget *widget)
{
  return minimum_width (gtk_widget_get_first_child (widget)) + GAP
         + minimum_width (gtk_widget_get_last_child (widget));
}

/* Places both children within @width, and returns the height that they need. */
static int
arrange (GtkWidget *widget, int width, GtkAllocation *first, GtkAllocation *second)
{
  gboolean fits = width >= width_side_by_side (widget);
  int second_width = fits ? minimum_width (gtk_widget_get_last_child (widget)) : width;

  *first = (GtkAllocation){ .width = fits ? width - GAP - second_width : width };
  *second = (GtkAllocation){ .x = width - second_width, .width = second_width };
  first->height =
      minimum_size (gtk_widget_get_first_child (widget), GTK_ORIENTATION_VERTICAL, first->width);
  second->height =
      minimum_size (gtk_widget_get_last_child (widget), GTK_ORIENTATION_VERTICAL, second->width);

  if (fits)
    first->height = second->height = MAX (first->height, second->height);
  else
    second->y = first->height + GAP;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
  {
    first->x = width - first->width;
    second->x = 0;
  }
  return second->y + second->height;
}

static void
measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation, int for_size,
         int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  int narrowest = MAX (minimum_width (gtk_widget_get_first_child (widget)),
                       minimum_width (gtk_widget_get_last_child (widget)));
  GtkAllocation first, second;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
  {
    *minimum = narrowest;
    *natural = width_side_by_side (widget);
  }
  else
    *minimum = *natural =
        arrange (widget, for_size < 0 ? G_MAXSHORT : MAX (for_size, narrowest), &first, &second);
}

static void
allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation first, second;

  arrange (widget, width, &first, &second);
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &first, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &second, -1);
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
gw_pair_layout_class_init (GwPairLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
gw_pair_layout_init (GwPairLayout *self)
{
}
