/* The strategy editor in the real window. */
#pragma once

#include "support/preview.h"

/* Clicks the first phrase with these words, within a card or with NULL anywhere, and then clicks an
 * answer in its menu. */
void mw_answer (GtkWidget *within, const char *words, const char *answer);
/* The card of a step, counted from 1. */
GtkWidget *mw_find_card (guint number);
