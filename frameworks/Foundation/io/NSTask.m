// A process source retains a running task, and reaps its child by its ID when it ends. So no zombie is left,
// and the program's other children keep their statuses. The child is reaped under the lock under which it is
// signalled, so a signal never reaches a later process with the same ID.
#include "System/lock/lock.h"
#include "concurrency/descriptor_source.h"
#include "concurrency/observers.h"
#include "core/string/names.h"
#include "io/spawning.h"
#include <Foundation/Foundation.h>
#include <stdatomic.h>
#include <sys/wait.h>

NSNotificationName const NSTaskDidTerminateNotification = @"NSTaskDidTerminateNotification";

typedef void (^task_block)(NSTask *task);

static struct isa_lock task_lock;

enum task_state { NEW, LAUNCHING, RUNNING, ENDED };

// An exception that passes through a function leaks its strong variables, so those that raise have none.
static _Noreturn void refuse(__unsafe_unretained NSTask *task, SEL selector, const char *reason) {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -[%s %s]: %s", object_getClassName(task), sel_getName(selector), reason];
    abort();
}

@implementation NSTask {
    _Atomic(enum task_state) _state;
    // These do not change once the task has been launched.
    NSString *_launchPath, *_currentDirectoryPath;
    NSArray<NSString *> *_arguments;
    NSDictionary<NSString *, NSString *> *_environment;
    id _streams[3];
    pid_t _child;
    NSRunLoop *_launchingLoop;
    __weak id<FNDDescriptorSource> _poster;  // The launching loop retains it.
    // These do not change once it has ended.
    int _status;
    NSTaskTerminationReason _reason;
    struct {
        task_block handler ISA_GUARDED_BY(task_lock);
        NSUInteger suspensions ISA_GUARDED_BY(task_lock);
        NSMutableArray<id<FNDDescriptorSource>> *waiters ISA_GUARDED_BY(task_lock);
        bool owesNotification ISA_GUARDED_BY(task_lock);
    } _guarded;
}

+ (NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                arguments:(NSArray<NSString *> *)arguments
                                    error:(NSError **)error
                       terminationHandler:(task_block)handler {
    __autoreleasing NSTask *task = [self new];
    task.executableURL = url;
    task.arguments = arguments;
    task.terminationHandler = handler;
    return [task launchAndReturnError:error] ? task : nil;
}

+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray<NSString *> *)arguments {
    __autoreleasing NSTask *task = [self new];
    task.launchPath = path;
    task.arguments = arguments;
    [task launch];
    return task;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _streams[STDIN_FILENO] = NSFileHandle.fileHandleWithStandardInput;
    _streams[STDOUT_FILENO] = NSFileHandle.fileHandleWithStandardOutput;
    _streams[STDERR_FILENO] = NSFileHandle.fileHandleWithStandardError;
    _qualityOfService = NSQualityOfServiceDefault;
    return self;
}

- (void)dealloc {
    [_poster invalidate];
}

// Settings.

