/* The language that people read. Files, keys and JSON never depend on it. */
#pragma once

/* Call once, after setlocale(). $MINDWRIGHT_LOCALEDIR stands in for the installed catalogs. */
void mw_language_bind_translations (void);
/* From here on, sentences are English with decimal points: for output that a program reads. */
void mw_language_use_neutral (void);

/* The same text, starting with a capital. */
char *mw_dup_capitalized (const char *text);
/* A name or a sentence as it stands within another sentence: "attack" for "Attack". */
char *mw_dup_within_sentence (const char *text);
