#include "formats/cells/cell-table.h"

#include <math.h>

#include "formats/io/fields.h"

#define NOT_FOUND G_MAXUINT
#define LONGEST_HEADING 1000

static guint
find_field (GwText line, char separator, const char *name)
{
  GwFields fields = gw_fields_begin (line, separator);
  GwText field;

  for (guint place = 0; gw_fields_next (&fields, &field); place++)
    if (gw_text_is (field, name))
      return place;
  return NOT_FOUND;
}

gboolean
gw_cell_table_read_heading (GwCellTable *table, GwText line)
{
  static const guint by_row = 1U << GW_COORDINATES_ROW_COLUMN | 1U << GW_COORDINATES_ROW_COLUMN_1;
  const struct
  {
    const char *first, *second;
    guint coordinates;
  } headings[] = { { "x", "y", 1U << GW_COORDINATES_X_Y },
                   { "row", "column", by_row },
                   { "row", "col", by_row } };

  for (const char *separator = ",;\t| "; *separator != '\0' && line.length <= LONGEST_HEADING;
       separator++)
    for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    {
      GwCellTable found = { *separator,
                            { find_field (line, *separator, headings[i].first),
                              find_field (line, *separator, headings[i].second) },
                            headings[i].coordinates };

      if (found.fields[0] != NOT_FOUND && found.fields[1] != NOT_FOUND)
      {
        *table = found;
        return TRUE;
      }
    }
  return FALSE;
}

/* A table of floating point numbers writes 3 as 3.0. */
static gboolean
parse_whole_number (GwText field, int *value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "", *end;
  double number;

  if (field.length == 0 || field.length >= sizeof text)
    return FALSE;
  memcpy (text, field.data, field.length);
  number = g_ascii_strtod (text, &end);
  if (*end != '\0' || number != floor (number))
    return FALSE;
  *value = (int) CLAMP (number, -GW_MAX_LIST_NUMBER, GW_MAX_LIST_NUMBER);
  return TRUE;
}

gboolean
gw_cell_table_read_row (const GwCellTable *table, GwText line, GwListEntry *entry)
{
  GwFields fields = gw_fields_begin (line, table->separator);
  GwText field;
  guint n_read = 0;

  for (guint place = 0;
       place <= MAX (table->fields[0], table->fields[1]) && gw_fields_next (&fields, &field);
       place++)
    if (place == table->fields[0] || place == table->fields[1])
      n_read +=
          parse_whole_number (field, place == table->fields[0] ? &entry->first : &entry->second);
  return table->coordinates != 0 && n_read == 2;
}
