/* One file on its way in: what its reader is given, and where it puts what it finds. */
#pragma once

#include "base/job.h"
#include "formats/sheet/question.h"
#include "formats/sheet/sheet.h"
#include "formats/sheet/text.h"

typedef struct
{
  GwText content; /* without a byte order mark */
  GFile *file;    /* NULL if it was pasted or piped */
  const GwChoices *choices;
  const GwJob *job;

  GPtrArray *notices;    /* translated sentences on what was left out or assumed */
  GPtrArray *layers;     /* each value that the choice of a layer can take */
  GPtrArray *companions; /* the GFile of each other file that was read */
  GwTextPart *part;      /* that was read, or asked about; left unset by other formats */

  /* To ask, a reader sets the kind and the candidates, and fails as ambiguous with the text. */
  GwQuestion *question;
} GwReading;

/* Each format defines one of these, and has a row in readers/format.h. */
typedef struct
{
  /* Says whether the content is meant to be this format, not whether it is valid, and may be given
   * any bytes. The last format in the table needs none. */
  gboolean (*recognise) (GwText content);
  gboolean is_binary; /* otherwise the format is given only valid UTF-8 */

  /* A format has one of these two. Only our own gives a map directly, because only it has no
   * symbols whose meaning the user could change. */
  GwSheet *(*read_sheet) (const GwReading *reading, GError **error);
  GwMap *(*read) (const GwReading *reading, GError **error);
} GwFormat;

void gw_reading_notice (const GwReading *reading, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads the file that this one calls @name. The error says only why not. */
GBytes *gw_reading_load_companion (const GwReading *reading, const char *name, GError **error);
