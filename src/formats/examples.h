/* The example projects, which are compiled into the programs. */
#pragma once

#include "document/document.h"

typedef struct MwExample {
  const char *id;          /* "night-watch", as in data/examples */
  const char *name;        /* "Night Watch" */
  const char *description; /* one line, untranslated: pass it through _() */
} MwExample;

guint mw_examples_count (void);
const MwExample *mw_examples_get (guint position);

/* By name or id, in any case. The error for an unknown one lists those that there are. */
MwDocument *mw_examples_load (const char *name, GError **error);
