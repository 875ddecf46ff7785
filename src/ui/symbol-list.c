#include "ui/symbol-list.h"

#include <glib/gi18n.h>

#include "formats/legend.h"
#include "model/counted-list.h"
#include "model/signals.h"
#include "ui/accessible.h"
#include "ui/sheet-preview.h"
#include "ui/theme.h"

#define SWATCH_SIZE 20

struct _GwSymbolList
{
  AdwBin parent_instance;

  GwSheet *sheet;
  GwLegend legend;
  GArray *order; /* of the numbers of the symbols that some cell has */
  GtkStringList *role_names;
};

/* The widgets of one list item, which owns this. */
typedef struct
{
  GwSymbolList *list;
  GtkWidget *swatch, *name, *count, *role;
  int symbol; /* -1 while it shows none */
} Row;

G_DEFINE_FINAL_TYPE (GwSymbolList, gw_symbol_list, ADW_TYPE_BIN)

static guint changed_signal;

/* In the order of the drop-down. */
static const guint8 roles[] = {
  GW_ROLE_UNKNOWN, GW_WALL, GW_OPEN, GW_ROLE_START, GW_ROLE_END, 2, 3, 4, 5, 6, 7, 8, 9,
};

static GtkStringList *
name_roles (void)
{
  const char *names[] = {
    _ ("Undecided"), _ ("Wall"), _ ("Open Cell"), _ ("Start"), _ ("End"), NULL
  };
  GtkStringList *list = gtk_string_list_new (names);

  for (int cost = GW_OPEN + 1; cost <= GW_MAX_TERRAIN; cost++)
    /* Translators: a cell that costs %d to enter. */
    gtk_string_list_take (list, g_strdup_printf (_ ("Terrain %d"), cost));
  return list;
}

static Row *
get_row (gpointer item)
{
  return g_object_get_data (item, "row");
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Row *row = data;

  if (row->symbol >= 0)
    gw_sheet_paint_swatch (cr, &row->list->legend, (guint) row->symbol, SWATCH_SIZE,
                           gw_theme_get_palette ());
}

static void
show_role (GtkListItem *item)
{
  const Row *row = get_row (item);

  if (row->symbol < 0)
    return;

  const guint8 *role = memchr (roles, row->list->legend.roles[row->symbol], sizeof roles);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (row->role), (guint) (role - roles));
  gtk_widget_queue_draw (row->swatch);
}

static void
on_role_chosen (GtkListItem *item)
{
  const Row *row = get_row (item);
  GwSymbolList *self = row->list;
  guint chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (row->role));

  if (row->symbol < 0 || chosen >= sizeof roles || self->legend.roles[row->symbol] == roles[chosen])
    return;
  /* There is one start and one end. */
  if (roles[chosen] == GW_ROLE_START || roles[chosen] == GW_ROLE_END)
    for (guint i = 0; i < self->sheet->n_symbols; i++)
      if (self->legend.roles[i] == roles[chosen])
        self->legend.roles[i] = GW_OPEN;
  self->legend.roles[row->symbol] = roles[chosen];
  g_signal_emit (self, changed_signal, 0);
}

static void
set_up_row (GwSymbolList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  Row *row = g_new (Row, 1);

  *row = (Row){
    .list = self,
    .swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                            SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    .name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
    .count = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL),
    .role = gtk_drop_down_new (G_LIST_MODEL (g_object_ref (self->role_names)), NULL),
    .symbol = -1,
  };
  g_object_set_data_full (G_OBJECT (item), "row", row, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row->swatch), draw_swatch, row, NULL);
  gw_theme_redraw_on_change (row->swatch);
  gtk_widget_add_css_class (row->name, "heading");
  gtk_widget_set_css_classes (row->count, (const char *[]){ "caption", "dim-label", NULL });
  gtk_widget_set_valign (row->role, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (row->role, "role");
  gtk_box_append (GTK_BOX (words), row->name);
  gtk_box_append (GTK_BOX (words), row->count);
  gtk_box_append (GTK_BOX (box), row->swatch);
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), row->role);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, box);
  gw_listen (row->role, "notify::selected", on_role_chosen, item);
  gw_listen (self, "changed", show_role, item);
}

