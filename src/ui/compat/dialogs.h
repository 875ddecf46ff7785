/* The stock dialogs. Those that GTK 4.8 and libadwaita 1.2 have are deprecated in later releases,
 * whose replacements they lack, so every use of either kind is behind this header. All text is
 * plain. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id;
  const char *label; /* with a mnemonic */
  AdwResponseAppearance appearance;
} GwResponse;

/* These are called once, unless @owner has gone by then. */
typedef void (*GwResponseFunc) (gpointer owner, const char *response);
typedef void (*GwFileFunc) (gpointer owner, GFile *file); /* NULL if the user cancelled */

/* The first response is what Escape gives, and the last is the default unless it is destructive.
 *
 * From libadwaita 1.5 the question is inside @parent, and gtk_window_close (@parent) closes only
 * the question. */
void gw_ask (GtkWindow *parent, const char *heading, const char *body, const GwResponse *responses,
             gsize n_responses, GwResponseFunc callback, gpointer owner);

void gw_show_error (GtkWindow *parent, const char *heading, const char *body);

void gw_choose_file_to_open (GtkWindow *parent, const char *title, GwFileFunc callback,
                             gpointer owner);

/* @folder may be NULL. */
void gw_choose_file_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                             GwFileFunc callback, gpointer owner);

void gw_show_about (GtkWindow *parent);

typedef struct
{
  const char *title;  /* untranslated; NULL ends a list */
  const char *keys;   /* accelerators, split by spaces */
  const char *action; /* NULL where a widget handles the keys itself */
} GwShortcut;

typedef struct
{
  const char *title; /* untranslated; NULL ends the list */
  const GwShortcut *shortcuts;
} GwShortcutGroup;

void gw_show_shortcuts (GtkWindow *parent, const GwShortcutGroup *groups);

/* For a dialog that is still referenced when its parent is destroyed. GTK 4.8 would leave it
 * pointing at that parent. */
void gw_destroy_dialog (GtkWindow *dialog);
