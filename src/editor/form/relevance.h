/* Which fields are worth a place in a form. */
#pragma once

#include "document/document.h"

/* Whether the field applies and could have an effect. What a step speaks of always applies, but
 * means nothing to an action that does not say it; it shows then only if it is set or at fault. */
gboolean mw_field_is_relevant (MwDocument *document, const MwRow *row, const MwField *field);
