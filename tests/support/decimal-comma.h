/* A locale in which 0.5 is written 0,5. Put `comma_locale` in the folder's `built_first`. */
#pragma once

#include <glib.h>

/* Puts this process in it until the test case ends. */
void mw_test_use_decimal_comma (void);
/* Puts the programs that it starts in it until the test case ends. */
void mw_test_pass_on_decimal_comma (void);

/* The same two, with the German translation as well. They also need `translations` built first. */
void mw_test_use_german (void);
void mw_test_pass_on_german (void);
