/* One file on its way in: what its reader is given, and where it puts what it finds. */
#pragma once

#include "base/job.h"
#include "formats/sheet/question.h"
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

void gw_reading_notice (const GwReading *reading, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads the file that this one calls @name. The error says only why not. */
GBytes *gw_reading_load_companion (const GwReading *reading, const char *name, GError **error);
