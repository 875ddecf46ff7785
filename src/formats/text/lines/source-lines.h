/* The lines that may hold a grid. They are either the file's own lines, or those of a string in a
 * program. */
#pragma once

#include "formats/io/text-span.h"
#include "formats/sheet/choices.h"

typedef struct
{
  GwText text; /* never empty, though it may be only spaces */
  guint number;
  guint n_empty_above; /* the empty lines just above it */
} GwSourceLine;

typedef struct
{
  GArray *lines;          /* of GwSourceLine */
  GwRange wanted;         /* other lines are not added */
  gboolean is_in_program; /* the text around these lines is code */
  gboolean is_list;       /* each line is one string of a list, and so is certainly a row */
  guint n_empty_above;    /* for the next line that is added */
  GStringChunk *copies;   /* of the lines that differ from the file's bytes */
} GwSourceLines;

GwSourceLines *gw_source_lines_new (GwRange wanted);
void gw_source_lines_free (GwSourceLines *source);

/* Fails if there are more lines than any map has. */
gboolean gw_source_lines_add (GwSourceLines *source, GwText text, guint number, GError **error);

/* Takes the lines of a whole file. If a line is one quoted string, as a spreadsheet or a program
 * may write a row, only the text inside the quotes is kept. */
GwSourceLines *gw_source_lines_new_for_file (GwText content, GwRange wanted, GError **error);

static inline GwSourceLine *
gw_source_lines_get (const GwSourceLines *source, guint index)
{
  return &g_array_index (source->lines, GwSourceLine, index);
}

/* Returns the spaces and tabs that both @margin and @line start with. */
GwText gw_common_indentation (GwText margin, GwText line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSourceLines, gw_source_lines_free)
