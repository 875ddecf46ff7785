#include "ui/app/shortcuts.h"

#include <glib/gi18n.h>

#include "core/grid/grid.h"

static const GwShortcut searching[] = {
  { N_ ("Run or pause"), "<Control>r F5", "win.run" },
  { N_ ("To the start"), "Home", "win.to-start" },
  { N_ ("Step back"), "comma", "win.step-back" },
  { N_ ("Step forward"), "period", "win.step-forward" },
  { N_ ("To the end"), "End", "win.to-end" },
  { N_ ("Compare"), "<Control>d", "win.compare" },
  { N_ ("Rules"), "F7", "win.rules" },
  { N_ ("Clear the search"), "Escape", "win.clear-search" },
  { NULL },
};

static const GwShortcut learning[] = {
  { N_ ("Lessons"), "<Alt>l" },
  { N_ ("Next lesson"), "<Control>Page_Down", "win.next-lesson" },
  { N_ ("Previous lesson"), "<Control>Page_Up", "win.previous-lesson" },
  { N_ ("Practice"), "<Control>t", "win.practice" },
  { N_ ("Hint"), "h", "win.hint" },
  { N_ ("Review the missed steps"), "r", "win.review" },
  { N_ ("Check my search"), "<Control>k", "win.check" },
  { N_ ("Reload the list"), "<Control><Shift>k", "win.check-again" },
  { NULL },
};

static const GwShortcut presenting[] = {
  { N_ ("Present"), "F11", "win.present" },
  { N_ ("Step forward"), "Page_Down Right space" },
  { N_ ("Step back"), "Page_Up Left" },
  { N_ ("Move the cursor"), "<Alt>Right" },
  { N_ ("Use the tool"), "Return" },
  { N_ ("Stop presenting"), "Escape" },
  { NULL },
};

static const GwShortcut editing[] = {
  { N_ ("Set Start"), "s", "win.tool::start" },
  { N_ ("Set End"), "e", "win.tool::end" },
  { N_ ("Toggle Walls"), "w", "win.tool::walls" },
  { N_ ("Terrain"), "t", "win.tool::terrain" },
  { N_ ("Terrain cost"), "1...9" },
  { N_ ("Another cost"), "0 KP_0", "win.choose-cost" },
  { N_ ("Type the starts and ends"), "<Control>g", "win.edit-markers" },
  { N_ ("Clear the map"), "<Control>l", "win.clear" },
  { N_ ("Resize the map"), "<Control><Shift>r", "win.resize" },
  { N_ ("Write a title and note"), "F2", "win.edit-note" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { NULL },
};

static const GwShortcut drawing[] = {
  { N_ ("Pen"), "p", "win.shape::freehand" },
  { N_ ("Line"), "l", "win.shape::line" },
  { N_ ("Rectangle"), "b", "win.shape::rectangle" },
  { N_ ("Filled rectangle"), "<Shift>b", "win.shape::filled-rectangle" },
  { N_ ("Fill"), "f", "win.shape::fill" },
  { N_ ("Eraser"), "d", "win.erasing" },
  { N_ ("Larger brush"), "bracketright", "win.grow-brush" },
  { N_ ("Smaller brush"), "bracketleft", "win.shrink-brush" },
  { NULL },
};

static const GwShortcut selecting[] = {
  { N_ ("Select"), "m", "win.selecting" },
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Flip horizontally"), "x", "win.flip-horizontally" },
  { N_ ("Flip vertically"), "y", "win.flip-vertically" },
  { N_ ("Rotate right"), "z", "win.rotate-right" },
  { N_ ("Rotate left"), "<Shift>z", "win.rotate-left" },
  { NULL },
};

static const GwShortcut on_the_grid[] = {
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Move ten cells"), "<Control>Right" },
  { N_ ("Use the tool"), "space" },
  { N_ ("Draw, or drag a marker"), "<Shift>Right" },
  { N_ ("Add or remove a start or an end"), "<Shift>space" },
  { N_ ("Cancel the shape, or deselect"), "Escape" },
  { N_ ("Erase"), "Delete" },
  { N_ ("Go to a cell’s steps"), "<Shift>F10 Menu" },
  { NULL },
};

static const GwShortcut viewing[] = {
  { N_ ("Zoom in"), "<Control>plus <Control>equal", "win.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus", "win.zoom-out" },
  { N_ ("Fit the map to the window"), "<Control>0", "win.zoom-fit" },
  { N_ ("Inspector"), "F9", "win.inspector" },
  { N_ ("Resize the side panel"), "F8" },
  { N_ ("Show or hide the note"), "F4", "win.show-note" },
  { N_ ("Change the numbers in cells"), "n", "win.next-numbers" },
  { N_ ("Show or hide parent arrows"), "a", "win.toggle-arrows" },
  { NULL },
};

static const GwShortcut general[] = {
  { N_ ("New map"), "<Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Paste cells, or a map"), "<Control>v", "win.paste" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Export"), "<Control>e", "win.export" },
  { N_ ("Print"), "<Control>p", "win.print" },
  { N_ ("Copy the selection, or the picture"), "<Control>c", "win.copy" },
  { N_ ("Copy the path"), "<Control><Shift>c", "win.copy-path" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

const GwShortcutGroup gw_shortcut_groups[] = {
  { N_ ("Searching"), searching },     { N_ ("Editing"), editing },
  { N_ ("Drawing"), drawing },         { N_ ("Selection"), selecting },
  { N_ ("On the Grid"), on_the_grid }, { N_ ("View"), viewing },
  { N_ ("Learning"), learning },       { N_ ("Presenting"), presenting },
  { N_ ("General"), general },         { NULL },
};

static void
add_shortcut (GtkShortcutController *controller, const GwShortcut *entry)
{
  g_auto (GStrv) keys = g_strsplit (entry->keys, " ", -1);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_action_parse_detailed_name (entry->action, &name, &target, NULL);

  /* Backwards, because menus show the last that was added. */
  for (guint i = g_strv_length (keys); i-- > 0;)
  {
    GtkShortcut *shortcut =
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]), gtk_named_action_new (name));

    gtk_shortcut_set_arguments (shortcut, target);
    gtk_shortcut_controller_add_shortcut (controller, shortcut);
  }
}

static void
add_terrain_costs (GtkShortcutController *controller)
{
  for (int cost = GW_OPEN; cost <= GW_MAX_DIGIT_TERRAIN; cost++)
  {
    g_autofree char *keys = g_strdup_printf ("%d KP_%d", cost, cost);
    g_autofree char *action = g_strdup_printf ("win.terrain-cost(%d)", cost);

    add_shortcut (controller, &(GwShortcut){ NULL, keys, action });
  }
}

void
gw_shortcuts_attach (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_add_controller (window, controller);
  add_terrain_costs (GTK_SHORTCUT_CONTROLLER (controller));
  for (const GwShortcutGroup *group = gw_shortcut_groups; group->title != NULL; group++)
    for (const GwShortcut *entry = group->shortcuts; entry->title != NULL; entry++)
      if (entry->action != NULL)
        add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), entry);
}
