#include "ui/app/window.h"

#include <glib/gi18n.h>

#include "model/document/recovery.h"
#include "ui/app/shortcuts.h"
#include "ui/app/side-panel.h"
#include "ui/app/window-actions.h"
#include "ui/bars/comparison-table.h"
#include "ui/bars/job-bar.h"
#include "ui/bars/lazy-menu.h"
#include "ui/bars/note-bar.h"
#include "ui/bars/practice-bar.h"
#include "ui/bars/query-panel.h"
#include "ui/bars/status-line.h"
#include "ui/bars/timeline.h"
#include "ui/canvas/lanes-view.h"
#include "ui/check/check-bar.h"
#include "ui/compat/accessible.h"
#include "ui/dialogs/note-dialog.h"
#include "ui/editing/cost-button.h"
#include "ui/editing/tools-button.h"
#include "ui/export/exporter.h"
#include "ui/files/lesson-tour.h"
#include "ui/files/open-menu.h"
#include "ui/files/opener.h"
#include "ui/files/transfer.h"
#include "ui/import/import-questions.h"
#include "ui/present/presenter.h"
#include "ui/rules/rules-bar.h"
#include "ui/widgets/pair-layout.h"
#include "ui/workspace/settings.h"

struct _GwWindow
{
  AdwApplicationWindow parent_instance;

  GwWorkspace *workspace;
  AdwSplitButton *open_button;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button, *learn_button;
  GMenuModel *main_menu, *learn_menu;
  GwNoteBar *note_bar;
  GtkMenuButton *tools_button, *cost_button;
  GtkButton *run_button;
  AdwToastOverlay *toasts;
  GwQueryPanel *query_panel;
  GwLanesView *lanes_view;
  GwPresenter *presenter;

  AdwToast *last_notice; /* weak */
  GwSaver *saver;
  GwOpener *opener;
  GwLessonTour *lesson_tour;
  GwImportQuestions *import_questions;
  GwExporter *exporter;
  GwRecovery *recovery;
};

G_DEFINE_FINAL_TYPE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_notice (GwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  /* Toasts queue, so five copies in a row would be announced for half a minute. */
  if (self->last_notice != NULL && g_str_equal (markup, adw_toast_get_title (self->last_notice)))
    adw_toast_dismiss (self->last_notice);
  g_set_weak_pointer (&self->last_notice, adw_toast_new (markup));
  if (gw_workspace_get_presenting (self->workspace))
    gw_presenter_add_toast (self->presenter, self->last_notice);
  else
    adw_toast_overlay_add_toast (self->toasts, self->last_notice);
}

static void
update_title (GwWindow *self)
{
  GwDocument *document = gw_workspace_get_document (self->workspace);
  const GwGrid *grid = gw_document_get_map (document)->grid;
  g_autofree char *name = gw_document_dup_name (document);
  g_autofree char *title = g_strconcat (gw_document_is_modified (document) ? "• " : "", name, NULL);
  g_autofree char *size = g_strdup_printf ("%d × %d", grid->width, grid->height);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->title, size);
}

static void
update_run_button (GwWindow *self)
{
  const char *label = gw_playback_is_playing (gw_workspace_get_playback (self->workspace))
                          ? _ ("Pause")
                          : _ ("Run");

  gtk_button_set_label (self->run_button, label);
  gw_set_accessible_name (self->run_button, label);
}

void
gw_window_open (GwWindow *self, GFile *file)
{
  gw_opener_open (self->opener, file);
}

void
gw_window_restore (GwWindow *self, GwDraft *abandoned)
{
  gw_recovery_restore (self->recovery, abandoned);
}

/* An open dialog would hide the question about unsaved work. An edited note is such work. */
static void
cancel_dialogs (GtkWindow *parent)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();
  g_autolist (GtkWindow) windows =
      g_list_copy_deep (toplevels, (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent
        && link->data != gw_note_dialog_find_edited (parent))
      gtk_window_close (link->data);
}

void
gw_window_quit (GwWindow *self)
{
  /* The answer to a dialog may close the window. */
  g_object_ref (self);
  cancel_dialogs (GTK_WINDOW (self));

  GwNoteDialog *note = gw_note_dialog_find_edited (GTK_WINDOW (self));

  if (gw_saver_has_unsaved_work (self->saver))
    gtk_window_present (note != NULL ? GTK_WINDOW (note) : GTK_WINDOW (self));
  gw_saver_close_window (self->saver);
  g_object_unref (self);
}

void
gw_window_abandon (GwWindow *self)
{
  GwNoteDialog *note = gw_note_dialog_find_edited (GTK_WINDOW (self));

  /* Whatever was waiting for an answer must not go ahead. */
  g_object_run_dispose (G_OBJECT (self->saver));
  if (note != NULL)
    gw_note_dialog_apply (note);
  gw_recovery_leave_draft (self->recovery);
  gtk_window_destroy (GTK_WINDOW (self));
}

GwWorkspace *
gw_window_get_workspace (GwWindow *self)
{
  return self->workspace;
}

/* A dialog's response handler may still hold a reference, so dropping ours is not enough. */
static void
dispose_and_unref (gpointer object)
{
  g_object_run_dispose (object);
  g_object_unref (object);
}

