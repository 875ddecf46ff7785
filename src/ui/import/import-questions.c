#include "ui/import/import-questions.h"

#include <glib/gi18n.h>

#include "model/document/names.h"
#include "model/support/signals.h"
#include "ui/compat/dialogs.h"
#include "ui/import/import-dialog.h"
#include "ui/import/import-notices.h"
#include "ui/widgets/simple-action.h"

struct _GwImportQuestions
{
  GObject parent_instance;

  GtkWindow *window;
  AdwToastOverlay *toasts;
  GwOpener *opener;

  GSimpleAction *settings_action, *swap_action, *notices_action; /* the window's */
  GwImport *opened;  /* the import that the document came from, or NULL */
  GwImport *waiting; /* the import for which the user is finding a file */
  AdwToast *toast;   /* weak */
  GtkWindow *dialog; /* weak */
};

G_DEFINE_FINAL_TYPE (GwImportQuestions, gw_import_questions, G_TYPE_OBJECT)

static void
show_preview (GwImportQuestions *self, GwImport *import)
{
  if (self->dialog != NULL)
    gtk_window_destroy (self->dialog);
  g_set_weak_pointer (&self->dialog, gw_import_dialog_new (self->window, import));
  gw_listen (self->dialog, "accepted", gw_opener_import, self->opener);
  gtk_window_present (self->dialog);
}

static void
activate_settings (GwImportQuestions *self)
{
  show_preview (self, self->opened);
}

static void
activate_swap (GwImportQuestions *self)
{
  gw_opener_import (self->opener, gw_import_new_swapped (self->opened));
}

static void
activate_notices (GwImportQuestions *self)
{
  gw_import_notices_show_all (self->window, self->opened);
}

static void
forget_opened (GwImportQuestions *self)
{
  g_clear_pointer (&self->opened, gw_import_unref);
  g_simple_action_set_enabled (self->settings_action, FALSE);
  g_simple_action_set_enabled (self->swap_action, FALSE);
  g_simple_action_set_enabled (self->notices_action, FALSE);
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
on_opened (GwImportQuestions *self, GwImport *import)
{
  AdwToast *toast = gw_import_notices_new_toast (self->window, import);

  self->opened = gw_import_ref (import);
  g_simple_action_set_enabled (self->settings_action, import->bytes != NULL);
  g_simple_action_set_enabled (self->swap_action, gw_import_get_assumed_wall (import) != NULL);
  g_simple_action_set_enabled (self->notices_action, toast != NULL);
  g_set_weak_pointer (&self->toast, toast);
  if (toast != NULL)
    adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  GwImportQuestions *self = owner;
  g_autoptr (GwImport) import = g_steal_pointer (&self->waiting);
  g_auto (GwChoices) choices = { 0 };

  if (import == NULL || file == NULL)
    return;
  if (import->state == GW_IMPORT_NEEDS_MAP)
  {
    gw_opener_import (self->opener, gw_import_new_with_map (import, file));
    return;
  }
  gw_choices_copy (&choices, &import->choices);
  gw_choices_set_found_file (&choices, import->loaded->question.missing_file, file);
  gw_opener_import (self->opener, gw_import_new_with_choices (import, &choices));
}

static void
on_response (gpointer owner, const char *response)
{
  GwImportQuestions *self = owner;

  if (self->waiting != NULL && g_str_equal (response, "choose"))
  {
    gw_choose_file_to_open (self->window,
                            self->waiting->state == GW_IMPORT_NEEDS_MAP ? _ ("Open Map")
                                                                        : _ ("Open File"),
                            on_file_chosen, self);
    return;
  }

  g_autoptr (GwImport) import = g_steal_pointer (&self->waiting);

  if (import != NULL && import->state == GW_IMPORT_NEEDS_FILE && import->kind == GW_IMPORT_TILED
      && g_str_equal (response, "layer"))
    gw_opener_import (self->opener, gw_import_new_for_preview (
                                        import, &g_array_index (import->loaded->question.candidates,
                                                                GwChoices, 0)));
}

static char *
explain_missing_map (const GwImport *import)
{
  const GwScenarioFile *file = import->scenarios;

  if (import->problem != NULL)
  {
    g_autofree char *name = gw_file_dup_display_name (import->map_file);

    /* Translators: a sentence that says why follows. */
    return g_strdup_printf (_ ("The map “%s” cannot be used for these queries. %s"), name,
                            import->problem);
  }

  g_autofree char *base = g_path_get_basename (file->map_name);
  const char *name = GW_EXCERPT (gw_text_from_string (base));

  if (file->width == 0 && file->height == 0)
    return g_strdup_printf (_ ("These queries are for the map “%s”. It is not beside the scenario "
                               "file, or cannot be reached from here."),
                            name);
  return g_strdup_printf (_ ("These queries are for the map “%s”, of %d × %d cells. It is not "
                             "beside the scenario file, or cannot be reached from here."),
                          name, file->width, file->height);
}

static void
ask (GwImportQuestions *self, GwImport *import)
{
  const GwResponse cancel = { "cancel", _ ("_Cancel") };
  const GwResponse use_layer = { "layer", _ ("Use a _Layer Instead") };
  const GwResponse choose_file = { "choose", _ ("Choose _File…"), ADW_RESPONSE_SUGGESTED };
  const GwResponse choose_map = { "choose", _ ("Choose _Map…"), ADW_RESPONSE_SUGGESTED };

  if (import->state == GW_IMPORT_NEEDS_PREVIEW)
  {
    show_preview (self, import);
    return;
  }
  g_clear_pointer (&self->waiting, gw_import_unref);
  self->waiting = gw_import_ref (import);
  if (import->state == GW_IMPORT_NEEDS_MAP)
  {
    g_autofree char *body = explain_missing_map (import);

    gw_ask (self->window, _ ("Where Is the Map?"), body, (GwResponse[]){ cancel, choose_map }, 2,
            on_response, self);
  }
  else if (import->kind == GW_IMPORT_TILED)
    gw_ask (self->window, _ ("Where Is the Tileset?"), import->problem,
            (GwResponse[]){ cancel, use_layer, choose_file }, 3, on_response, self);
  else
    gw_ask (self->window, _ ("Where Is the Picture?"), import->problem,
            (GwResponse[]){ cancel, choose_file }, 2, on_response, self);
}

static void
gw_import_questions_finalize (GObject *object)
{
  GwImportQuestions *self = GW_IMPORT_QUESTIONS (object);

  g_clear_pointer (&self->opened, gw_import_unref);
  g_clear_pointer (&self->waiting, gw_import_unref);
  g_clear_weak_pointer (&self->toast);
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
}

GwImportQuestions *
gw_import_questions_new (GtkApplicationWindow *window, AdwToastOverlay *toasts,
                         GwDocument *document, GwOpener *opener)
{
  GwImportQuestions *self = g_object_new (GW_TYPE_IMPORT_QUESTIONS, NULL);

  self->window = GTK_WINDOW (window);
  self->toasts = toasts;
  self->opener = opener;
  self->settings_action = gw_add_action (window, "import-settings", activate_settings, self);
  self->swap_action = gw_add_action (window, "swap-walls", activate_swap, self);
  self->notices_action = gw_add_action (window, "show-notices", activate_notices, self);
  forget_opened (self);
  gw_listen (document, "replaced", forget_opened, self);
  gw_listen (opener, "opened", on_opened, self);
  gw_listen (opener, "needs-answer", ask, self);
  return self;
}