static char *
name_symbol (const GwSheet *sheet, guint symbol)
{
  return symbol == GW_BLANK ? g_strdup (_ ("Blank")) : gw_symbol_quote (&sheet->symbols[symbol]);
}

static void
bind_row (GwSymbolList *self, GtkListItem *item)
{
  Row *row = get_row (item);
  guint symbol = g_array_index (self->order, guint, gtk_list_item_get_position (item));
  guint n_cells = self->sheet->symbols[symbol].count;
  g_autofree char *name = name_symbol (self->sheet, symbol);
  g_autofree char *count = g_strdup_printf (ngettext ("%u cell", "%u cells", n_cells), n_cells);
  /* Translators: %s is a symbol in a map file, such as “#”. */
  g_autofree char *purpose = g_strdup_printf (_ ("Role of %s"), name);

  row->symbol = (int) symbol;
  gtk_label_set_text (GTK_LABEL (row->name), name);
  gtk_label_set_text (GTK_LABEL (row->count), count);
  gw_set_accessible_name (row->role, purpose);
  show_role (item);
}

static void
unbind_row (GwSymbolList *self, GtkListItem *item)
{
  get_row (item)->symbol = -1;
}

static int
compare_symbols (gconstpointer a, gconstpointer b, gpointer data)
{
  const GwSymbolList *self = data;
  guint first = *(const guint *) a, second = *(const guint *) b;
  int is_first_known = self->legend.roles[first] != GW_ROLE_UNKNOWN;
  int is_second_known = self->legend.roles[second] != GW_ROLE_UNKNOWN;

  if (is_first_known != is_second_known)
    return is_first_known - is_second_known;
  return (int) self->sheet->symbols[second].count - (int) self->sheet->symbols[first].count;
}

void
gw_symbol_list_bind (GwSymbolList *self, GwSheet *sheet, const GwLegend *legend)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->sheet = gw_sheet_ref (sheet);
  self->legend = *legend;
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 0)
      g_array_append_val (self->order, i);
  g_array_sort_with_data (self->order, compare_symbols, self);

  gw_listen (factory, "setup", set_up_row, self);
  gw_listen (factory, "bind", bind_row, self);
  gw_listen (factory, "unbind", unbind_row, self);

  GtkWidget *view = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (gw_counted_list_new (self->order->len))), factory);

  gw_set_accessible_name (view, _ ("Symbols"));
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL));
}

const GwLegend *
gw_symbol_list_get_legend (GwSymbolList *self)
{
  return &self->legend;
}

guint
gw_symbol_list_count_undecided (GwSymbolList *self)
{
  guint count = 0;

  for (guint i = 0; i < self->order->len; i++)
    count += self->legend.roles[g_array_index (self->order, guint, i)] == GW_ROLE_UNKNOWN;
  return count;
}

void
gw_symbol_list_decide_rest (GwSymbolList *self, guint8 role)
{
  for (guint i = 0; i < self->sheet->n_symbols; i++)
    if (self->legend.roles[i] == GW_ROLE_UNKNOWN)
      self->legend.roles[i] = role;
  g_signal_emit (self, changed_signal, 0);
}

static void
gw_symbol_list_finalize (GObject *object)
{
  GwSymbolList *self = GW_SYMBOL_LIST (object);

  g_clear_pointer (&self->sheet, gw_sheet_unref);
  g_array_unref (self->order);
  g_object_unref (self->role_names);

  G_OBJECT_CLASS (gw_symbol_list_parent_class)->finalize (object);
}

static void
gw_symbol_list_class_init (GwSymbolListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_symbol_list_finalize;

  changed_signal = gw_signal_new (klass, "changed");
}

static void
gw_symbol_list_init (GwSymbolList *self)
{
  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  self->role_names = name_roles ();
}
