#pragma once

/* libadwaita 1.2 crashes if a toast is dismissed, by whatever means, while it is still sliding in.
 * Call this once, before the first toast. It does nothing from 1.3 on. */
void gw_guard_toasts (void);
