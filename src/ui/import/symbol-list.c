#include "ui/import/symbol-list.h"

#include <glib/gi18n.h>

#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"
#include "model/support/counted-list.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/compat/widgets.h"
#include "ui/import/preview-property.h"
#include "ui/import/sheet-painter.h"
#include "ui/widgets/theme.h"

#define SWATCH_SIZE 20

struct _GwSymbolList
{
  AdwBin parent_instance;

  GwPreview *preview;
  GtkListView *view;
  GwSheet *sheet; /* the one on show */
  GArray *order;  /* the number of each row's symbol */
  GtkStringList *role_names;
};

/* The widgets of one list item, which owns this. */
typedef struct
{
  GwSymbolList *list;
  GtkWidget *swatch, *name, *count, *role;
} Row;

G_DEFINE_FINAL_TYPE (GwSymbolList, gw_symbol_list, ADW_TYPE_BIN)

/* The drop-down lists these, and then each cost from 2 up. */
static const guint8 named_roles[] = { GW_ROLE_UNKNOWN, GW_WALL, GW_OPEN, GW_ROLE_START,
                                      GW_ROLE_END };

#define COST_OFFSET (sizeof named_roles - 2)

static guint8
role_at (guint position)
{
  return position < sizeof named_roles ? named_roles[position] : (guint8) (position - COST_OFFSET);
}

static guint
position_of (guint8 role)
{
  const guint8 *named = memchr (named_roles, role, sizeof named_roles);

  return (guint) (named != NULL ? (gsize) (named - named_roles) : role + COST_OFFSET);
}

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

/* Returns -1 while the item is not in use. */
static int
get_symbol (GtkListItem *item)
{
  const Row *row = get_row (item);
  guint position = gtk_list_item_get_position (item);

  return gtk_list_item_get_item (item) != NULL && position < row->list->order->len
             ? (int) g_array_index (row->list->order, guint, position)
             : -1;
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  int symbol = get_symbol (item);

  if (symbol >= 0)
    gw_sheet_paint_swatch (cr, &get_row (item)->list->preview->legend, (guint) symbol, SWATCH_SIZE,
                           gw_theme_get_palette ());
}

static gboolean
is_no_tile (const GwSheet *sheet, guint symbol)
{
  return sheet->has_tile_ids && g_str_equal (sheet->symbols[symbol].key, "0");
}

static char *
name_symbol (const GwImport *import, const GwSheet *sheet, guint symbol)
{
  if (symbol == GW_BLANK)
    return g_strdup (_ ("Blank"));
  if (g_str_equal (sheet->symbols[symbol].key, GW_DRAWN_LINE_KEY))
    return g_strdup (_ ("Drawn Lines"));
  if (is_no_tile (sheet, symbol))
    return g_strdup (_ ("0 (No Tile)"));
  /* These say whether a tile collides, and are not quoted from the file. */
  if (import->kind == GW_IMPORT_TILED && !sheet->has_tile_ids)
    return g_strdup (sheet->symbols[symbol].text);
  return gw_symbol_quote (&sheet->symbols[symbol]);
}

static void
show_symbol (GtkListItem *item)
{
  int symbol = get_symbol (item);

  if (symbol < 0)
    return;

  const Row *row = get_row (item);
  const GwPreview *preview = row->list->preview;
  guint n_cells = preview->sheet->symbols[symbol].count;

  g_autofree char *name = name_symbol (preview->import, preview->sheet, (guint) symbol);
  g_autofree char *count = g_strdup_printf (ngettext ("%u cell", "%u cells", n_cells), n_cells);
  /* Translators: %s is a symbol in a map file, such as “#”. */
  g_autofree char *purpose = g_strdup_printf (_ ("Role of %s"), name);

  gtk_label_set_text (GTK_LABEL (row->name), name);
  gtk_label_set_text (GTK_LABEL (row->count), count);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (row->role),
                              position_of (preview->legend.roles[symbol]));
  gw_set_accessible_name (row->role, purpose);
  gtk_widget_queue_draw (row->swatch);
}