static void require_new(__unsafe_unretained NSTask *self, SEL selector) {
    if (self->_state != NEW) refuse(self, selector, "task already launched");
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define SETTING(type, getter, setter, variable, stored)                                                      \
    -(type)getter {                                                                                          \
        return variable;                                                                                     \
    }                                                                                                        \
    -(void)setter : (__unsafe_unretained type)value {                                                        \
        require_new(self, _cmd);                                                                             \
        variable = stored;                                                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

SETTING(NSString *, launchPath, setLaunchPath, _launchPath, [value copy])
SETTING(NSArray *, arguments, setArguments, _arguments, [value copy])
SETTING(NSDictionary *, environment, setEnvironment, _environment, [value copy])
SETTING(id, standardInput, setStandardInput, _streams[STDIN_FILENO], value)
SETTING(id, standardOutput, setStandardOutput, _streams[STDOUT_FILENO], value)
SETTING(id, standardError, setStandardError, _streams[STDERR_FILENO], value)

- (NSString *)currentDirectoryPath {
    return _currentDirectoryPath ?: NSFileManager.defaultManager.currentDirectoryPath;
}

- (void)setCurrentDirectoryPath:(__unsafe_unretained NSString *)path {
    require_new(self, _cmd);
    _currentDirectoryPath = [path copy];
}

- (NSURL *)executableURL {
    return _launchPath ? [NSURL fileURLWithPath:_launchPath] : nil;
}

- (void)setExecutableURL:(__unsafe_unretained NSURL *)url {
    if (url && !url.isFileURL) refuse(self, _cmd, "non-file URL argument");
    require_new(self, _cmd);
    _launchPath = url.path;
}

- (NSURL *)currentDirectoryURL {
    return [NSURL fileURLWithPath:self.currentDirectoryPath isDirectory:YES];
}

- (void)setCurrentDirectoryURL:(__unsafe_unretained NSURL *)url {
    if (url && !url.isFileURL) refuse(self, _cmd, "non-file URL argument");
    require_new(self, _cmd);
    _currentDirectoryPath = url.path;
}

- (task_block)terminationHandler {
    ISA_HOLD(&task_lock);
    return _guarded.handler;
}

- (void)setTerminationHandler:(task_block)handler {
    isa_lock(&task_lock);
    NS_VALID_UNTIL_END_OF_SCOPE task_block old = _guarded.handler;
    bool has_ended = _state == ENDED;
    _guarded.handler = has_ended ? nil : handler;
    isa_unlock(&task_lock);
    if (!has_ended || !handler) return;
    dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), ^{
        handler(self);
    });
}

// Ending.

static void post_notification(NSTask *self) {
    isa_lock(&task_lock);
    bool owes = self->_guarded.owesNotification;
    self->_guarded.owesNotification = false;
    isa_unlock(&task_lock);
    [self->_poster invalidate];
    if (owes)
        [NSNotificationCenter.defaultCenter postNotificationName:NSTaskDidTerminateNotification object:self];
}

// The launching thread may never run its loop. So the loop keeps the task, and with it the task's pipes, only
// if someone is listening.
static void reap(NSTask *self, void (^keep)(NSTask *task)) {
    int status;
    bool is_observed =
        fnd_center_has_observer(NSNotificationCenter.defaultCenter, NSTaskDidTerminateNotification, self);
    TEMP_FAILURE_RETRY(waitid(P_PID, self->_child, &(siginfo_t){0}, WEXITED | WNOWAIT));
    isa_lock(&task_lock);
    bool has_status = waitpid(self->_child, &status, WNOHANG) > 0,
         is_killed = has_status && WIFSIGNALED(status);
    self->_reason = is_killed ? NSTaskTerminationReasonUncaughtSignal : NSTaskTerminationReasonExit;
    self->_status = is_killed ? WTERMSIG(status) : has_status ? WEXITSTATUS(status) : -1;
    task_block handler = self->_guarded.handler;
    self->_guarded.handler = nil;
    self->_guarded.owesNotification = !handler;
    if (!handler && is_observed) keep(self);
    NSArray<id<FNDDescriptorSource>> *waiters = self->_guarded.waiters;
    self->_guarded.waiters = nil;
    self->_state = ENDED;
    isa_unlock(&task_lock);
    for (id<FNDDescriptorSource> waiter in waiters) [waiter postEvents:POLLIN];
    if (handler) handler(self);
    [self->_poster postEvents:POLLIN];
}

static void watch_child(NSTask *self) {
    __weak NSTask *weak_self = self;
    __block NSTask *kept;
    id<FNDDescriptorSource> poster = fnd_descriptor_source_create(-1, ^(unsigned events) {
        NSTask *task = kept ?: weak_self;
        if (task) post_notification(task);
    });
    self->_launchingLoop = NSRunLoop.currentRunLoop;
    self->_poster = poster;
    [poster scheduleInRunLoop:self->_launchingLoop forMode:NSRunLoopCommonModes];
    self->_state = RUNNING;
    dispatch_source_t source =
        dispatch_source_create(DISPATCH_SOURCE_TYPE_PROC, self->_child, DISPATCH_PROC_EXIT, NULL);
    dispatch_source_set_event_handler(source, ^{
        dispatch_source_cancel(source);
        reap(self, ^(NSTask *task) {
            kept = task;
        });
    });
    dispatch_activate(source);
}

