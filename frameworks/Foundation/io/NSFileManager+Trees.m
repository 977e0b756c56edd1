// Copying, linking, moving, removing and replacing, and the questions that these ask of a delegate. The work
// is done in io/tree.c.
#include "core/string/names.h"
#include "core/support/misuse.h"
#include "io/status.h"
#include "io/tree.h"
#include <Foundation/Foundation.h>
#include <objc/message.h>

// The names of the delegate's methods for one operation. Each pair has the form with URLs first.
struct operation {
    int (*perform)(const char *source, const char *destination, const struct fnd_tree_guide *guide);
    const char *should[2], *proceeds[2];
    bool changes_source;
};

// clang-format off
#define TRANSFER(function, Verb, doing, changes)                                                             \
    {function,                                                                                               \
     {"fileManager:should" Verb "ItemAtURL:toURL:", "fileManager:should" Verb "ItemAtPath:toPath:"},         \
     {"fileManager:shouldProceedAfterError:" doing "ItemAtURL:toURL:",                                       \
      "fileManager:shouldProceedAfterError:" doing "ItemAtPath:toPath:"},                                    \
     changes}
// clang-format on

// A move is one step, so there is one question about it.
static int move_tree(const char *source, const char *destination, const struct fnd_tree_guide *guide) {
    if (guide && !guide->should(source, destination)) return 0;
    int failure = fnd_tree_move(source, destination);
    return failure && guide && guide->proceeds(failure, source, destination) ? 0 : failure;
}

static int remove_tree(const char *path, const char *unused, const struct fnd_tree_guide *guide) {
    return fnd_tree_remove(path, guide);
}

static const struct operation copying = TRANSFER(fnd_tree_copy, "Copy", "copying", false);
static const struct operation linking = TRANSFER(fnd_tree_link, "Link", "linking", false);
static const struct operation moving = TRANSFER(move_tree, "Move", "moving", true);
static const struct operation removing = {
    remove_tree,
    {"fileManager:shouldRemoveItemAtURL:", "fileManager:shouldRemoveItemAtPath:"},
    {"fileManager:shouldProceedAfterError:removingItemAtURL:",
     "fileManager:shouldProceedAfterError:removingItemAtPath:"},
    true};

// Blames the source if it is missing, and otherwise the destination, if there is one.
static NSError *error_of(const struct operation *operation, int failure, NSString *source,
                         NSString *destination) {
    struct statx status;
    int absence = destination ? fnd_file_status(source, &status) : failure;
    return absence ? fnd_file_error(absence, source, operation->changes_source)
                   : fnd_file_error(failure, destination, true);
}

static id argument(const char *path, bool is_url) {
    if (!path) return nil;
    return is_url ? [NSURL fileURLWithPath:fnd_name_string(path)] : fnd_name_string(path);
}

// Sends the first of the two messages that the delegate implements. With no error, the question is whether to
// begin, and the default is YES. A method for removing ignores the last argument, which is nil.
static bool ask(NSFileManager *manager, const char *const names[2], NSError *error, const char *source,
                const char *destination) {
    id delegate = manager.delegate;
    for (int i = 0; i < 2; i++) {
        SEL selector = sel_registerName(names[i]);
        if (![delegate respondsToSelector:selector]) continue;
        id from = argument(source, i == 0), to = argument(destination, i == 0);
        return error ? ((BOOL(*)(id, SEL, id, id, id, id))objc_msgSend)(delegate, selector, manager, error,
                                                                        from, to)
                     : ((BOOL(*)(id, SEL, id, id, id))objc_msgSend)(delegate, selector, manager, from, to);
    }
    return !error;
}

static int run(const struct operation *operation, NSString *source, NSString *destination,
               const struct fnd_tree_guide *guide) {
    return operation->perform(fnd_name_bytes(source), destination ? fnd_name_bytes(destination) : NULL,
                              guide);
}

static BOOL run_with_delegate(NSFileManager *manager, const struct operation *operation, NSString *source,
                              NSString *destination, NSError **error) {
    struct fnd_tree_guide guide;
    guide.should = ^bool(const char *from, const char *to) {
        return ask(manager, operation->should, nil, from, to);
    };
    guide.proceeds = ^bool(int failure, const char *from, const char *to) {
        NSError *cause = error_of(operation, failure, argument(from, false), argument(to, false));
        return ask(manager, operation->proceeds, cause, from, to);
    };
    int failure = run(operation, source, destination, manager.delegate ? &guide : NULL);
    if (failure && error) *error = error_of(operation, failure, source, destination);
    return !failure;
}

