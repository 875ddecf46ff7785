#include "export/colour-table.h"

typedef struct
{
  guint32 colour;
  guint n_pixels;
  guint distance; /* squared, from the nearest chosen colour */
  guint8 nearest;
} Entry;

struct GwColourTable
{
  GPtrArray *entries;
  GHashTable *by_colour;
};

GwColourTable *
gw_colour_table_new (void)
{
  GwColourTable *table = g_new (GwColourTable, 1);

  table->entries = g_ptr_array_new_with_free_func (g_free);
  table->by_colour = g_hash_table_new (g_int_hash, g_int_equal);
  return table;
}

void
gw_colour_table_free (GwColourTable *table)
{
  g_hash_table_unref (table->by_colour);
  g_ptr_array_unref (table->entries);
  g_free (table);
}

void
gw_colour_table_count (GwColourTable *table, guint32 colour, guint n_pixels)
{
  Entry *entry = g_hash_table_lookup (table->by_colour, &colour);

  if (entry == NULL)
  {
    entry = g_new (Entry, 1);
    *entry = (Entry){ .colour = colour, .distance = G_MAXUINT };
    g_ptr_array_add (table->entries, entry);
    g_hash_table_insert (table->by_colour, &entry->colour, entry);
  }
  entry->n_pixels += n_pixels;
}

static guint
squared_distance (guint32 a, guint32 b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
  {
    int difference = (int) (a >> shift & 0xff) - (int) (b >> shift & 0xff);

    sum += difference * difference;
  }
  return (guint) sum;
}

/* Finds the colour whose pixels add up to the largest error. Returns NULL if all are exact. */
static const Entry *
find_largest_error (const GwColourTable *table)
{
  const Entry *worst = NULL;
  guint64 worst_error = 0;

  for (guint i = 0; i < table->entries->len; i++)
  {
    const Entry *entry = table->entries->pdata[i];
    guint64 error = (guint64) entry->n_pixels * entry->distance;

    if (error > worst_error)
    {
      worst = entry;
      worst_error = error;
    }
  }
  return worst;
}

guint
gw_colour_table_choose (GwColourTable *table, guint32 chosen[GW_MAX_COLOURS])
{
  const Entry *next;
  guint count = 0;

  for (; count < GW_MAX_COLOURS && (next = find_largest_error (table)) != NULL; count++)
  {
    chosen[count] = next->colour;
    for (guint i = 0; i < table->entries->len; i++)
    {
      Entry *entry = table->entries->pdata[i];
      guint distance = squared_distance (entry->colour, chosen[count]);

      if (distance < entry->distance)
      {
        entry->distance = distance;
        entry->nearest = (guint8) count;
      }
    }
  }
  return count;
}

guint8
gw_colour_table_look_up (const GwColourTable *table, guint32 colour)
{
  return ((const Entry *) g_hash_table_lookup (table->by_colour, &colour))->nearest;
}
