// The poller and what is built on it: sources for descriptors, signals, processes and files, and dispatch
// I/O.
#include "../../../Foundation/tests/io/support/folder_case.h"
#include "../../../Foundation/tests/support/waiting.h"
#include "skip.h"
#import <XCTest/XCTest.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

struct ends {
    int in, out;
};

static struct ends new_pipe(void) {
    int ends[2];
    CHECK_EQUAL(pipe(ends), 0);
    return (struct ends){ends[0], ends[1]};
}

static struct ends new_sockets(void) {
    int ends[2];
    CHECK_EQUAL(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    return (struct ends){ends[0], ends[1]};
}

static void close_both(struct ends ends) { CHECK(!close(ends.in) && !close(ends.out)); }

static void put(int file, const char *text) { CHECK_EQUAL(write(file, text, strlen(text)), strlen(text)); }

static void skip_bytes(int file, size_t count) {
    char bytes[64];
    CHECK_EQUAL(read(file, bytes, count), count);
}

// A source that suspends itself after each event, so that a test can take its events one at a time.
@interface Probe : NSObject
@property(readonly) dispatch_source_t source;
@end

@implementation Probe {
    dispatch_semaphore_t _fired;
    uintptr_t _data;
    bool _isWaiting;
}

- (instancetype)initWithType:(dispatch_source_type_t)type handle:(uintptr_t)handle mask:(uintptr_t)mask {
    self = [super init];
    _source = dispatch_source_create(type, handle, mask, NULL);
    _fired = dispatch_semaphore_create(0);
    dispatch_source_set_event_handler(_source, ^{
        self->_data = dispatch_source_get_data(self->_source);
        dispatch_suspend(self->_source);
        dispatch_semaphore_signal(self->_fired);
    });
    [self resume];
    return self;
}

- (void)resume {
    if (!_isWaiting) dispatch_resume(_source);
    _isWaiting = true;
}

- (bool)firesWithin:(NSTimeInterval)seconds {
    [self resume];
    _isWaiting = dispatch_semaphore_wait(_fired, after(seconds)) != 0;
    return !_isWaiting;
}

- (bool)isQuiet {
    return ![self firesWithin:0.01];
}

- (uintptr_t)next {
    CHECK([self firesWithin:PATIENCE]);
    return _data;
}

// One change may come as several events.
- (uintptr_t)nextWith:(uintptr_t)bits {
    uintptr_t all = 0;
    while ((all & bits) != bits) all |= self.next;
    return all;
}

- (void)end {
    dispatch_semaphore_t ended = dispatch_semaphore_create(0);
    dispatch_source_set_cancel_handler(_source, signalling(ended));
    dispatch_source_cancel(_source);
    [self resume];
    while (dispatch_semaphore_wait(ended, after(0.001)))
        if (!dispatch_semaphore_wait(_fired, DISPATCH_TIME_NOW)) dispatch_resume(_source);
}

@end

#define PROBE(type, descriptor, bits)                                                                        \
    [[Probe alloc] initWithType:DISPATCH_SOURCE_TYPE_##type handle:(descriptor)mask:(bits)]

static NSArray<NSString *> *thread_numbers(void) {
    return [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/proc/self/task" error:NULL];
}

// Waits until the poller sleeps, and returns how often it has gone to sleep, or -1 if it never does.
static long count_sleeps_of_poller(void) {
    for (double give_up = seconds_now() + PATIENCE; seconds_now() < give_up; usleep(1000)) {
        for (NSString *thread in thread_numbers()) {
            NSString *status = text_at([NSString stringWithFormat:@"/proc/self/task/%@/status", thread]);
            if ([status containsString:@"dispatch poller"] && [status containsString:@"(sleeping)"])
                return [status componentsSeparatedByString:@"\nvoluntary_ctxt_switches:"][1].integerValue;
        }
    }
    return -1;
}

@interface Descriptors : FolderCase
@end

@implementation Descriptors

- (void)testAReadSourceReportsWhatIsThereUntilItIsRead {
    struct ends ends = new_pipe();
    Probe *reader = PROBE(READ, ends.in, 0);
    XCTAssert(reader.isQuiet);
    put(ends.out, "hello");
    XCTAssertEqual(reader.next, 5);
    skip_bytes(ends.in, 2);
    XCTAssertEqual(reader.next, 3);
    // What is read while the source is suspended is not reported, since 0 would mean the end.
    linger();
    skip_bytes(ends.in, 3);
    XCTAssert(reader.isQuiet);
    close(ends.out);
    XCTAssertEqual(reader.next, 0);
    XCTAssertEqual(reader.next, 0);
    [reader end];
    close(ends.in);
}

- (void)testAWriteSourceWaitsForRoomOrForAnError {
    struct ends ends = new_pipe();
    fcntl(ends.out, F_SETFL, O_NONBLOCK);
    Probe *writer = PROBE(WRITE, ends.out, 0);
    uintptr_t room = writer.next, written = 0;
    static char page[4096];
    while (write(ends.out, page, sizeof page) > 0) written += sizeof page;
    XCTAssertEqual(room, written);
    XCTAssert(writer.isQuiet);
    close(ends.in);
    XCTAssertEqual(writer.next, 1);
    [writer end];
    close(ends.out);
}

- (void)testSeveralSourcesShareADescriptor {
    struct ends ends = new_sockets();
    Probe *first = PROBE(READ, ends.in, 0), *second = PROBE(READ, ends.in, 0),
          *writer = PROBE(WRITE, ends.in, 0);
    XCTAssertGreaterThan(writer.next, 1000);
    XCTAssert(first.isQuiet);
    put(ends.out, "a");
    XCTAssertEqual(first.next, 1);
    XCTAssertEqual(second.next, 1);
    skip_bytes(ends.in, 1);
    [second resume];
    [first end];
    [writer end];
    put(ends.out, "bc");
    XCTAssertEqual(second.next, 2);
    [second end];
    close_both(ends);
}

- (void)testASourceDoesNotFollowItsNumberToAnotherFile {
    struct ends old = new_pipe(), new = new_pipe();
    int kept = dup(old.in);
    Probe *stale = PROBE(READ, old.in, 0);
    dup2(new.in, old.in);
    Probe *fresh = PROBE(READ, old.in, 0);
    put(old.out, "old");
    XCTAssert(fresh.isQuiet);
    put(new.out, "fresh");
    XCTAssertEqual(fresh.next, 5);
    XCTAssert(stale.isQuiet);
    skip_bytes(new.in, 5);
    [fresh resume];
    [stale end];
    put(new.out, "on");
    XCTAssertEqual(fresh.next, 2);
    [fresh end];

    dup2(kept, old.in);
    Probe *back = PROBE(READ, old.in, 0);
    XCTAssertEqual(back.next, 3);
    [back end];
    close(kept);
    close_both(old);
    close_both(new);
}

- (void)testBadHandlesAndMasks {
    XCTAssertNil(dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, -1, 0, NULL));
    XCTAssertNil(dispatch_source_create(DISPATCH_SOURCE_TYPE_WRITE, 1, 1, NULL));
    XCTAssertNil(dispatch_source_create(DISPATCH_SOURCE_TYPE_SIGNAL, NSIG, 0, NULL));
    XCTAssertNil(dispatch_source_create(DISPATCH_SOURCE_TYPE_PROC, 0, DISPATCH_PROC_EXIT, NULL));
    XCTAssertNil(dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, 1, 0, NULL));
    Probe *closed = PROBE(READ, INT_MAX, 0);
    XCTAssert(closed.isQuiet);
    [closed end];
}

- (void)testARegularFileIsReadableUntilItsEndAndWhenItGrows {
    int out = open("log", O_WRONLY | O_CREAT, 0600), in = open("log", O_RDONLY);
    put(out, "line");
    Probe *reader = PROBE(READ, in, 0), *writer = PROBE(WRITE, out, 0);
    XCTAssertEqual(writer.next, 1);
    XCTAssertEqual(reader.next, 4);
    skip_bytes(in, 4);
    XCTAssert(reader.isQuiet);
    put(out, "more!");
    XCTAssertEqual(reader.next, 5);
    [reader end];
    [writer end];
    close_both((struct ends){in, out});
}

- (void)testAListeningSocketCountsConnections {
    struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {0}};
    int server = socket(AF_INET, SOCK_STREAM, 0), client = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(!bind(server, (void *)&address, sizeof address) && !listen(server, 4));
    CHECK(!getsockname(server, (void *)&address, &(socklen_t){sizeof address}));
    Probe *listener = PROBE(READ, server, 0);
    CHECK(!connect(client, (void *)&address, sizeof address));
    XCTAssertEqual(listener.next, 1);
    [listener end];
    close_both((struct ends){server, client});
}

