#include "cf/type_id.h"
#include "core/string/cluster.h"
#include "support/attributes.h"
#include "support/classes.h"
#include <Foundation/NSString.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// This is the version number of macOS 10.15.
double kCFCoreFoundationVersionNumber = 1673.126;

FND_COLD _Noreturn static void refuse_null(const char *function) {
    fprintf(stderr, "*** %s() called with NULL ***\n", function);
    abort();
}

static id require_object(CFTypeRef reference, const char *function) {
    if (!reference) refuse_null(function);
    return (id)reference;
}

#define OBJECT(reference) require_object(reference, __func__)

CFTypeRef CFRetain(CFTypeRef object) { return objc_retain(OBJECT(object)); }

void CFRelease(CFTypeRef object) { objc_release(OBJECT(object)); }

CFTypeRef CFAutorelease(CFTypeRef object) { return objc_autorelease(OBJECT(object)); }

CFIndex CFGetRetainCount(CFTypeRef object) {
    // A Mac marks a string literal as constant with this count.
    if (object_getClass(OBJECT(object)) == FND_CLASS(__NSCFConstantString)) return 0x0fffffffffffffff;
    return (CFIndex)MIN([OBJECT(object) retainCount], (NSUInteger)NSIntegerMax);
}

Boolean CFEqual(CFTypeRef first, CFTypeRef second) {
    return OBJECT(first) == OBJECT(second) || [(id)first isEqual:(id)second];
}

CFHashCode CFHash(CFTypeRef object) { return [OBJECT(object) hash]; }

// An object's type is that of the nearest of these classes among its class and superclasses.
static const struct {
    const char *class_name;
    CFTypeID type;
} bridged[] = {
    {"NSString", FND_TYPE_ID_STRING},
    {"NSCharacterSet", FND_TYPE_ID_CHARACTER_SET},
    {"NSTimeZone", FND_TYPE_ID_TIME_ZONE},
    {"NSLocale", FND_TYPE_ID_LOCALE},
    {"__NSCFStringTokenizer", FND_TYPE_ID_STRING_TOKENIZER},
    {"NSNumber", FND_TYPE_ID_NUMBER},
    {"__NSCFBoolean", FND_TYPE_ID_BOOLEAN},
    {"NSArray", FND_TYPE_ID_ARRAY},
    {"NSDictionary", FND_TYPE_ID_DICTIONARY},
    {"NSNull", FND_TYPE_ID_NULL},
    {"NSSet", FND_TYPE_ID_SET},
    {"NSURL", FND_TYPE_ID_URL},
    {"NSError", FND_TYPE_ID_ERROR},
    {"NSBundle", FND_TYPE_ID_BUNDLE},
    {"NSData", FND_TYPE_ID_DATA},
    {"NSDate", FND_TYPE_ID_DATE},
    {"__NSCFAllocator", FND_TYPE_ID_ALLOCATOR},
    {"__NSCFBinaryHeap", FND_TYPE_ID_BINARY_HEAP},
    {"NSInputStream", FND_TYPE_ID_READ_STREAM},
    {"NSOutputStream", FND_TYPE_ID_WRITE_STREAM},
    {"NSRunLoop", FND_TYPE_ID_RUN_LOOP},
    {"__NSCFRunLoopObserver", FND_TYPE_ID_RUN_LOOP_OBSERVER},
    {"__NSCFColor", FND_TYPE_ID_COLOR},
    {"__NSCFRunLoopSource", FND_TYPE_ID_RUN_LOOP_SOURCE},
    {"__NSDescriptorSource", FND_TYPE_ID_RUN_LOOP_SOURCE},
    {"__NSCFFileDescriptor", FND_TYPE_ID_FILE_DESCRIPTOR},
    {"NSTimer", FND_TYPE_ID_RUN_LOOP_TIMER},
};

CFTypeID CFGetTypeID(CFTypeRef object) {
    for (Class cls = object_getClass(OBJECT(object)); cls && !class_isMetaClass(cls);
         cls = class_getSuperclass(cls)) {
        const char *name = class_getName(cls);
        for (size_t i = 0; i < sizeof bridged / sizeof *bridged; i++)
            if (strcmp(name, bridged[i].class_name) == 0) return bridged[i].type;
    }
    return FND_TYPE_ID_OBJECT;
}

CFTypeID CFNullGetTypeID(void) { return FND_TYPE_ID_NULL; }

CFStringRef CFCopyDescription(CFTypeRef object) {
    @autoreleasepool {
        return (CFStringRef)[[(id)object description] copy];
    }
}

void CFShow(CFTypeRef object) {
    @autoreleasepool {
        fprintf(stderr, "%s\n", [[(id)object description] UTF8String] ?: "(null)");
    }
}

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = 978307200;

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((double)now.tv_sec - kCFAbsoluteTimeIntervalSince1970) + (double)now.tv_nsec / 1e9;
}
