/* Fills a list with lines about a mind. Its rows are made once and filled in again for each frame,
 * so that nothing flickers:
 *
 *   g_auto (MwSection) section = { list, 0 };
 *   mw_section_add (&section, &line);
 */
#pragma once

#include "editor/preview/mind-line.h"

G_BEGIN_DECLS

typedef struct MwSection {
  GtkListBox *list;
  guint count;
} MwSection;

void mw_section_add (MwSection *section, const MwLine *line);
/* Hides the rows that are left over, and the list itself if it has no lines. */
void mw_section_end (MwSection *section);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwSection, mw_section_end)

G_END_DECLS