- (void)testHandlersRunInOrderAndMayComeLate {
    struct ends ends = new_pipe();
    put(ends.out, "x");
    dispatch_semaphore_t step = dispatch_semaphore_create(0);
    dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, ends.in, 0, NULL);
    dispatch_source_set_registration_handler(source, ^{
        note("registered");
        dispatch_semaphore_signal(step);
    });
    dispatch_source_set_cancel_handler(source, ^{
        note("cancelled");
        close_both(ends);
        dispatch_semaphore_signal(step);
    });
    take_events();
    dispatch_activate(source);
    AWAIT(step);
    dispatch_source_set_event_handler(source, ^{
        note("event");
        dispatch_source_cancel(source);
    });
    AWAIT(step);
    ASSERT_EVENTS("registered, event, cancelled");
}

// Numbers are reused at once, and cancelling races with reports.
- (void)testSourcesComeAndGoUnderThreads {
    in_parallel(^(int thread) {
        for (int round = 0; round < 60; round++) {
            struct ends ends = new_sockets();
            dispatch_semaphore_t ended = dispatch_semaphore_create(0);
            dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, ends.in, 0, NULL);
            dispatch_source_set_event_handler(source, ^{
                CHECK_EQUAL(dispatch_source_get_data(source), 1);
                skip_bytes(ends.in, 1);
                dispatch_source_cancel(source);
            });
            dispatch_source_set_cancel_handler(source, ^{
                close(ends.in);
                dispatch_semaphore_signal(ended);
            });
            dispatch_resume(source);
            put(ends.out, "x");
            if (round % 2) dispatch_source_cancel(source);
            awaiting(ended)();
            close(ends.out);
        }
    });
}

