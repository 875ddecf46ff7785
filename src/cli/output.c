#include "cli/output.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "formats/writers/map-writers.h"

typedef struct
{
  GwProgress progress;
  GCancellable *cancellable;
} Writing;

static const int interrupts[] = { SIGINT, SIGTERM, SIGHUP };
static volatile sig_atomic_t caught_signal;

static void
note_interrupt (int number)
{
  caught_signal = number;
}

static void
swap_handlers (void (*from) (int), void (*to) (int))
{
  struct sigaction old;

  /* A signal that is being ignored, as under nohup, stays ignored. */
  for (gsize i = 0; i < G_N_ELEMENTS (interrupts); i++)
    if (sigaction (interrupts[i], NULL, &old) == 0 && old.sa_handler == from)
      sigaction (interrupts[i], &(struct sigaction){ .sa_handler = to, .sa_flags = SA_RESETHAND },
                 NULL);
}

static void
on_progress (goffset done, goffset total, gpointer data)
{
  Writing *writing = data;

  gw_progress_update (done, total, &writing->progress);
  if (caught_signal != 0)
    g_cancellable_cancel (writing->cancellable);
}

static gboolean
write_until_interrupted (GFile *file, GwWriteFunc writer, gconstpointer data, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Writing writing = { gw_progress_begin (_ ("Writing…")), cancellable };
  gboolean written;

  swap_handlers (SIG_DFL, note_interrupt);
  written =
      gw_write_file (file, writer, data, &(GwJob){ cancellable, on_progress, &writing }, error);
  swap_handlers (note_interrupt, SIG_DFL);
  gw_progress_end (&writing.progress);
  if (caught_signal != 0)
    (void) raise (caught_signal);
  return written;
}

static gboolean
check_not_input (GFile *file, GwWriteFunc writer, GError **error)
{
  if (!gw_input_has_read (file, writer != gw_gridwave_writer.write))
    return TRUE;
  return gw_usage_error (
      error, _ ("The map was read from this file, so it is not replaced. Give -o another name."));
}

gboolean
gw_output_write (const char *path, GwWriteFunc writer, gconstpointer data, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const char *warning = gw_warn_of_hard_links (file, NULL);

  if (!check_not_input (file, writer, error)
      || !write_until_interrupted (file, writer, data, error))
  {
    gw_blame_file (path, error);
    return FALSE;
  }
  if (warning != NULL)
    gw_warn_about_file (path, warning);
  return TRUE;
}
