#include "base/wording.h"

#include <glib/gi18n.h>

char *
gw_join_sentences (const char *first, const char *second)
{
  /* Translators: this puts one sentence after another. Drop the space if your language has none
   * there. */
  return g_strdup_printf (C_ ("two sentences", "%s %s"), first, second);
}

void
gw_append_sentence (char **text, const char *sentence)
{
  if (sentence == NULL)
    return;

  g_autofree char *before = *text;

  *text = before != NULL ? gw_join_sentences (before, sentence) : g_strdup (sentence);
}

void
gw_append_and_free (char **text, char *sentence)
{
  gw_append_sentence (text, sentence);
  g_free (sentence);
}

static gboolean
is_plain (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  /* XML has no way to write the last two. */
  return type != G_UNICODE_CONTROL && type != G_UNICODE_LINE_SEPARATOR
         && type != G_UNICODE_PARAGRAPH_SEPARATOR && character != 0xfffe && character != 0xffff;
}

char *
gw_plain_line (const char *text, gsize max_characters)
{
  /* A character has at most four bytes, so the rest of a long text is never looked at. */
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) strnlen (text, 4 * max_characters + 1));
  GString *line = g_string_new (NULL);
  const char *rest = valid;

  for (gsize i = 0; i < max_characters && *rest != '\0'; i++, rest = g_utf8_next_char (rest))
  {
    gunichar character = g_utf8_get_char (rest);

    g_string_append_unichar (line, is_plain (character) ? character : ' ');
  }
  if (*rest != '\0')
    g_string_append (line, "…");
  return g_string_free (line, FALSE);
}