- (void)testIdleDescriptorsTakeNoThreadsAndWakeNothing {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    size_t count = MIN(10000, limit.rlim_cur - 100);
    NSUInteger threads_before = thread_numbers().count;

    struct ends idle = new_pipe(), ready = new_pipe();
    NSMutableArray *sources = [NSMutableArray array];
    for (size_t i = 0; i < count; i++) {
        [sources addObject:dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, dup(idle.in), 0, NULL)];
        dispatch_resume(sources[i]);
    }
    // A suspended source whose descriptor has hung up must be just as quiet.
    Probe *suspended = PROBE(READ, ready.in, 0);
    close(ready.out);
    XCTAssertEqual(suspended.next, 0);
    long sleeps_before = count_sleeps_of_poller();
    linger();
    long sleeps = count_sleeps_of_poller();
    XCTAssertLessThanOrEqual(thread_numbers().count, threads_before + 8);
    XCTAssert(sleeps_before >= 0 && sleeps >= 0);
    // The poller may have one report left to handle, and an earlier test may have left its alarm set.
    XCTAssertLessThanOrEqual(sleeps, sleeps_before + 6);

    [suspended end];
    while (sources.count) {
        int descriptor;
        @autoreleasepool {
            descriptor = (int)dispatch_source_get_handle(sources.lastObject);
            [sources removeLastObject];
        }
        close(descriptor);
    }
    close_both(idle);
    close(ready.in);
}

