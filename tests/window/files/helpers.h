/* What the tests of files share. Each topic adds its tests under a path of the same name. */
#pragma once

#include "window/harness/harness.h"

void add_exporting_tests (void);
void add_importing_tests (void);
void add_making_tests (void);
void add_plain_text_tests (void);
void add_saving_tests (void);

GBytes *read_bytes (const char *name);
char *read_text (const char *name);
void assert_file_matches (const char *name, const char *pattern);
guint count_files (const char *folder);

/* These run gridwave-cli, which must succeed. read_cli() returns what it printed. */
void run_cli (const char *arguments);
char *read_cli (const char *arguments);

/* Does what Alt with this letter does in the foremost dialog. */
void press_mnemonic (guint key);

void expect_map_size (int width, int height);

/* Chooses a file as Open does, in a new window if there is none. */
void open_with_chooser (const char *name);

/* Presses Export… in the export dialog, and answers the file chooser. */
void export_to (const char *name);

/* Ends the window as a signal does, which leaves a draft of its unsaved work. */
void abandon_window (void);

/* Opens the first window as the program does, offering any drafts. get_window() does not know of
 * this window, nor of those that it restores, so find them with expect_window_titled(). */
void start_program (void);
void expect_window_titled (const char *title);
