#include "ui/app/recovery-offer.h"

#include <glib/gi18n.h>

#include "ui/compat/dialogs.h"

#define DRAFTS_KEY "gw-abandoned-drafts"
#define MAX_NAMES 5

static gboolean
is_blank (GwWindow *window)
{
  GwDocument *document = gw_workspace_get_document (gw_window_get_workspace (window));

  return gw_document_get_file (document) == NULL && !gw_document_is_modified (document);
}

static void
restore (GwWindow *window, GwDraft *draft)
{
  if (!is_blank (window))
    window = gw_window_new (gtk_window_get_application (GTK_WINDOW (window)));
  gw_window_restore (window, draft);
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_response (gpointer window, const char *response)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (window, DRAFTS_KEY);

  for (guint i = 0; i < drafts->len; i++)
    if (g_str_equal (response, "restore"))
      restore (window, drafts->pdata[i]);
    else if (g_str_equal (response, "discard"))
      gw_draft_claim (drafts->pdata[i], NULL);
}

static char *
describe (const GPtrArray *drafts)
{
  GString *text = g_string_new (
      ngettext ("This map had unsaved changes when Gridwave stopped:",
                "These maps had unsaved changes when Gridwave stopped:", drafts->len));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (drafts->len, MAX_NAMES); i++)
  {
    g_autofree char *name = gw_draft_dup_name (drafts->pdata[i]);

    g_string_append_printf (text, "\n%s", name);
  }
  if (drafts->len > MAX_NAMES)
    g_string_append (text, "\n…");
  return g_string_free (text, FALSE);
}

static void
ask (gpointer window, gpointer found, const GError *error)
{
  const GwResponse responses[] = {
    { "later", _ ("_Not Now") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED },
  };
  GPtrArray *drafts = found;
  g_autofree char *body = describe (drafts);

  if (drafts->len == 0)
    return;
  g_object_set_data_full (window, DRAFTS_KEY, g_ptr_array_ref (drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  gw_ask (window, _ ("Restore Unsaved Work?"), body, responses, G_N_ELEMENTS (responses),
          on_response, window);
}

static gboolean
find (gpointer found, const GwJob *job, GError **error)
{
  g_ptr_array_extend_and_steal (found, gw_draft_find_abandoned (job));
  return TRUE;
}

void
gw_offer_recovery (GwWindow *window)
{
  static const GwJobType type = { find, ask, (GDestroyNotify) g_ptr_array_unref };

  gw_jobs_start (gw_workspace_get_jobs (gw_window_get_workspace (window)), &type, NULL, window,
                 g_ptr_array_new_with_free_func ((GDestroyNotify) gw_draft_unref));
}