- (void)testTimersFireWhileDescriptorsAreWatched {
    struct ends ends = new_pipe();
    Probe *reader = PROBE(READ, ends.in, 0), *timer = PROBE(TIMER, 0, 0);
    dispatch_source_set_timer(timer.source, after(1000), NSEC_PER_SEC, 0);
    XCTAssert(timer.isQuiet);
    dispatch_source_set_timer(timer.source, dispatch_walltime(NULL, NSEC_PER_MSEC), NSEC_PER_MSEC, 0);
    for (int i = 0; i < 3; i++) XCTAssertGreaterThan(timer.next, 0);
    [timer end];
    [reader end];
    close_both(ends);
}

static atomic_int handled_count;

static void count_signal(int number) { handled_count++; }

static void count_signal_with_information(int number, siginfo_t *information, void *context) {
    handled_count += information->si_signo == number;
}

- (void)testASignalIsCountedWhateverTheProgramDoesWithIt {
    signal(SIGUSR1, SIG_IGN);
    Probe *first = PROBE(SIGNAL, SIGUSR1, 0), *second = PROBE(SIGNAL, SIGUSR1, 0);
    on_another_thread(^{
        raise(SIGUSR1);
    });
    XCTAssertEqual(first.next, 1);
    XCTAssertEqual(second.next, 1);
    [second end];

    XCTAssertEqual(signal(SIGUSR1, count_signal), SIG_IGN);
    raise(SIGUSR1);
    XCTAssertEqual(first.next, 1);
    struct sigaction once = {.sa_sigaction = count_signal_with_information,
                             .sa_flags = SA_SIGINFO | SA_RESETHAND};
    sigaction(SIGUSR1, &once, NULL);
    raise(SIGUSR1);
    XCTAssertEqual(first.next, 1);
    XCTAssertEqual(handled_count, 2);

    XCTAssertEqual(signal(SIGUSR1, SIG_IGN), SIG_DFL);
    kill(getpid(), SIGUSR1);
    XCTAssertEqual(first.next, 1);
    [first end];
    XCTAssertEqual(signal(SIGUSR1, SIG_DFL), SIG_IGN);
}

- (void)testABlockedSignalIsCountedToo {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, SIGWINCH);
    pthread_sigmask(SIG_BLOCK, &only, NULL);
    Probe *probe = PROBE(SIGNAL, SIGWINCH, 0);
    kill(getpid(), SIGWINCH);
    XCTAssertEqual(probe.next, 1);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(SIGWINCH);
    XCTAssertEqual(probe.next, 1);
    [probe end];
}

- (void)testAProcessSourceLeavesTheStatusAndASignalKeepsItsEffect {
    Probe *terminations = PROBE(SIGNAL, SIGTERM, 0);
    struct ends gate = new_pipe();
    pid_t child = fork();
    if (!child) {
        skip_bytes(gate.in, 1);
        raise(SIGTERM);
        _exit(0);
    }
    Probe *probe = PROBE(PROC, child, DISPATCH_PROC_EXIT);
    // This one has no descriptor to spare.
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, limit.rlim_max});
    Probe *poor = PROBE(PROC, child, DISPATCH_PROC_EXIT);
    setrlimit(RLIMIT_NOFILE, &limit);
    XCTAssert(probe.isQuiet && poor.isQuiet);
    put(gate.out, "x");
    XCTAssertEqual(probe.next, DISPATCH_PROC_EXIT);
    XCTAssertEqual(poor.next, DISPATCH_PROC_EXIT);
    int status;
    XCTAssertEqual(waitpid(child, &status, 0), child);
#if __has_feature(thread_sanitizer)
    skip_part("ThreadSanitizer runs no signal handler in the child of a process with threads");
#else
    XCTAssertEqual(WTERMSIG(status), SIGTERM);
#endif
    XCTAssert(probe.isQuiet && terminations.isQuiet);
    Probe *late = PROBE(PROC, child, DISPATCH_PROC_EXIT);
    XCTAssertEqual(late.next, DISPATCH_PROC_EXIT);
    [@[ probe, poor, late, terminations ] makeObjectsPerformSelector:@selector(end)];
    close_both(gate);
}

enum { ANY_CHANGE = 0x7f };