static BOOL run_with_handler(NSFileManager *manager, const struct operation *operation, NSString *source,
                             NSString *destination, id handler) {
    struct fnd_tree_guide guide;
    guide.should = ^bool(const char *from, const char *to) {
        if ([handler respondsToSelector:@selector(fileManager:willProcessPath:)])
            [handler fileManager:manager willProcessPath:fnd_name_string(from)];
        return true;
    };
    guide.proceeds = ^bool(int failure, const char *from, const char *to) {
        if (![handler respondsToSelector:@selector(fileManager:shouldProceedAfterError:)]) return false;
        NSMutableDictionary *details = [NSMutableDictionary dictionary];
        details[@"Path"] = argument(from, false);
        details[@"ToPath"] = argument(to, false);
        details[@"Error"] = @(strerrordesc_np(failure) ?: "");
        return [handler fileManager:manager shouldProceedAfterError:details];
    };
    return !run(operation, source, destination, handler ? &guide : NULL);
}

static BOOL transfer(struct fnd_call call, const struct operation *operation, NSString *source,
                     NSString *destination, NSError **error) {
    if (!source || !destination)
        fnd_misuse(call, NSInvalidArgumentException, @"%s path is nil", source ? "destination" : "source");
    return run_with_delegate(call.receiver, operation, source, destination, error);
}

@implementation NSFileManager (NSFileManagerTrees)

- (BOOL)copyItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
    return transfer(FND_CALL, &copying, source, destination, error);
}

- (BOOL)moveItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
    return transfer(FND_CALL, &moving, source, destination, error);
}

- (BOOL)linkItemAtPath:(NSString *)source toPath:(NSString *)destination error:(NSError **)error {
    return transfer(FND_CALL, &linking, source, destination, error);
}

- (BOOL)copyItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error {
    NSString *from = fnd_file_path_of_url(source, false, error);
    NSString *to = fnd_file_path_of_url(destination, true, error);
    return from && to && [self copyItemAtPath:from toPath:to error:error];
}

- (BOOL)moveItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error {
    NSString *from = fnd_file_path_of_url(source, true, error);
    NSString *to = fnd_file_path_of_url(destination, true, error);
    return from && to && [self moveItemAtPath:from toPath:to error:error];
}

- (BOOL)linkItemAtURL:(NSURL *)source toURL:(NSURL *)destination error:(NSError **)error {
    NSString *from = fnd_file_path_of_url(source, false, error);
    NSString *to = fnd_file_path_of_url(destination, true, error);
    return from && to && [self linkItemAtPath:from toPath:to error:error];
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
    return run_with_delegate(self, &removing, path, nil, error);
}

- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error {
    NSString *path = fnd_file_path_of_url(url, true, error);
    return path && [self removeItemAtPath:path error:error];
}

- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error {
    NSString *to = fnd_file_path_of_url(original, true, error);
    NSString *from = fnd_file_path_of_url(replacement, true, error);
    if (!from || !to) return NO;
    bool keeps_backup = backupName && options & NSFileManagerItemReplacementWithoutDeletingBackupItem;
    int failure = fnd_tree_replace(fnd_name_bytes(to), fnd_name_bytes(from),
                                   keeps_backup ? fnd_name_bytes(backupName) : NULL,
                                   !(options & NSFileManagerItemReplacementUsingNewMetadataOnly));
    if (failure && error) *error = error_of(&moving, failure, from, to);
    if (!failure && result) *result = [NSURL fileURLWithPath:to];
    return !failure;
}

@end

@implementation NSFileManager (NSFileManagerDeprecated)

- (NSDictionary *)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)followsLink {
    return [self attributesOfItemAtPath:followsLink ? fnd_path_resolved(path) ?: @"" : path error:NULL];
}

- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path {
    return [self setAttributes:attributes ofItemAtPath:path error:NULL];
}

- (NSDictionary *)fileSystemAttributesAtPath:(NSString *)path {
    return [self attributesOfFileSystemForPath:path error:NULL];
}

- (NSArray *)directoryContentsAtPath:(NSString *)path {
    return [self contentsOfDirectoryAtPath:path error:NULL];
}

- (NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path {
    return [self destinationOfSymbolicLinkAtPath:path error:NULL];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path pathContent:(NSString *)target {
    return [self createSymbolicLinkAtPath:path withDestinationPath:target error:NULL];
}

- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(NSDictionary *)attributes {
    return [self createDirectoryAtPath:path withIntermediateDirectories:NO attributes:attributes error:NULL];
}

- (BOOL)copyPath:(NSString *)source toPath:(NSString *)destination handler:(id)handler {
    return run_with_handler(self, &copying, source, destination ?: @"", handler);
}

- (BOOL)movePath:(NSString *)source toPath:(NSString *)destination handler:(id)handler {
    return run_with_handler(self, &moving, source, destination ?: @"", handler);
}

- (BOOL)linkPath:(NSString *)source toPath:(NSString *)destination handler:(id)handler {
    return run_with_handler(self, &linking, source, destination ?: @"", handler);
}

- (BOOL)removeFileAtPath:(NSString *)path handler:(id)handler {
    return run_with_handler(self, &removing, path, nil, handler);
}

@end
