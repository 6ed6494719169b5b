/* What new projects and rows start with, which is more useful than the defaults. */
#pragma once

#include "document/document.h"

/* A project with one empty scene and the nine classic mindsets. */
MwDocument *mw_starter_new_document (const char *name);

/* A draft to insert in the list `list` of `owner`. A required reference points at something if
 * anything fits, a point follows on from the last, and a record takes up others that are unused. */
MwRow *mw_starter_new_row (const MwRow *owner, const MwField *list);

/* The range over which the row's input usually varies, as `from` and `to` for a consideration. */
void mw_starter_get_input_range (const MwRow *row, double *out_from, double *out_to);

/* As mw_document_set(), for a value that a person chose. If that is a condition's input or
 * variable, and its limit is still the one that it was given, it gets one that suits. */
gboolean mw_starter_set (MwDocument *document, MwRowId row, const MwField *field, MwValue value,
                         GError **error);

/* A draft of a cone that suits a room. */
MwRow *mw_starter_new_cone (void);

/* Adds a guard who patrols, investigates and chases, with the tasks, cone, brain and faction that
 * it needs, and a mindless intruder for it to see, as one undo step. A record that has one of their
 * names is used as it is. Returns the guard's character, or 0. */
MwRowId mw_starter_add_guard (MwDocument *document, GError **error);

/* Adds IS and a verb for each kind of effect that needs nothing else, as one undo step. */
gboolean mw_starter_add_verbs (MwDocument *document, GError **error);
