/* What bringing records would add, rename and reuse, table by table. */
#pragma once

#include <gtk/gtk.h>

#include "document/bringing.h"

G_BEGIN_DECLS

GtkWidget *mw_plan_view_new (const MwBringing *plan);

G_END_DECLS
