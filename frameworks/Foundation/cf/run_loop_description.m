// The descriptions of a run loop and its entries, in the form that a Mac prints. The fields for Mach ports
// and kernel timers are left out, because nothing here corresponds to them.
#include "concurrency/owners.h"
#include <Foundation/NSString.h>
#include <dlfcn.h>
#include <objc/runtime.h>

static NSString *heading(const char *type, const void *address) {
    return [NSString stringWithFormat:@"<%s %p [%p]>", type, address, kCFAllocatorSystemDefault];
}

static const char *yes_or_no(bool value) { return value ? "Yes" : "No"; }

// The dynamic linker knows only the names that an image exports. A Mac prints ??? for an unknown name too.
static NSString *describe_callout(__NSRunLoopEntry *entry) {
    struct fnd_callout callout = entry->_callout;
    const char *receiver = class_getName(callout.cls), *selector = sel_getName(callout.selector);
    if (callout.selector && entry->_timer)
        return [NSString stringWithFormat:@"(NSTimer) [%s %s]", receiver, selector];
    if (callout.selector)
        return [NSString stringWithFormat:@"(%s Perform) %s %s",
                                          entry->_kind == FND_ENTRY_TIMER ? "Delayed" : "Thread", receiver,
                                          selector];
    Dl_info symbol = {0};
    bool has_name = dladdr(callout.function, &symbol) && symbol.dli_sname;
    return [NSString stringWithFormat:@"%s (%p)", has_name ? symbol.dli_sname : "???", callout.function];
}

static NSString *describe_entry(__NSRunLoopEntry *entry) {
    isa_lock(&fnd_schedule_lock);
    int64_t key = entry->_guarded.key;
    const char *valid = yes_or_no(!entry->_guarded.isInvalid), *firing = yes_or_no(entry->_guarded.isFiring),
               *signalled = yes_or_no(entry->_guarded.isSignalled || entry->_kind == FND_ENTRY_MESSAGE);
    isa_unlock(&fnd_schedule_lock);
    if (entry->_isPort)
        return [NSString stringWithFormat:@"%@{signalled = No, valid = %s, order = %ld, context = %@}",
                                          heading("CFRunLoopSource", entry), valid, key,
                                          heading("CFMachPort", entry->_callout.info)];
    if (entry->_kind == FND_ENTRY_OBSERVER)
        return [NSString stringWithFormat:@"%@{valid = %s, activities = 0x%lx, repeats = %s, order = %ld, "
                                          @"callout = %@, context = <CFRunLoopObserver context %p>}",
                                          heading("CFRunLoopObserver", entry), valid, entry->_activities,
                                          yes_or_no(entry->_repeats), key, describe_callout(entry),
                                          entry->_callout.info];
    if (entry->_kind != FND_ENTRY_TIMER)
        return [NSString stringWithFormat:@"%@{signalled = %s, valid = %s, order = %ld, context = "
                                          @"<CFRunLoopSource context>{version = 0, info = %p, callout = %@}}",
                                          heading("CFRunLoopSource", entry), signalled, valid, key,
                                          entry->_callout.info, describe_callout(entry)];
    double wait = ((double)key - (double)isa_now()) / NSEC_PER_SEC;
    return [NSString stringWithFormat:@"%@{valid = %s, firing = %s, interval = %.9g, tolerance = %.9g, next "
                                      @"fire date = %.9g (%.9g @ %ld), callout = %@, context = "
                                      @"<CFRunLoopTimer context %p>}",
                                      heading("CFRunLoopTimer", entry->_timer ?: (id)entry), valid, firing,
                                      entry->_timer.timeInterval, entry->_timer.tolerance,
                                      CFAbsoluteTimeGetCurrent() + wait, wait, key, describe_callout(entry),
                                      entry->_callout.info];
}

static NSString *numbered_lines(NSArray *items) {
    NSMutableString *lines = [NSMutableString string];
    for (NSUInteger i = 0; i < items.count; i++) [lines appendFormat:@"\t%lu : %@\n", i, items[i]];
    return lines;
}