- (void)testAFileReportsEachKindOfChange {
    int file = open("a", O_RDWR | O_CREAT, 0600);
    Probe *all = PROBE(VNODE, file, ANY_CHANGE), *deletion = PROBE(VNODE, file, DISPATCH_VNODE_DELETE);
    put(file, "text");
    XCTAssertEqual(all.next, DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND);
    CHECK_EQUAL(pwrite(file, "n", 1, 0), 1);
    XCTAssertEqual(all.next, DISPATCH_VNODE_WRITE);
    fchmod(file, 0644);
    XCTAssertEqual(all.next, DISPATCH_VNODE_ATTRIB);
    rename("a", "b");
    XCTAssertEqual(all.next, DISPATCH_VNODE_RENAME);
    XCTAssert(deletion.isQuiet);
    [all end];
    [data_of(@"new") writeToFile:@"b" atomically:YES];
    XCTAssertEqual(deletion.next, DISPATCH_VNODE_DELETE);
    [deletion end];
    close(file);
}

- (void)testAFolderReportsItsEntriesAndItsRemoval {
    [self write:@"" to:@"folder/old"];
    mkdir("elsewhere", 0700);
    int folder = open("folder", O_RDONLY);
    Probe *probe = PROBE(VNODE, folder, ANY_CHANGE);
    chmod("folder/old", 0600);
    XCTAssert(probe.isQuiet);
    unlink("folder/old");
    XCTAssertEqual(probe.next, DISPATCH_VNODE_WRITE);
    mkdir("folder/inner", 0700);
    XCTAssertEqual(probe.next, DISPATCH_VNODE_WRITE | DISPATCH_VNODE_LINK);
    rmdir("folder/inner");
    rename("folder", "elsewhere/folder");
    XCTAssertFalse([probe nextWith:DISPATCH_VNODE_RENAME] & DISPATCH_VNODE_DELETE);
    rmdir("elsewhere/folder");
    XCTAssert([probe nextWith:DISPATCH_VNODE_DELETE]);
    [probe end];
    close(folder);
}

@end

static dispatch_data_t dispatch_data_of(NSString *text) {
    return dispatch_data_create(text.UTF8String, text.length, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
}

static NSString *text_of(dispatch_data_t data) {
    return data ? [[NSString alloc] initWithData:(NSData *)data encoding:NSUTF8StringEncoding] : @"nil";
}

static const char *name_of(int error) {
    static const char *const names[] = {
        [0] = "0",           [EBADF] = "EBADF",   [ECANCELED] = "ECANCELED", [EINVAL] = "EINVAL",
        [EISDIR] = "EISDIR", [ENOENT] = "ENOENT", [EPIPE] = "EPIPE",         [ESPIPE] = "ESPIPE"};
    return error <= ECANCELED && names[error] ? names[error] : strerror(error);
}

// Notes "TEXT", or "done TEXT ERROR" and then signals.
static dispatch_io_handler_t noting_io(dispatch_semaphore_t ended) {
    return ^(bool done, dispatch_data_t data, int error) {
        if (!done) return note("%s", text_of(data).UTF8String);
        note("done '%s' %s", text_of(data).UTF8String, name_of(error));
        dispatch_semaphore_signal(ended);
    };
}

@interface DataAndChannels : FolderCase
@end

@implementation DataAndChannels {
    dispatch_semaphore_t _ended;
    dispatch_queue_t _queue;
    dispatch_io_handler_t _noting;
    void (^_cleanup)(int error);
    void (^_notingSimply)(dispatch_data_t data, int error);
}

- (void)setUp {
    [super setUp];
    take_events();
    dispatch_semaphore_t ended = _ended = dispatch_semaphore_create(0);
    _queue = serial_queue();
    _noting = noting_io(ended);
    _notingSimply = ^(dispatch_data_t data, int error) {
        noting_io(ended)(true, data, error);
    };
    _cleanup = ^(int error) {
        note("cleanup %s", name_of(error));
        dispatch_semaphore_signal(ended);
    };
}

#define ASSERT_ENDS(count, expected)                                                                         \
    do {                                                                                                     \
        for (int i = 0; i < (count); i++) AWAIT(_ended);                                                     \
        ASSERT_EVENTS(expected);                                                                             \
    } while (0)

- (void)testDataIsAnNSData {
    XCTAssert([dispatch_data_empty isKindOfClass:NSData.class]);
    XCTAssertEqualObjects(dispatch_data_empty, [NSData data]);
    NSData *data = (NSData *)dispatch_data_create_concat(dispatch_data_of(@"one "), dispatch_data_of(@"two"));
    XCTAssertEqualObjects(data_of(@"one two"), data);
    XCTAssertEqual(data.hash, data_of(@"one two").hash);
    XCTAssertEqual(data.bytes, data.bytes);
    XCTAssertEqual([data copy], data);
    XCTAssertEqualObjects([data.class dataWithData:data], [data mutableCopy]);
    XCTAssertEqualObjects(
        [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:data]], data);
    [data enumerateByteRangesUsingBlock:^(const void *bytes, NSRange range, BOOL *stop) {
        note("%lu %.*s", range.location, (int)range.length, (const char *)bytes);
    }];
    ASSERT_EVENTS("0 one , 4 two");
}

