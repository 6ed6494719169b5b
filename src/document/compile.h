/* Turning a project into pack bytes, which is the only way to the engine. */
#pragma once

#include "document/document.h"

/* The pack that a game ships. Fails with MW_DOCUMENT_ERROR_PROBLEMS if there are errors. */
GBytes *mw_document_compile (MwDocument *document, GError **error);

/* Compiles one document again and again for the preview, and never refuses: a record with an error
 * goes in as it last was without one, or is left out. Rows carry their ids as their `source`. */
typedef struct MwCompiler MwCompiler;

MwCompiler *mw_compiler_new (MwDocument *document);
void mw_compiler_free (MwCompiler *self);
GBytes *mw_compiler_compile (MwCompiler *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCompiler, mw_compiler_free)
