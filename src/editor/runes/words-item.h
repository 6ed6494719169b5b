/* A list of words in a form, typed as a sentence. */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_WORDS_ITEM (mw_words_item_get_type ())
G_DECLARE_FINAL_TYPE (MwWordsItem, mw_words_item, MW, WORDS_ITEM, GtkBox)

MwFormItem *mw_words_item_new (MwWorkspace *workspace, const MwField *field);

G_END_DECLS
