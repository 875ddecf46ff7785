/* Workarounds that apply to the whole program. */
#pragma once

#include <gtk/gtk.h>

/* Before GTK 4.22, a program must ask to be shut down when the desktop's session ends. Call this
 * before the application starts. */
void gw_register_session (GtkApplication *application);

/* On X11, GTK 4.24 warns of its own frame timings when a menu opens. This drops that one message.
 * Call it once. */
void gw_drop_stray_warning (void);

/* libadwaita 1.2 crashes if a toast is dismissed, by whatever means, while it is still sliding in.
 * Call this once, before the first toast. It does nothing from 1.3 on.
 *
 * It does not make a toast of high priority safe. libadwaita 1.2 aborts if one is dismissed while
 * the toast that it displaced is still fading, so use none. */
void gw_guard_toasts (void);
