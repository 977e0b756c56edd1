#include <objc/objc-internal.h>
#include <stdio.h>

int main(void) { printf("%lx\n", (unsigned long)_objc_makeTaggedPointer(OBJC_TAG_NSNumber, 0x2a)); }
