/* The interface between gw_map_file_read() and the formats that it can read. */
#pragma once

#include "base/job.h"
#include "formats/io/text-span.h"
#include "formats/sheet/question.h"
#include "formats/sheet/sheet.h"

/* The state of reading one file: first what a format is given, and then where it puts what it
 * finds. */
typedef struct
{
  GwText content; /* without a byte order mark */
  GFile *file;    /* NULL if it was pasted or piped */
  const GwChoices *choices;
  const GwJob *job;

  GPtrArray *notices;    /* translated sentences on what was left out or assumed */
  GPtrArray *layers;     /* the names that the user can choose a layer by */
  GPtrArray *companions; /* the GFile of each other file that was read */
  GwTextPart *part;      /* the part that was read or asked about; only text sets it */

  /* To ask the user something, a format sets the question's kind and candidates, and then fails
   * with GW_ERROR_AMBIGUOUS. The error's message becomes the question's text. */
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

/* Reads another file that this one refers to as @name, such as a tileset. An error gives only the
 * cause, and not the name. */
GBytes *gw_reading_load_companion (const GwReading *reading, const char *name, GError **error);
