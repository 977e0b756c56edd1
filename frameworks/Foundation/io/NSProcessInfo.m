#include "System/lock/lock.h"
#include "core/data/file.h"
#include "core/string/names.h"
#include "support/classes.h"
#include <Foundation/Foundation.h>
#include <sched.h>
#include <sys/utsname.h>

FND_DECLARE_CLASS(NSProcessInfo);

static struct fnd_static_object shared_info = {FND_CLASS(NSProcessInfo)};
static struct isa_lock name_lock;
static NSString *chosen_name ISA_GUARDED_BY(name_lock);

@implementation NSProcessInfo

+ (instancetype)allocWithZone:(NSZone *)zone {
    return self == FND_CLASS(NSProcessInfo) ? (id)&shared_info : [super allocWithZone:zone];
}

FND_IMMORTAL_METHODS

+ (NSProcessInfo *)processInfo {
    return (NSProcessInfo *)&shared_info;
}

// The arguments are read from /proc, which also works during +load, before any constructor could have saved
// them.
- (NSArray<NSString *> *)arguments {
    NSMutableArray *arguments = [NSMutableArray array];
    void *bytes;
    size_t size;
    if (fnd_file_read("/proc/self/cmdline", INT_MAX, &bytes, &size))
        return @[ fnd_name_string(program_invocation_name) ];
    for (size_t at = 0, length; at < size; at += length + 1) {
        length = strnlen((char *)bytes + at, size - at);
        [arguments addObject:fnd_file_name_decode((char *)bytes + at, length)];
    }
    free(bytes);
    return arguments;
}

- (NSDictionary<NSString *, NSString *> *)environment {
    NSMutableDictionary *variables = [NSMutableDictionary dictionary];
    for (char **setting = environ; setting && *setting; setting++) {
        const char *equals = strchr(*setting, '=');
        if (!equals) continue;
        NSString *name = fnd_file_name_decode(*setting, equals - *setting);
        if (!variables[name]) variables[name] = fnd_name_string(equals + 1);
    }
    return variables;
}

- (NSString *)processName {
    ISA_HOLD(&name_lock);
    return [[chosen_name retain] autorelease] ?: fnd_name_string(program_invocation_short_name);
}

- (void)setProcessName:(NSString *)name {
    ISA_HOLD(&name_lock);
    [chosen_name autorelease];
    chosen_name = [name copy];
}

- (int)processIdentifier {
    return getpid();
}

- (NSString *)globallyUniqueString {
    return [NSString stringWithFormat:@"%@-%d-%016llX", NSUUID.UUID.UUIDString, getpid(),
                                      (unsigned long long)(self.systemUptime * 1e9)];
}

- (NSString *)userName {
    return NSUserName();
}

- (NSString *)fullUserName {
    return NSFullUserName();
}

- (NSOperatingSystemVersion)operatingSystemVersion {
    return (NSOperatingSystemVersion){10, 15, 0};
}

- (NSString *)operatingSystemVersionString {
    struct utsname system;
    uname(&system);
    return [NSString stringWithFormat:@"Version 10.15 (%s %s)", system.sysname, system.release];
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)wanted {
    NSOperatingSystemVersion ours = self.operatingSystemVersion;
    if (ours.majorVersion != wanted.majorVersion) return ours.majorVersion > wanted.majorVersion;
    if (ours.minorVersion != wanted.minorVersion) return ours.minorVersion > wanted.minorVersion;
    return ours.patchVersion >= wanted.patchVersion;
}

- (NSString *)hostName {
    struct utsname system;
    uname(&system);
    return fnd_name_string(system.nodename);
}

- (NSUInteger)processorCount {
    return sysconf(_SC_NPROCESSORS_CONF);
}

- (NSUInteger)activeProcessorCount {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) ? sysconf(_SC_NPROCESSORS_ONLN)
                                                          : CPU_COUNT(&allowed);
}

- (unsigned long long)physicalMemory {
    return (unsigned long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

- (NSTimeInterval)systemUptime {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

@end
