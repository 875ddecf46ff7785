/* Every key, in one table that both binds it and lists it in the Keyboard Shortcuts dialog. */
#pragma once

#include <gtk/gtk.h>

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

extern const GwShortcutGroup gw_shortcut_groups[];

/* The keys work wherever the focus is, unless the focused widget has a use for them. */
void gw_shortcuts_attach (GtkWidget *window);