static void
on_role_chosen (GtkListItem *item)
{
  GwPreview *preview = get_row (item)->list->preview;
  guint chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (get_row (item)->role));
  int symbol = get_symbol (item);

  if (symbol >= 0 && chosen != GTK_INVALID_LIST_POSITION
      && preview->legend.roles[symbol] != role_at (chosen))
    gw_preview_set_role (preview, preview->sheet->symbols[symbol].key, role_at (chosen));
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
  };
  g_object_set_data_full (G_OBJECT (item), "row", row, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row->swatch), draw_swatch, item, NULL);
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
  gw_listen (self->preview, "changed", show_symbol, item);
  g_signal_connect (item, "notify::item", G_CALLBACK (show_symbol), NULL);
}

/* The empty tile comes first, then the symbols that need a role, then the rest. */
static int
rank_symbol (const GwPreview *preview, guint symbol)
{
  if (is_no_tile (preview->sheet, symbol))
    return 0;
  return preview->legend.roles[symbol] == GW_ROLE_UNKNOWN ? 1 : 2;
}

/* Within a rank, the commonest comes first. */
static int
compare_symbols (gconstpointer a, gconstpointer b, gpointer data)
{
  const GwPreview *preview = data;
  guint first = *(const guint *) a, second = *(const guint *) b;
  int difference = rank_symbol (preview, first) - rank_symbol (preview, second);

  if (difference != 0)
    return difference;
  return (int) preview->sheet->symbols[second].count - (int) preview->sheet->symbols[first].count;
}

static gboolean
have_same_symbols (const GwSheet *a, const GwSheet *b)
{
  if (a == NULL || a->n_symbols != b->n_symbols)
    return FALSE;
  for (guint i = 0; i < a->n_symbols; i++)
    if (!g_str_equal (a->symbols[i].key, b->symbols[i].key)
        || (a->symbols[i].count > 0) != (b->symbols[i].count > 0))
      return FALSE;
  return TRUE;
}

static void
list_symbols (GwSymbolList *self)
{
  const GwSheet *sheet = self->preview->sheet;

  g_array_set_size (self->order, 0);
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 0)
      g_array_append_val (self->order, i);
  g_array_sort_with_data (self->order, compare_symbols, self->preview);

  g_autoptr (GtkNoSelection) rows = gtk_no_selection_new (gw_counted_list_new (self->order->len));

  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (rows));
}

static void
refresh (GwSymbolList *self)
{
  g_autoptr (GwSheet) earlier = g_steal_pointer (&self->sheet);

  if (self->preview->sheet == NULL || self->preview->sheet->is_picture)
    return;
  self->sheet = gw_sheet_ref (self->preview->sheet);
  /* A new role causes a new reading, but its row must keep its place and the focus. */
  if (!have_same_symbols (earlier, self->sheet))
    list_symbols (self);
}

static void
set_preview (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwSymbolList *self = GW_SYMBOL_LIST (object);

  self->preview = g_value_get_object (value);
  gw_listen (self->preview, "changed", refresh, self);
  refresh (self);
}

/* Focuses the first row's drop-down. */
static gboolean
gw_symbol_list_grab_focus (GtkWidget *widget)
{
  GtkWidget *item = gtk_widget_get_first_child (GTK_WIDGET (GW_SYMBOL_LIST (widget)->view));
  GtkWidget *box = item != NULL ? gtk_widget_get_first_child (item) : NULL;

  return box != NULL && gtk_widget_grab_focus (gtk_widget_get_last_child (box));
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
  GTK_WIDGET_CLASS (klass)->grab_focus = gw_symbol_list_grab_focus;
  gw_install_preview_property (klass, set_preview);
}

static void
gw_symbol_list_init (GwSymbolList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  gw_listen (factory, "setup", set_up_row, self);
  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  self->role_names = name_roles ();
  self->view = GTK_LIST_VIEW (gtk_list_view_new (NULL, factory));
  gw_set_accessible_name (self->view, _ ("Symbols"));
  gw_guard_scrolling (self->view);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "propagate-natural-height", TRUE, NULL));
}