// Launching.

static const char *bytes_of(id text) {
    if (![text isKindOfClass:NSString.class]) return NULL;
    return [text length] ? fnd_path_system_name(text) : "";
}

// Returns a list that ends with NULL, or NULL if a string cannot be passed. It lasts as long as the pool.
static const char *const *list_of(NSArray *strings) {
    __autoreleasing NSMutableData *storage =
        [NSMutableData dataWithLength:(strings.count + 1) * sizeof(char *)];
    const char **list = storage.mutableBytes;
    for (NSUInteger i = 0; i < strings.count; i++)
        if (!(list[i] = bytes_of(strings[i]))) return NULL;
    return list;
}

static const char *const *environment_list(NSDictionary *environment) {
    if (!environment) return (const char *const *)environ;
    __autoreleasing NSMutableArray *settings = [NSMutableArray array];
    for (NSString *name in environment) {
        if (!bytes_of(name) || [name containsString:@"="]) return NULL;
        [settings addObject:[NSString stringWithFormat:@"%@=%@", name, environment[name]]];
    }
    return list_of(settings);
}

static NSFileHandle *end_for_child(id stream, int number) {
    if (![stream isKindOfClass:NSPipe.class]) return stream ?: NSFileHandle.fileHandleWithNullDevice;
    return number == STDIN_FILENO ? [stream fileHandleForReading] : [stream fileHandleForWriting];
}

static NSError *posix_error(int number) {
    return [NSError errorWithDomain:NSPOSIXErrorDomain code:number userInfo:nil];
}

static NSError *missing_file_error(NSString *path) {
    NSString *description =
        [NSString stringWithFormat:@"The file “%@” doesn’t exist.", path.lastPathComponent];
    return [NSError errorWithDomain:NSCocoaErrorDomain code:NSFileNoSuchFileError
                           userInfo:@{NSFilePathErrorKey : path, NSLocalizedDescriptionKey : description}];
}

static NSString *absolute_path(NSString *path) {
    path = path.stringByExpandingTildeInPath;
    return path.isAbsolutePath ? path : [fnd_path_working_folder() stringByAppendingPathComponent:path];
}

// Returns nil, or the error and what -launch says about it.
static NSError *spawn(NSTask *self, const char **complaint) {
    NS_VALID_UNTIL_END_OF_SCOPE NSString *path = absolute_path(self->_launchPath),
                                         *folder = self->_currentDirectoryPath.stringByExpandingTildeInPath;
    *complaint = "launch path not accessible";
    if (access(fnd_name_bytes(path), X_OK) || fnd_path_is_folder(path))
        return missing_file_error(self->_launchPath);
    *complaint = "working directory doesn't exist.";
    if (folder && !fnd_path_is_folder(folder)) return missing_file_error(folder);
    __autoreleasing NSArray *words = [@[ path ] arrayByAddingObjectsFromArray:self->_arguments ?: @[]];
    struct fnd_spawning request = {fnd_name_bytes(path), folder ? fnd_name_bytes(folder) : NULL,
                                   list_of(words), .environment = environment_list(self->_environment)};
    *complaint = "an argument or a variable is not a string that a process can be given";
    if (!request.arguments || !request.environment) return posix_error(EINVAL);
    for (int i = 0; i < 3; i++) {
        __autoreleasing NSFileHandle *end = end_for_child(self->_streams[i], i);
        request.descriptors[i] = [end isKindOfClass:NSFileHandle.class] ? end.fileDescriptor : -1;
    }
    int number = fnd_spawn(&request, &self->_child);
    *complaint = strerror(number);
    return number ? posix_error(number) : nil;
}

