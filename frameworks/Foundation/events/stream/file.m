// The end of a stream that reads or writes a file. It has no buffer of its own.
#include "core/data/file.h"
#include "core/string/file_name.h"
#include "events/stream/descriptor.h"
#include <Foundation/NSValue.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

@interface __NSFileStreamEnd : __NSDescriptorStreamEnd
@property(nonatomic, copy) NSString *path;
@property bool appends;
@property NSNumber *firstOffset;
@end

@implementation __NSFileStreamEnd

static bool seek(__NSStreamDescriptor *descriptor, NSNumber *offset) {
    return lseek(descriptor.number, offset.longLongValue, SEEK_SET) >= 0;
}

// Returns 0 or an errno.
- (int)openFile {
    const char *name = fnd_path_system_name(_path);
    if (!name) return ENOENT;
    int number = fnd_file_open(name, self.isInput ? O_RDONLY
                                                  : O_WRONLY | O_CREAT | (self.appends ? O_APPEND : O_TRUNC));
    if (number < 0) return errno;
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamDescriptor *descriptor =
        [[__NSStreamDescriptor alloc] initWithNumber:number];
    if (self.appends)
        lseek(number, 0, SEEK_END);  // This only makes the offset right before the first write.
    else if (self.firstOffset && !seek(descriptor, self.firstOffset))
        return errno;
    self.heldDescriptor = descriptor;
    return 0;
}

- (void)beginOpening {
    @autoreleasepool {
        int failure = [self openFile];
        if (failure)
            [self failWithNumber:failure];
        else
            [self didOpen];
    }
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    if ([key isEqualToString:FND_STREAM_APPEND_KEY]) return self.isInput ? nil : @(self.appends);
    if (![key isEqualToString:NSStreamFileCurrentOffsetKey]) return nil;
    if (self.status == NSStreamStatusNotOpen) return self.firstOffset;
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamDescriptor *descriptor = self.descriptor;
    off_t offset = descriptor ? lseek(descriptor.number, 0, SEEK_CUR) : -1;
    return offset < 0 ? nil : @(offset);
}

- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key {
    if (![property isKindOfClass:NSNumber.class]) return NO;
    bool isUnopened = self.status == NSStreamStatusNotOpen;
    if ([key isEqualToString:FND_STREAM_APPEND_KEY] && isUnopened && !self.isInput) {
        self.appends = [property boolValue];
        return YES;
    }
    if (![key isEqualToString:NSStreamFileCurrentOffsetKey] || self.appends || [property longLongValue] < 0)
        return NO;
    if (isUnopened) {
        self.firstOffset = property;
        return YES;
    }
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamDescriptor *descriptor = self.descriptor;
    return self.status == NSStreamStatusOpen && descriptor && seek(descriptor, property);
}

@end

__NSStreamEnd *fnd_stream_end_of_file(NSString *path, bool appends) {
    if (!path) return nil;
    __NSFileStreamEnd *end = [__NSFileStreamEnd new];
    end.path = path;
    end.appends = appends;
    return end;
}