- (void)testABufferLastsAsLongAsItsSlices {
    NS_VALID_UNTIL_END_OF_SCOPE dispatch_data_t slice;
    @autoreleasepool {
        slice = dispatch_data_create_subrange(dispatch_data_create("abcdef", 6, _queue, noting("destroyed")),
                                              1, 4);
        slice = dispatch_data_create_subrange(slice, 1, SIZE_MAX);
        flush(_queue);
        ASSERT_TEXT(text_of(slice), "cde");
    }
    ASSERT_EVENTS("");
    slice = nil;
    slice = dispatch_data_create("", 0, _queue, noting("unused"));
    XCTAssertEqual(slice, dispatch_data_empty);
    flush(_queue);
    ASSERT_EVENTS("destroyed, unused");

    void *page = mmap(NULL, 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    unsigned char is_resident;
    slice = dispatch_data_create(page, 1, NULL, DISPATCH_DATA_DESTRUCTOR_MUNMAP);
    XCTAssertEqual(mincore(page, 1, &is_resident), 0);
    slice = nil;
    XCTAssertEqual(mincore(page, 1, &is_resident), -1);
}

- (void)testJoiningAndSlicingAgreeWithStrings {
    NSMutableArray<dispatch_data_t> *trees = [NSMutableArray arrayWithObject:dispatch_data_empty];
    NSMutableArray<NSString *> *texts = [NSMutableArray arrayWithObject:@""];
    for (int round = 0; round < 600; round++) {
        size_t a = trees.count - 1 - random_below(MIN(trees.count, 6)), b = random_below(trees.count);
        NSString *text = @(round).stringValue;
        dispatch_data_t data = dispatch_data_of(text);
        if (round % 4 == 3 || texts[a].length > 2000) {
            size_t offset = random_below(texts[a].length / 3 + 1), length = texts[a].length * 3 / 4;
            data = dispatch_data_create_subrange(trees[a], offset, length);
            text = [texts[a] substringWithRange:NSMakeRange(offset, MIN(length, texts[a].length - offset))];
        } else if (round % 8) {
            size_t first = round % 3 ? a : b, second = a + b - first;
            data = dispatch_data_create_concat(trees[first], trees[second]);
            text = [texts[first] stringByAppendingString:texts[second]];
        }
        const void *bytes;
        size_t size, start, location = random_below(text.length + 1);
        dispatch_data_t map = dispatch_data_create_map(data, &bytes, &size);
        XCTAssertEqualObjects([NSData dataWithBytes:bytes length:size], data_of(text));
        XCTAssertEqual(dispatch_data_get_size(map), text.length);
        NSString *region = text_of(dispatch_data_copy_region(data, location, &start));
        XCTAssertEqualObjects(region, [text substringWithRange:NSMakeRange(start, region.length)]);
        XCTAssert(start <= location && location < start + region.length + (location == text.length));
        [trees addObject:data];
        [texts addObject:text];
    }
}

- (void)testManyAppendsMakeAShallowTree {
    dispatch_data_t all = dispatch_data_empty, piece = dispatch_data_of(@"x");
    for (int i = 0; i < 5000; i++) all = dispatch_data_create_concat(all, piece);
    __block uintptr_t deepest = UINTPTR_MAX;
    dispatch_data_apply(all, ^bool(dispatch_data_t region, size_t offset, const void *bytes, size_t size) {
        deepest = MIN(deepest, (uintptr_t)__builtin_frame_address(0));
        return true;
    });
    XCTAssertEqual(dispatch_data_get_size(all), 5000);
    XCTAssertLessThan((uintptr_t)__builtin_frame_address(0) - deepest, 20000);
}

- (void)testSimpleReadsAndWrites {
    struct ends ends = new_pipe();
    dispatch_read(ends.in, 2, _queue, _notingSimply);
    dispatch_read(ends.in, SIZE_MAX, _queue, _notingSimply);
    put(ends.out, "hello");
    ASSERT_ENDS(2, "done 'he' 0, done 'llo' 0");
    XCTAssertFalse(fcntl(ends.in, F_GETFL) & O_NONBLOCK);
    dispatch_write(ends.out, dispatch_data_of(@"sent"), _queue, _notingSimply);
    ASSERT_ENDS(1, "done 'nil' 0");
    close(ends.out);
    dispatch_read(ends.in, SIZE_MAX, _queue, _notingSimply);
    dispatch_read(ends.in, SIZE_MAX, _queue, _notingSimply);
    ASSERT_ENDS(2, "done 'sent' 0, done '' 0");
    close(ends.in);

    dispatch_read(-1, 1, _queue, _notingSimply);
    ASSERT_ENDS(1, "done '' EBADF");
    ends = new_pipe();
    close(ends.in);
    dispatch_write(ends.out, dispatch_data_of(@"lost"), _queue, _notingSimply);
    ASSERT_ENDS(1, "done 'lost' EPIPE");
    close(ends.out);
}

- (void)testAStreamCarriesMoreThanAPipeHolds {
    NSMutableData *bytes = [NSMutableData dataWithLength:3000];
    for (size_t i = 0; i < bytes.length; i++) ((char *)bytes.mutableBytes)[i] = (char)random_below(256);
    dispatch_data_t sent = dispatch_data_create(bytes.bytes, bytes.length, NULL, NULL);
    for (int i = 0; i < 8; i++) sent = dispatch_data_create_concat(sent, sent);
    struct ends ends = new_pipe();
    dispatch_io_t writer = dispatch_io_create(DISPATCH_IO_STREAM, ends.out, NULL, ^(int error) {
        close(ends.out);
    });
    __block size_t left = dispatch_data_get_size(sent);
    dispatch_io_write(writer, 0, sent, _queue, ^(bool done, dispatch_data_t rest, int error) {
        XCTAssert(done ? !rest && !error : dispatch_data_get_size(rest) < left);
        left = rest ? dispatch_data_get_size(rest) : 0;
    });
    writer = nil;

    dispatch_io_t reader = dispatch_io_create(DISPATCH_IO_STREAM, ends.in, _queue, _cleanup);
    dispatch_io_set_high_water(reader, 100000);
    NSMutableData *received = [NSMutableData data];
    dispatch_io_read(reader, 0, SIZE_MAX, global_queue(), ^(bool done, dispatch_data_t data, int error) {
        XCTAssertEqual(dispatch_data_get_size(data),
                       MIN(100000, dispatch_data_get_size(sent) - received.length));
        [received appendData:(NSData *)data];
    });
    dispatch_io_close(reader, 0);
    ASSERT_ENDS(1, "cleanup 0");
    XCTAssertEqualObjects(received, sent);
    XCTAssertEqual(left, 0);
    close(ends.in);
}

- (void)testLowWaterIntervalsAndStopping {
    struct ends ends = new_pipe();
    dispatch_io_t channel = dispatch_io_create(DISPATCH_IO_STREAM, ends.in, _queue, _cleanup);
    XCTAssertEqual(dispatch_io_get_descriptor(channel), ends.in);
    dispatch_io_handler_t signal_if_any = ^(bool done, dispatch_data_t data, int error) {
        if (done || dispatch_data_get_size(data)) self->_notingSimply(data, error);
    };
    dispatch_io_set_interval(channel, NSEC_PER_MSEC, DISPATCH_IO_STRICT_INTERVAL);
    dispatch_io_read(channel, 0, 3, _queue, signal_if_any);
    dispatch_io_set_interval(channel, 0, 0);
    dispatch_io_set_low_water(channel, 1);
    dispatch_io_read(channel, 0, SIZE_MAX, _queue, signal_if_any);
    dispatch_io_read(channel, 0, SIZE_MAX, _queue, _noting);
    put(ends.out, "ab");
    ASSERT_ENDS(1, "done 'ab' 0");
    put(ends.out, "cde");
    ASSERT_ENDS(2, "done 'c' 0, done 'de' 0");
    dispatch_io_close(channel, DISPATCH_IO_STOP);
    ASSERT_ENDS(3, "done 'nil' ECANCELED, done 'nil' ECANCELED, cleanup 0");
    XCTAssertEqual(dispatch_io_get_descriptor(channel), -1);
    dispatch_io_write(channel, 0, dispatch_data_of(@"late"), _queue, _noting);
    ASSERT_ENDS(1, "done 'late' ECANCELED");
    close_both(ends);
}

- (void)testARandomChannelAndItsBarrier {
    const char *path = [self.folder stringByAppendingPathComponent:@"file"].UTF8String;
    dispatch_io_t channel =
        dispatch_io_create_with_path(DISPATCH_IO_RANDOM, path, O_RDWR | O_CREAT, 0600, _queue, _cleanup);
    int descriptor = dispatch_io_get_descriptor(channel);
    dispatch_io_write(channel, 3, dispatch_data_of(@"def"), _queue, _noting);
    dispatch_io_write(channel, 0, dispatch_data_of(@"abc"), _queue, _noting);
    dispatch_io_barrier(channel, ^{
        XCTAssertEqual(lseek(descriptor, 0, SEEK_END), 6);
        put(descriptor, "g");
    });
    dispatch_io_read(channel, 2, SIZE_MAX, _queue, _noting);
    ASSERT_ENDS(3, "done 'nil' 0, done 'nil' 0, cdefg, done '' 0");
    dispatch_io_read(channel, -1, 1, _queue, _noting);
    ASSERT_ENDS(1, "done 'nil' EINVAL");

    dispatch_io_t later = dispatch_io_create_with_io(DISPATCH_IO_RANDOM, channel, NULL, NULL);
    dispatch_io_close(channel, 0);
    dispatch_io_read(later, -2, 1, _queue, _noting);
    ASSERT_ENDS(1, "done 'f' 0");
    dispatch_io_close(later, 0);
    ASSERT_ENDS(1, "cleanup 0");
    XCTAssertEqual(fcntl(descriptor, F_GETFD), -1);
}

- (void)testChannelsThatCannotBeOpened {
    XCTAssertNil(dispatch_io_create_with_path(DISPATCH_IO_STREAM, "relative", O_RDONLY, 0, NULL, NULL));
    XCTAssertNil(dispatch_io_create(2, 0, NULL, NULL));
    dispatch_io_t missing = dispatch_io_create_with_path(0, "/no/such/file", O_RDONLY, 0, _queue, _cleanup);
    dispatch_io_read(missing, 0, 1, _queue, _noting);
    ASSERT_ENDS(2, "cleanup ENOENT, done 'nil' ENOENT");
    dispatch_io_create_with_path(DISPATCH_IO_STREAM, "/", O_RDONLY, 0, _queue, _cleanup);
    struct ends ends = new_pipe();
    dispatch_io_create(DISPATCH_IO_RANDOM, ends.in, _queue, _cleanup);
    ASSERT_ENDS(2, "cleanup EISDIR, cleanup ESPIPE");
    close_both(ends);
}

@end
