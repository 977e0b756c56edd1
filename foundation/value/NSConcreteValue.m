// A value that is not a number: one allocation that holds its bytes and then its type.
#include "support/memory.h"
#include "value/cluster.h"
#include <string.h>

@interface NSConcreteValue : NSValue
@end

@implementation NSConcreteValue {
    size_t _size;
}

NSValue *fnd_value_create(const void *bytes, const char *type) {
    NSUInteger size;
    size_t type_length = NSGetSizeAndAlignment(type, &size, NULL) - type;
    NSConcreteValue *value = fnd_memory_instance([NSConcreteValue class], size + type_length + 1);
    value->_size = size;
    char *contents = object_getIndexedIvars(value);
    memcpy(contents, bytes, size);
    memcpy(contents + size, type, type_length);
    return value;
}

- (const char *)objCType {
    return (const char *)object_getIndexedIvars(self) + _size;
}

- (void)getValue:(void *)buffer {
    memcpy(buffer, object_getIndexedIvars(self), _size);
}

@end
