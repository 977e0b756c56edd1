// Completion scripts for the shells.
#pragma once

void completion_print_bash(void);
void completion_print_zsh(void);
