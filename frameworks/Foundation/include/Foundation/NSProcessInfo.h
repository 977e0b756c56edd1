// This process, and the machine that it runs on.
#pragma once
#include <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef struct {
    NSInteger majorVersion, minorVersion, patchVersion;
} NSOperatingSystemVersion;

FOUNDATION_CLASS_EXPORT
@interface NSProcessInfo : NSObject
@property(class, readonly, strong) NSProcessInfo *processInfo;

// Bytes that are not UTF-8 are preserved in the same way as in file names (see NSPathUtilities.h), so an
// argument that is a path still names its file.
@property(readonly, copy) NSArray<NSString *> *arguments;
@property(readonly, copy) NSDictionary<NSString *, NSString *> *environment;
@property(copy) NSString *processName;
@property(readonly) int processIdentifier;
@property(readonly, copy) NSString *globallyUniqueString;
@property(readonly, copy) NSString *userName;
@property(readonly, copy) NSString *fullUserName;

// The version is macOS 10.15, as Availability.h has it.
@property(readonly) NSOperatingSystemVersion operatingSystemVersion;
@property(readonly, copy) NSString *operatingSystemVersionString;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;

@property(readonly, copy) NSString *hostName;
@property(readonly) NSUInteger processorCount;
// The number of processors that this process may use.
@property(readonly) NSUInteger activeProcessorCount;
@property(readonly) unsigned long long physicalMemory;
@property(readonly) NSTimeInterval systemUptime;
@end

NS_ASSUME_NONNULL_END
