#include "formats/text/lines/line-kinds.h"

#include "formats/sheet/sheet.h"
#include "formats/sheet/symbol.h"

/* The start of a line is enough to tell a title from a row. */
#define SAMPLE_LENGTH 256

#define WORD_BREAKS " \t,;\""
#define NUMBER_BREAKS WORD_BREAKS "()"
#define TIMES "×"

static gboolean
is_one_of (gunichar character, const char *ascii)
{
  return character != 0 && character < 0x80 && strchr (ascii, (int) character) != NULL;
}

/* Digits such as 0010 or 111 are the cells of a maze, not a number. */
static gboolean
take_small_number (const char **at, const char *end, guint *value)
{
  const char *start = *at, *digit = start;

  for (*value = 0; digit < end && g_ascii_isdigit (*digit) && *value <= GW_MAX_SIDE; digit++)
    *value = *value * 10 + (guint) (*digit - '0');
  if (digit == start || *value > GW_MAX_SIDE || (digit - start > 1 && *start == '0')
      || (digit - start > 2 && start[0] == start[1] && start[1] == start[2]))
    return FALSE;
  *at = digit;
  return TRUE;
}

/* Also counts the separators that it skips. Several together are empty fields of a table, and so do
 * not belong in a size. */
static const char *
skip_number_breaks (const char *at, const char *end, guint *n_separators)
{
  for (*n_separators = 0; at < end && is_one_of ((guchar) *at, NUMBER_BREAKS); at++)
    *n_separators += is_one_of ((guchar) *at, ",;\t");
  return at;
}

GwLineNumbers
gw_line_parse_numbers (GwText line)
{
  GwText text = gw_text_trim (line);
  GwLineNumbers numbers = { 0 };
  guint n_separators;
  const char *end = text.data + text.length,
             *at = skip_number_breaks (text.data, end, &n_separators);

  while (numbers.count < GW_FEW_NUMBERS && n_separators <= MIN (numbers.count, 1)
         && take_small_number (&at, end, &numbers.values[numbers.count]))
  {
    at = skip_number_breaks (at, end, &n_separators);
    numbers.is_whole_line = at == end;
    if (++numbers.count > 1 || at == end)
      continue;
    if (*at == 'x' || *at == 'X')
      at = skip_number_breaks (at + 1, end, &n_separators);
    else if (gw_text_has_prefix (gw_text_between (at, end), TIMES))
      at = skip_number_breaks (at + strlen (TIMES), end, &n_separators);
  }
  return numbers;
}

/* Counts of the characters between two spaces or separators. A drawn one is a usual symbol that is
 * not a letter, and an unknown one has no usual role. */
typedef struct
{
  gsize length, n_letters, n_drawn, n_unknown, n_unknown_letters;
  gboolean has_wall, has_different_letters;
} Run;

static Run
take_run (const char **at, const char *end)
{
  Run run = { 0 };

  for (gunichar first_letter = 0; *at < end; run.length++)
  {
    gunichar character = gw_take_character (at, end);
    gboolean is_letter = g_unichar_isalpha (character);
    gboolean is_unknown = gw_symbol_usual_role (character) == GW_ROLE_UNKNOWN;

    if (is_one_of (character, WORD_BREAKS) || g_unichar_isspace (character))
      break;
    if (is_letter && first_letter == 0)
      first_letter = character;
    run.has_different_letters |= is_letter && character != first_letter;
    run.has_wall |= character == '#';
    run.n_letters += is_letter;
    run.n_drawn += !is_letter && !is_unknown;
    run.n_unknown += is_unknown;
    run.n_unknown_letters += is_letter && is_unknown;
  }
  return run;
}

gboolean
gw_line_has_word (GwText line)
{
  for (const char *at = line.data, *end = at + gw_text_head (line, SAMPLE_LENGTH).length; at < end;)
  {
    Run run = take_run (&at, end);

    if (run.has_different_letters && run.n_unknown_letters > (run.has_wall ? 1 : 0)
        && run.n_letters > run.n_drawn)
      return TRUE;
  }
  return FALSE;
}

gboolean
gw_line_has_ornament (GwText line)
{
  for (const char *at = line.data, *end = at + gw_text_head (line, SAMPLE_LENGTH).length; at < end;)
  {
    Run run = take_run (&at, end);

    if (run.length > 1 && run.n_unknown == run.length)
      return TRUE;
  }
  return FALSE;
}

gboolean
gw_line_looks_drawn (GwText line)
{
  gboolean has_sign = FALSE, has_letter = FALSE;

  for (const char *at = line.data, *end = at + gw_text_head (line, SAMPLE_LENGTH).length; at < end;)
  {
    gunichar character = gw_take_character (&at, end);

    if (is_one_of (character, WORD_BREAKS))
      continue;
    if (gw_symbol_usual_role (character) == GW_ROLE_UNKNOWN)
      return FALSE;
    has_sign |= !g_unichar_isalnum (character);
    has_letter |= g_unichar_isalpha (character);
  }
  return line.length > 1 && (has_sign || !has_letter);
}

gboolean
gw_line_is_code (GwText line)
{
  GwText text = gw_text_head (gw_text_trim (line), SAMPLE_LENGTH);
  gsize length = 0;

  while (length < text.length && is_one_of ((guchar) text.data[length], ")]};,"))
    length++;
  return length == text.length
         || (g_ascii_isalpha (*text.data) && is_one_of ((guchar) text.data[text.length - 1], "=([{")
             && gw_text_find (text, " =") != NULL);
}

gboolean
gw_line_is_rule (GwText line)
{
  GwText text = gw_text_trim (line);
  gboolean is_after_dash = FALSE;

  for (gsize i = 0; i < text.length; i++)
    if (is_one_of ((guchar) text.data[i], "-=`"))
    {
      /* Dashes with gaps between them are cells. */
      if (is_after_dash && text.data[i - 1] == ' ')
        return FALSE;
      is_after_dash = TRUE;
    }
    else if (is_one_of ((guchar) text.data[i], "|+") && (is_after_dash || i == 0))
      is_after_dash = FALSE;
    else if (!is_one_of ((guchar) text.data[i], ": "))
      return FALSE;
  return gw_text_find (text, "--") != NULL || gw_text_find (text, "==") != NULL
         || gw_text_find (text, "``") != NULL || gw_text_find (text, ":-") != NULL
         || gw_text_find (text, "|-") != NULL;
}

static gboolean
is_one_run_of_letters (GwText line)
{
  const char *at = line.data, *end = at + gw_text_head (line, SAMPLE_LENGTH).length;
  Run run = take_run (&at, end);

  return at == end && run.length > 2 && run.n_letters == run.length;
}

gboolean
gw_lines_are_letter_rows (GwText first, GwText second)
{
  first = gw_text_trim (first);
  second = gw_text_trim (second);
  return first.length == second.length && is_one_run_of_letters (first)
         && is_one_run_of_letters (second);
}
