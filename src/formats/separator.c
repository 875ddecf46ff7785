/* The first lines vote. A title may hold commas and a maze may hold spaces, so a line counts for a
 * separator only if that cuts it into things that could be cells. */
#include "formats/separator.h"

#include "formats/fields.h"
#include "formats/row-span.h"
#include "formats/symbol.h"

#define MAX_VOTERS 64
#define MAX_JUDGED_FIELDS 256

typedef struct
{
  guint n_fields, n_characters, n_numbers, n_names, n_others;
} Cut;

static gboolean
is_character (GwText field)
{
  const char *at = field.data, *end = at + field.length;

  if (at < end)
    gw_take_character (&at, end);
  return at == end;
}

/* Such as True, or wall. */
static gboolean
is_name (GwText field)
{
  for (gsize i = 0; i < field.length; i++)
    if (!g_ascii_isalnum (field.data[i]) && field.data[i] != '_')
      return FALSE;
  return TRUE;
}

static Cut
cut_line (GwText line, char separator)
{
  GwFields fields = gw_fields_begin (line, separator);
  Cut cut = { 0 };

  for (GwText field; cut.n_fields < MAX_JUDGED_FIELDS && gw_fields_next (&fields, &field);
       cut.n_fields++)
    if (gw_symbol_parse_number (field, NULL))
      cut.n_numbers++;
    else if (is_character (field))
      cut.n_characters++;
    else if (is_name (field))
      cut.n_names++;
    else
      cut.n_others++;
  return cut;
}

static gboolean
holds_any (GwText line, const char *bytes)
{
  for (; *bytes != '\0'; bytes++)
    if (memchr (line.data, *bytes, line.length) != NULL)
      return TRUE;
  return FALSE;
}

/* Returns the lead of the lines that @separator splits well over those that it does not. */
static int
count_votes (const GwText *lines, guint n_lines, char separator)
{
  int lead = 0;

  for (guint i = 0; i < n_lines; i++)
  {
    Cut cut = cut_line (lines[i], separator);

    if (cut.n_fields > 1 && cut.n_others * 2 < cut.n_fields)
      lead += 2;
    else if (cut.n_fields > 1 || !is_character (lines[i]))
      lead--;
  }
  return lead;
}

/* Spaces split numbers, and symbols among which the open cells have one of their own. Otherwise
 * they are the open cells of a maze, even of one whose walls are 1. */
static gboolean
is_split_by_spaces (const GwText *lines, guint n_lines)
{
  gboolean are_numbers = TRUE, are_symbols = TRUE, are_even = TRUE;
  gboolean has_open = FALSE, has_other_digit = FALSE;
  guint n_split = 0, n_numbers = 0, width = 0;

  for (guint i = 0; i < n_lines; i++)
  {
    Cut cut = cut_line (lines[i], ' ');

    are_numbers &= cut.n_names + cut.n_others == 0 && !holds_any (lines[i], "#%@Xx█");
    are_symbols &= cut.n_characters + cut.n_numbers == cut.n_fields
                   && g_strstr_len (lines[i].data, (gssize) lines[i].length, "  ") == NULL;
    are_even &= i == 0 || cut.n_fields == width;
    has_open |= holds_any (lines[i], ".0Oo");
    has_other_digit |= holds_any (lines[i], "023456789");
    n_split += cut.n_fields > 1;
    n_numbers += cut.n_numbers;
    width = cut.n_fields;
  }
  return n_split * 2 > n_lines
         && ((are_numbers && n_numbers > 0 && (are_even || has_other_digit))
             || (are_symbols && has_open && are_even));
}

/* Such as "#..#", from a program's list of strings. */
static gboolean
is_quoted_row (GwText line)
{
  GwFields fields = gw_fields_begin (line, ',');
  GwText field;

  return gw_fields_next (&fields, &field) && field.length > 1 && field.length + 3 == line.length
         && line.data[0] == '"';
}

static guint
gather_voters (GwText content, gboolean with_words, GwText *voters)
{
  GwLines lines = gw_lines_begin (gw_text_head (content, GW_SAMPLE_SIZE));
  guint n_voters = 0;

  while (n_voters < MAX_VOTERS && gw_lines_next_unblank (&lines))
    if ((with_words || !gw_line_holds_word (lines.line)) && !is_quoted_row (lines.line))
      voters[n_voters++] = lines.line;
  return n_voters;
}

char
gw_find_separator (GwText content)
{
  GwText voters[MAX_VOTERS];
  guint n_voters = gather_voters (content, FALSE, voters);
  char best = 0;
  int best_lead = 0;

  if (n_voters == 0)
    n_voters = gather_voters (content, TRUE, voters);
  /* The comma is last, since the others may have decimal commas between them. */
  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
  {
    int lead = count_votes (voters, n_voters, *separator);

    if (lead > best_lead)
    {
      best = *separator;
      best_lead = lead;
    }
  }
  return (char) (best == 0 && is_split_by_spaces (voters, n_voters) ? ' ' : best);
}