static NSError *try_to_launch(NSTask *self, const char **complaint) {
    NSError *error;
    @autoreleasepool {
        error = spawn(self, complaint);
        for (int i = 0; i < 3 && !error; i++)
            if ([self->_streams[i] isKindOfClass:NSPipe.class])
                [end_for_child(self->_streams[i], i) closeAndReturnError:NULL];
        if (!error) watch_child(self);
    }
    if (error) self->_state = NEW;
    return error;
}

static void begin_launch(__unsafe_unretained NSTask *self, SEL selector) {
    if (!self->_launchPath) refuse(self, selector, "must provide a launch path");
    enum task_state expected = NEW;
    if (!atomic_compare_exchange_strong(&self->_state, &expected, LAUNCHING))
        refuse(self, selector, "task already launched");
}

- (BOOL)launchAndReturnError:(NSError **)error {
    begin_launch(self, _cmd);
    NSError *failure = try_to_launch(self, &(const char *){NULL});
    if (failure && error) *error = failure;
    return !failure;
}

- (void)launch {
    begin_launch(self, _cmd);
    const char *complaint;
    bool has_failed = try_to_launch(self, &complaint) != nil;
    if (has_failed) refuse(self, _cmd, complaint);
}

// A launched task.

static void require_launched(__unsafe_unretained NSTask *self, SEL selector) {
    if (self->_state < RUNNING) refuse(self, selector, "task not launched");
}

// The child may have left its group.
ISA_REQUIRES(task_lock)
static BOOL send_signal(NSTask *self, int number) {
    if (self->_state != RUNNING) return NO;
    return !kill(getpgid(self->_child) == self->_child ? -self->_child : self->_child, number);
}

- (void)interrupt {
    require_launched(self, _cmd);
    ISA_HOLD(&task_lock);
    send_signal(self, SIGINT);
}

- (void)terminate {
    require_launched(self, _cmd);
    ISA_HOLD(&task_lock);
    send_signal(self, SIGTERM);
}

- (BOOL)suspend {
    require_launched(self, _cmd);
    ISA_HOLD(&task_lock);
    _guarded.suspensions++;
    return send_signal(self, SIGSTOP);
}

- (BOOL)resume {
    require_launched(self, _cmd);
    ISA_HOLD(&task_lock);
    if (_guarded.suspensions) _guarded.suspensions--;
    return send_signal(self, _guarded.suspensions ? 0 : SIGCONT);
}

// Returns false if the task is not running.
static bool add_waiter(NSTask *self, id<FNDDescriptorSource> waiter) {
    ISA_HOLD(&task_lock);
    if (self->_state != RUNNING) return false;
    if (!self->_guarded.waiters) self->_guarded.waiters = [NSMutableArray new];
    [self->_guarded.waiters addObject:waiter];
    return true;
}

// The waiter wakes the loop. Each run also has a time limit, because a nested run may be the one that it
// wakes.
- (void)waitUntilExit {
    id<FNDDescriptorSource> waiter = fnd_descriptor_source_create(-1, ^(unsigned events){
                                                                  });
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    if (add_waiter(self, waiter)) [waiter scheduleInRunLoop:loop forMode:NSDefaultRunLoopMode];
    while (_state == RUNNING) {
        @autoreleasepool {
            [loop runMode:NSDefaultRunLoopMode beforeDate:[NSDate dateWithTimeIntervalSinceNow:0.0625]];
        }
    }
    [waiter invalidate];
    if (_state == ENDED && loop == _launchingLoop) post_notification(self);
}

- (int)processIdentifier {
    return _state >= RUNNING ? _child : 0;
}

- (BOOL)isRunning {
    return _state == RUNNING;
}

static void require_ended(__unsafe_unretained NSTask *self, SEL selector) {
    require_launched(self, selector);
    if (self->_state != ENDED) refuse(self, selector, "task still running");
}

- (int)terminationStatus {
    require_ended(self, _cmd);
    return _status;
}

- (NSTaskTerminationReason)terminationReason {
    require_ended(self, _cmd);
    return _reason;
}

@end
