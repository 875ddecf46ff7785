#include "formats/cells/line-cells.h"

#define WORDS "waxy"

static int
get_value (const GwLineTokens *tokens, const char *token)
{
  return g_array_index (tokens->values, int, token - tokens->kinds->str);
}

static void
add_cell (GArray *cells, int first, int second)
{
  g_array_append_vals (cells, &(GwListEntry){ first, second }, 1);
}

/* The commas and colons of @pattern may be missing. Returns the token after it, or NULL. */
static const char *
match (const char *token, const char *pattern, const char *numbers[2])
{
  for (int count = 0; *pattern != '\0'; pattern++)
  {
    if (*token == *pattern && *token == 'n')
      numbers[count++] = token;
    if (*token == *pattern)
      token++;
    else if (*pattern != ',' && *pattern != ':')
      return NULL;
  }
  return token;
}

static const char *
take_marked_pair (const GwLineTokens *tokens, const char *token, GArray *cells)
{
  /* The third is how NumPy prints a pair of its own integers. */
  static const char *const patterns[] = { "(n,n)",  "(n;n)",   "((n),(n))",
                                          "(n)(n)", "x:n,y:n", "y:n,x:n" };
  const char *numbers[2] = { token, token };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
  {
    const char *after = match (token, patterns[i], numbers);
    gboolean is_swapped = *token == 'y';

    if (after != NULL)
    {
      add_cell (cells, get_value (tokens, numbers[is_swapped]),
                get_value (tokens, numbers[!is_swapped]));
      return after;
    }
  }
  return NULL;
}

static const char *
take_a1 (const GwLineTokens *tokens, const char *token, GArray *cells)
{
  if (*token != 'a')
    return NULL;
  add_cell (cells, get_value (tokens, token) / GW_A1_COLUMN,
            get_value (tokens, token) % GW_A1_COLUMN);
  return token + 1;
}

/* Exactly two numbers together, as in "visiting 3 4 g=12". */
static const char *
take_plain_pair (const GwLineTokens *tokens, const char *token, GArray *cells)
{
  const char *first = tokens->kinds->str, *numbers[2] = { token, token };
  const char *before = token - (token > first && token[-1] == ',');
  const char *after = match (token, "n,n", numbers);

  if (after == NULL || (before > first && strchr ("nr", before[-1]) != NULL)
      || strspn (after + (*after == ','), "nr") > 0)
    return NULL;
  add_cell (cells, get_value (tokens, numbers[0]), get_value (tokens, numbers[1]));
  return after;
}

static GwLineKind
collect (const GwLineTokens *tokens, GArray *cells,
         const char *(*take) (const GwLineTokens *, const char *, GArray *) )
{
  gboolean has_words = FALSE, is_named = FALSE;
  guint n_before_word = 0; /* the cells before the first word that follows one */

  for (const char *token = tokens->kinds->str; *token != '\0';)
  {
    const char *after = take (tokens, token, cells);
    gboolean is_word = after == NULL && strchr (WORDS, *token) != NULL;

    has_words |= is_word;
    if (is_word && n_before_word == 0)
      n_before_word = cells->len;
    /* A name ends with a colon, or the list's own bracket follows it. */
    if (cells->len == 0)
      is_named = *token == ':' || *token == '(';
    token = after != NULL ? after : token + 1;
  }

  if (cells->len == 0)
    return GW_LINE_NOTHING;
  if (cells->len == 1 || !has_words)
    return GW_LINE_CELLS;
  return is_named && (n_before_word == 0 || n_before_word == cells->len) ? GW_LINE_NAMED_LIST
                                                                         : GW_LINE_WORDS_AND_CELLS;
}

/* Tells a space, a comma, and a comma with a space from each other. */
static int
identify_gap (const GwLineTokens *tokens, const char *number)
{
  return number[1] == ',' ? get_value (tokens, number + 1) : number[1];
}

/* For a line with no words and no bracketed pair. */
static GwLineKind
pair_numbers (const GwLineTokens *tokens, GArray *cells)
{
  const char *first = strchr (tokens->kinds->str, 'n');
  gboolean gaps_differ = FALSE;

  if (first == NULL && strchr (tokens->kinds->str, 'r') == NULL)
    return GW_LINE_NOTHING;
  if (strpbrk (strpbrk (tokens->kinds->str, "nr") + 1, "nr") == NULL)
    return strchr (tokens->kinds->str, '(') != NULL ? GW_LINE_BROKEN : GW_LINE_LONE_NUMBER;
  if (strchr (tokens->kinds->str, 'r') != NULL)
    return GW_LINE_BROKEN;

  for (const char *number = first; number != NULL;)
  {
    const char *second = number + 1 + (number[1] == ',' || number[1] == ';');

    if (*second != 'n')
      return GW_LINE_BROKEN;
    add_cell (cells, get_value (tokens, number), get_value (tokens, second));
    gaps_differ |= cells->len == 1 && identify_gap (tokens, first) != identify_gap (tokens, second);
    number = strchr (second + 1, 'n');
  }
  return cells->len == 1 || gaps_differ ? GW_LINE_CELLS : GW_LINE_BARE_NUMBERS;
}

GwLineKind
gw_line_find_cells (const GwLineTokens *tokens, GArray *cells, gboolean *is_a1)
{
  const char *kinds = tokens->kinds->str;
  GwLineKind kind;

  *is_a1 = FALSE;
  g_array_set_size (cells, 0);
  kind = collect (tokens, cells, take_marked_pair);
  if (kind != GW_LINE_NOTHING)
    return kind;
  if (strpbrk (kinds, WORDS ":") == NULL)
    return pair_numbers (tokens, cells);

  /* Prose has numbers too, so without brackets only a single pair counts. */
  if (collect (tokens, cells, take_plain_pair) == GW_LINE_CELLS && cells->len == 1)
    return GW_LINE_CELLS;
  g_array_set_size (cells, 0);
  if (strstr (kinds, "(n,") != NULL || strstr (kinds, "(r,") != NULL)
    return GW_LINE_BROKEN;
  *is_a1 = TRUE;
  return collect (tokens, cells, take_a1);
}

gboolean
gw_line_is_unfinished (const GwLineTokens *tokens)
{
  static const char *const endings[] = { "(", "(n,", "(n,n", "(x:n," };
  const GString *kinds = tokens->kinds;

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (kinds->len >= strlen (endings[i])
        && g_str_equal (kinds->str + kinds->len - strlen (endings[i]), endings[i]))
      return TRUE;
  return FALSE;
}
