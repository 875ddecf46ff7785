/* The lines that may hold a grid: those of the file, or of a string in a program. */
#pragma once

#include "formats/sheet/choices.h"
#include "formats/sheet/text.h"

typedef struct
{
  GwText text; /* never empty, though it may be only spaces */
  guint number;
  guint gap; /* the number of empty lines above it */
} GwSourceLine;

typedef struct
{
  GArray *lines;          /* of GwSourceLine */
  GwRange wanted;         /* other lines are not added */
  gboolean is_in_program; /* so the text around it is code */
  gboolean is_list;       /* of strings, each of which is a row */
  guint gap;
  GStringChunk *copies; /* of the lines that differ from the file's bytes */
} GwSourceLines;

GwSourceLines *gw_source_lines_new (GwRange wanted);
void gw_source_lines_free (GwSourceLines *source);

/* Fails if there are more lines than any map has. */
gboolean gw_source_lines_add (GwSourceLines *source, GwText text, guint number, GError **error);

/* A line that is one quoted string, as a spreadsheet or a program writes a row, gives its
 * content. */
GwSourceLines *gw_source_lines_new_for_file (GwText content, GwRange wanted, GError **error);

static inline GwSourceLine *
gw_source_lines_get (const GwSourceLines *source, guint index)
{
  return &g_array_index (source->lines, GwSourceLine, index);
}

/* The spaces and tabs that both @margin and @line start with. */
GwText gw_share_margin (GwText margin, GwText line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSourceLines, gw_source_lines_free)