static void
gw_window_dispose (GObject *object)
{
  GwWindow *self = GW_WINDOW (object);

  if (self->saver != NULL)
  {
    g_clear_weak_pointer (&self->last_notice);
    gw_jobs_drop (gw_workspace_get_jobs (self->workspace), NULL);
    g_clear_pointer (&self->exporter, dispose_and_unref);
    g_clear_object (&self->lesson_tour);
    g_clear_object (&self->import_questions);
    g_clear_pointer (&self->opener, dispose_and_unref);
    g_clear_pointer (&self->saver, dispose_and_unref);
    g_clear_object (&self->recovery);
    g_signal_handlers_disconnect_by_data (gw_workspace_get_document (self->workspace), self);
    g_signal_handlers_disconnect_by_data (gw_workspace_get_playback (self->workspace), self);
    gw_playback_clear (gw_workspace_get_playback (self->workspace));
  }

  G_OBJECT_CLASS (gw_window_parent_class)->dispose (object);
}

static void
gw_window_class_init (GwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_window_dispose;

  g_type_ensure (GW_TYPE_CHECK_BAR);
  g_type_ensure (GW_TYPE_COMPARISON_TABLE);
  g_type_ensure (GW_TYPE_JOB_BAR);
  g_type_ensure (GW_TYPE_NOTE_BAR);
  g_type_ensure (GW_TYPE_PAIR_LAYOUT);
  g_type_ensure (GW_TYPE_PRACTICE_BAR);
  g_type_ensure (GW_TYPE_PRESENTER);
  g_type_ensure (GW_TYPE_QUERY_PANEL);
  g_type_ensure (GW_TYPE_RULES_BAR);
  g_type_ensure (GW_TYPE_LANES_VIEW);
  g_type_ensure (GW_TYPE_SIDE_PANEL);
  g_type_ensure (GW_TYPE_STATUS_LINE);
  g_type_ensure (GW_TYPE_TIMELINE);
  g_type_ensure (GW_TYPE_WORKSPACE);

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/app/window.ui");
  gtk_widget_class_bind_template_child (widget_class, GwWindow, workspace);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, note_bar);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, tools_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, cost_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, run_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, query_panel);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, lanes_view);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, presenter);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, learn_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, learn_menu);
}

static void
set_up_learn_button (GwWindow *self)
{
  g_autoptr (GMenu) lessons = gw_lessons_new_menu ();

  g_menu_prepend_section (G_MENU (self->learn_menu), _ ("Lessons"), G_MENU_MODEL (lessons));
  gw_set_lazy_menu (self->learn_button, self->learn_menu);
  gw_set_accessible_name (self->learn_button, _ ("Learn"));
}

static void
gw_window_init (GwWindow *self)
{
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (self);

  gtk_widget_init_template (GTK_WIDGET (self));

  GwDocument *document = gw_workspace_get_document (self->workspace);
  GwPlayback *playback = gw_workspace_get_playback (self->workspace);
  GwRules rules = gw_map_fit_rules (gw_document_get_map (document), gw_settings_get_rules ());

  gw_document_set_rules (document, &rules);
  self->saver = gw_saver_new (window, self->workspace);
  self->opener = gw_opener_new (window, self->workspace, self->saver);
  self->lesson_tour = gw_lesson_tour_new (G_ACTION_MAP (self), self->workspace, self->opener);
  self->exporter = gw_exporter_new (window, self->workspace);
  self->recovery = gw_recovery_new (document, gw_workspace_get_jobs (self->workspace));
  self->import_questions = gw_import_questions_new (window, self->toasts, document, self->opener);
  gw_transfer_attach (window, self->opener);
  gw_window_actions_add (G_ACTION_MAP (self), self->workspace, self->note_bar, self->lanes_view);
  gw_shortcuts_attach (GTK_WIDGET (self));
  gw_open_menu_attach (self->open_button);
  gw_set_lazy_menu (self->menu_button, self->main_menu);
  set_up_learn_button (self);
  gw_tools_button_set_up (self->tools_button, self->lanes_view);
  gw_cost_button_set_up (self->cost_button, gw_workspace_get_editor (self->workspace));

  gw_settings_remember_size (GTK_WINDOW (self));
  gw_settings_remember ("speed", playback, "speed");
  gw_settings_remember ("inspector", self->workspace, "inspecting");
  gw_settings_remember ("numbers", self->workspace, "numbers-choice");
  gw_settings_remember ("arrows", self->workspace, "arrows-choice");

  gw_listen (self->workspace, "notice", show_notice, self);
  gw_listen (self->recovery, "failed", show_notice, self);
  gw_listen (document, "failed", show_notice, self);
  gw_listen (self->opener, "opened", gw_query_panel_show_import, self->query_panel);
  gw_listen (document, "state-changed", update_title, self);
  gw_listen (playback, "notify::playing", update_run_button, self);
  update_title (self);
  update_run_button (self);
  gw_lanes_view_focus_grid (self->lanes_view);
}

GwWindow *
gw_window_new (GtkApplication *application)
{
  GwWindow *self = g_object_new (GW_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A modal dialog takes the input of every window in its group. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}
