#include "ui/workspace/view.h"

typedef struct
{
  GwWorkspace *workspace;
} GwViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GwView, gw_view, GTK_TYPE_BOX)

enum
{
  PROP_WORKSPACE = 1,
};

GwWorkspace *
gw_view_get_workspace (gpointer view)
{
  GwViewPrivate *priv = gw_view_get_instance_private (GW_VIEW (view));

  return priv->workspace;
}

GwDocument *
gw_view_get_document (gpointer view)
{
  return gw_workspace_get_document (gw_view_get_workspace (view));
}

GwPlayback *
gw_view_get_playback (gpointer view)
{
  return gw_workspace_get_playback (gw_view_get_workspace (view));
}

static void
gw_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwViewPrivate *priv = gw_view_get_instance_private (GW_VIEW (object));

  if (id == PROP_WORKSPACE)
    priv->workspace = g_value_dup_object (value);
}

static void
gw_view_constructed (GObject *object)
{
  GwView *self = GW_VIEW (object);
  GwViewClass *klass = GW_VIEW_GET_CLASS (self);

  G_OBJECT_CLASS (gw_view_parent_class)->constructed (object);

  if (klass->workspace_set != NULL)
    klass->workspace_set (self, gw_view_get_workspace (self));
  if (klass->show_playback != NULL)
  {
    gw_listen (gw_view_get_playback (self), "changed", klass->show_playback, self);
    klass->show_playback (self, gw_view_get_playback (self));
  }
}

static void
gw_view_finalize (GObject *object)
{
  g_object_unref (gw_view_get_workspace (object));

  G_OBJECT_CLASS (gw_view_parent_class)->finalize (object);
}

static void
gw_view_class_init (GwViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = gw_view_set_property;
  object_class->constructed = gw_view_constructed;
  object_class->finalize = gw_view_finalize;

  g_object_class_install_property (object_class, PROP_WORKSPACE,
                                   g_param_spec_object ("workspace", NULL, NULL, GW_TYPE_WORKSPACE,
                                                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void
gw_view_init (GwView *self)
{
}
