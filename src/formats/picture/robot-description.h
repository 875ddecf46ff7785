/* The YAML file that describes a ROS map. Its keys are flat, so it needs no YAML library. */
#pragma once

#include "base/job.h"
#include "core/grid/scale.h"
#include "formats/io/text-span.h"

typedef enum
{
  GW_ROBOT_TRINARY,
  GW_ROBOT_SCALE,
  GW_ROBOT_RAW,
} GwRobotMode;

typedef struct
{
  char *image;
  GwRobotMode mode;
  gboolean is_negated;
  double free_threshold;
  GwScale scale; /* none, unless both the resolution and the origin could be read */
} GwRobotDescription;

gboolean gw_robot_description_recognise (GwText content);

/* @content is valid UTF-8. */
GwRobotDescription *gw_robot_description_read (GwText content, GError **error);
void gw_robot_description_free (GwRobotDescription *description);

/* Looks in the folder of @picture for a description that refers to it. Returns that file's name,
 * ready to show, or NULL. */
char *gw_robot_description_find (GFile *picture, const GwJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRobotDescription, gw_robot_description_free)
