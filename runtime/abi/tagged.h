// Tagged pointers: the tables that give them a class. <objc/objc-internal.h> draws their layout.
#pragma once

// Picks this process's obfuscator, or switches tagged pointers off if the options say so.
void rt_tagged_start_up(void);
