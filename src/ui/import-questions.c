#include "ui/import-questions.h"

#include <glib/gi18n.h>

#include "model/names.h"
#include "model/signals.h"
#include "ui/dialogs.h"
#include "ui/legend-dialog.h"

#define SWAP_SECONDS 12

struct _GwImportQuestions
{
  GObject parent_instance;

  GtkWindow *window;
  AdwToastOverlay *toasts;
  GwOpener *opener;

  GSimpleAction *legend_action, *swap_action;
  GwImport *opened;      /* NULL unless the document came from a sheet */
  GwImport *without_map; /* scenarios that wait for the user */
  AdwToast *swap_toast;  /* weak */
  GtkWindow *dialog;     /* weak */
};

G_DEFINE_FINAL_TYPE (GwImportQuestions, gw_import_questions, G_TYPE_OBJECT)

static void
ask_for_legend (GwImportQuestions *self, GwImport *import)
{
  if (self->dialog != NULL)
    gtk_window_destroy (self->dialog);
  g_set_weak_pointer (&self->dialog, gw_legend_dialog_new (self->window, import));
  gw_listen (self->dialog, "chosen", gw_opener_import, self->opener);
  gtk_window_present (self->dialog);
}

static void
activate_legend (GwImportQuestions *self)
{
  ask_for_legend (self, self->opened);
}

static void
activate_swap (GwImportQuestions *self)
{
  const GwSheet *sheet = self->opened->loaded->sheet;
  int zero = gw_sheet_find (sheet, "0");
  GwLegend legend = self->opened->legend;

  legend.roles[gw_sheet_find (sheet, "1")] = GW_OPEN;
  if (zero >= 0)
    legend.roles[zero] = GW_WALL;
  gw_opener_import (self->opener, gw_import_new_with_legend (self->opened, &legend));
}

static void
forget_opened (GwImportQuestions *self)
{
  g_clear_pointer (&self->opened, gw_import_unref);
  g_simple_action_set_enabled (self->legend_action, FALSE);
  g_simple_action_set_enabled (self->swap_action, FALSE);
  if (self->swap_toast != NULL)
    adw_toast_dismiss (self->swap_toast);
  g_clear_weak_pointer (&self->swap_toast);
}

/* Not of high priority: libadwaita aborts if that goes while the toast it displaced is fading. */
static void
offer_swap (GwImportQuestions *self)
{
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "title", _ ("Each 1 was read as a wall."), "button-label",
                    _ ("Swap"), "action-name", "win.swap-walls", "timeout", SWAP_SECONDS, NULL);

  g_simple_action_set_enabled (self->swap_action, TRUE);
  g_set_weak_pointer (&self->swap_toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_opened (GwImportQuestions *self, GwImport *import)
{
  const GwSheet *sheet = import->loaded->sheet;

  if (sheet == NULL)
    return;
  self->opened = gw_import_ref (import);
  g_simple_action_set_enabled (self->legend_action, TRUE);
  if (sheet->assumes_one_is_wall && !import->is_legend_chosen && import->scenarios == NULL)
    offer_swap (self);
}

static void
on_map_chosen (gpointer owner, GFile *file)
{
  GwImportQuestions *self = owner;
  g_autoptr (GwImport) import = g_steal_pointer (&self->without_map);

  if (import != NULL && file != NULL)
    gw_opener_import (self->opener, gw_import_new_with_map (import, file));
}

static void
on_map_response (gpointer owner, const char *response)
{
  GwImportQuestions *self = owner;

  if (g_str_equal (response, "choose"))
    gw_choose_file_to_open (self->window, _ ("Open Map"), on_map_chosen, self);
  else
    on_map_chosen (self, NULL);
}

static char *
explain_missing_map (const GwImport *import)
{
  const GwScenarioFile *file = import->scenarios;
  g_autofree char *name = NULL;

  if (import->map_problem != NULL)
  {
    name = gw_file_dup_display_name (import->map_file);
    /* Translators: a sentence that says why follows. */
    return g_strdup_printf (_ ("The map “%s” cannot be used for these queries. %s"), name,
                            import->map_problem);
  }

  g_autofree char *base = g_path_get_basename (file->map_name);

  name = gw_text_excerpt ((GwText){ base, strlen (base) });
  return g_strdup_printf (_ ("These queries are for the map “%s”, of %d × %d cells. It is not "
                             "beside the scenario file, or cannot be reached from here."),
                          name, file->width, file->height);
}

static void
ask_for_map (GwImportQuestions *self, GwImport *import)
{
  const GwResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "choose", _ ("Choose _Map…"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *body = explain_missing_map (import);

  g_clear_pointer (&self->without_map, gw_import_unref);
  self->without_map = gw_import_ref (import);
  gw_ask (self->window, _ ("Where Is the Map?"), body, responses, G_N_ELEMENTS (responses),
          on_map_response, self);
}

static void
gw_import_questions_finalize (GObject *object)
{
  GwImportQuestions *self = GW_IMPORT_QUESTIONS (object);

  g_object_unref (self->legend_action);
  g_object_unref (self->swap_action);
  g_clear_pointer (&self->opened, gw_import_unref);
  g_clear_pointer (&self->without_map, gw_import_unref);
  g_clear_weak_pointer (&self->swap_toast);
  g_clear_weak_pointer (&self->dialog);

  G_OBJECT_CLASS (gw_import_questions_parent_class)->finalize (object);
}

static void
gw_import_questions_class_init (GwImportQuestionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_import_questions_finalize;
}

static void
gw_import_questions_init (GwImportQuestions *self)
{
  self->legend_action = g_simple_action_new ("legend", NULL);
  self->swap_action = g_simple_action_new ("swap-walls", NULL);
  gw_listen (self->legend_action, "activate", activate_legend, self);
  gw_listen (self->swap_action, "activate", activate_swap, self);
  forget_opened (self);
}

GwImportQuestions *
gw_import_questions_new (GtkApplicationWindow *window, AdwToastOverlay *toasts,
                         GwDocument *document, GwOpener *opener)
{
  GwImportQuestions *self = g_object_new (GW_TYPE_IMPORT_QUESTIONS, NULL);

  self->window = GTK_WINDOW (window);
  self->toasts = toasts;
  self->opener = opener;
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->legend_action));
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->swap_action));
  gw_listen (document, "replaced", forget_opened, self);
  gw_listen (opener, "opened", on_opened, self);
  gw_listen (opener, "needs-legend", ask_for_legend, self);
  gw_listen (opener, "needs-map", ask_for_map, self);
  return self;
}