static NSString *describe_set(NSArray *items) {
    if (!items.count) return nil;
    return [NSString stringWithFormat:@"%@{type = mutable set, count = %lu,\nentries =>\n%@}\n",
                                      heading("CFBasicHash", items), items.count, numbered_lines(items)];
}

static NSString *describe_array(NSArray *items) {
    if (!items.count) return nil;
    return [NSString stringWithFormat:@"%@{type = mutable-small, count = %lu, values = (\n%@)}",
                                      heading("CFArray", items), items.count, numbered_lines(items)];
}

// Returns the mode's entries of one kind, in the order in which they fire. That includes the common entries,
// if it is a common mode.
static NSMutableArray<__NSRunLoopEntry *> *entries_of(const struct fnd_mode *mode, enum fnd_entry_kind kind) {
    ISA_HOLD(&fnd_schedule_lock);
    return [fnd_mode_copy_entries(mode, kind, NULL, 0) autorelease] ?: [NSMutableArray array];
}

static NSString *describe_mode(const struct fnd_mode *mode) {
    NSMutableArray *sources = [NSMutableArray array], *ports = [NSMutableArray array];
    for (__NSRunLoopEntry *entry in entries_of(mode, FND_ENTRY_SOURCE))
        [entry->_isPort ? ports : sources addObject:entry];
    [sources addObjectsFromArray:entries_of(mode, FND_ENTRY_MESSAGE)];
    [ports addObjectsFromArray:entries_of(mode, FND_ENTRY_DESCRIPTOR)];
    return
        [NSString stringWithFormat:@"%@{name = %@, \n\tsources0 = %@,\n\tsources1 = %@,\n\tobservers = "
                                   @"%@,\n\ttimers = %@,\n\tcurrently %.9g (%ld)\n},\n",
                                   heading("CFRunLoopMode", mode), mode->name, describe_set(sources),
                                   describe_set(ports), describe_array(entries_of(mode, FND_ENTRY_OBSERVER)),
                                   describe_array(entries_of(mode, FND_ENTRY_TIMER)),
                                   CFAbsoluteTimeGetCurrent(), isa_now()];
}

@implementation __NSRunLoopEntry (NSDescription)

- (NSString *)description {
    return describe_entry(self);
}

@end

@implementation NSRunLoop (NSDescription)

- (NSString *)description {
    struct fnd_loop *loop = fnd_loop_of(self);
    isa_lock(&fnd_schedule_lock);
    const struct fnd_mode *newest = loop->modes;
    NSString *current = loop->run ? loop->run->mode->name : @"(none)";
    bool is_stopped = loop->run && loop->run->is_stopped;
    isa_unlock(&fnd_schedule_lock);

    NSMutableArray *modes = [NSMutableArray array], *common_modes = [NSMutableArray array];
    for (const struct fnd_mode *mode = newest; mode; mode = mode->next) {
        if (mode != loop->common) [modes addObject:describe_mode(mode)];
        isa_lock(&fnd_schedule_lock);
        bool is_common = mode->is_common;
        isa_unlock(&fnd_schedule_lock);
        if (is_common)
            [common_modes addObject:[NSString stringWithFormat:@"%@{contents = \"%@\"}",
                                                               heading("CFString", mode->name), mode->name]];
    }
    NSMutableArray *common_items = [NSMutableArray array];
    for (int kind = 0; kind < FND_ENTRY_KINDS; kind++)
        if (kind != FND_ENTRY_BLOCK) [common_items addObjectsFromArray:entries_of(loop->common, kind)];
    return [NSString stringWithFormat:@"%@{stopped = %s, \ncurrent mode = %@,\ncommon modes = %@,\ncommon "
                                      @"mode items = %@,\nmodes = %@}\n",
                                      heading("CFRunLoop", self), is_stopped ? "true" : "false", current,
                                      describe_set(common_modes), describe_set(common_items),
                                      describe_set(modes)];
}

@end
