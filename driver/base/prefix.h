// Where Isa's headers and libraries are: above the folder that holds this command, or in ISA_PREFIX.
#pragma once

// The absolute path of something in the prefix, such as "lib/isa". It need not exist.
const char *prefix_path(const char *relative);

// The absolute path of the running isa command.
const char *prefix_command(void);
