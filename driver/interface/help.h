// Help for the terminal.
#pragma once
#include <stdio.h>

#include "interface/verb.h"

void help_print_overview(FILE *stream);
void help_print_verb(const struct verb *verb);
