// Darwin's atomics, locks, clock and small extensions to the C library.
// flags: -D_GNU_SOURCE
// modes: -O0
#import "../../../Foundation/tests/support/assertions.h"
#import <XCTest/XCTest.h>
#include <libkern/OSAtomic.h>
#include <libkern/OSByteOrder.h>
#include <libunwind.h>
#include <mach/mach.h>
#include <malloc.h>
#include <malloc/malloc.h>
#include <objc/runtime.h>
#include <pthread.h>

enum { THREADS = 4, ROUNDS = 5000 };

static os_unfair_lock unfair_lock = OS_UNFAIR_LOCK_INIT;
static OSSpinLock spin_lock = OS_SPINLOCK_INIT;
static int32_t unfair_count, spin_count, atomic_count, main_threads;

// Yielding with a lock held makes the others sleep on it.
static void *count(void *unused) {
    OSAtomicAdd32(pthread_main_np(), &main_threads);
    for (int i = 0; i < ROUNDS; i++) {
        os_unfair_lock_lock(&unfair_lock);
        if (++unfair_count % 1000 == 0) sched_yield();
        os_unfair_lock_unlock(&unfair_lock);
        OSSpinLockLock(&spin_lock);
        if (++spin_count % 1000 == 0) sched_yield();
        OSSpinLockUnlock(&spin_lock);
        OSAtomicIncrement32Barrier(&atomic_count);
    }
    return unused;
}

// Returns how many frames there are above this one.
__attribute__((noinline)) static int count_callers(void) {
    unw_context_t context;
    unw_cursor_t cursor;
    unw_word_t address = 0;
    unw_getcontext(&context);
    unw_init_local(&cursor, &context);
    CHECK(unw_step(&cursor) == 1 && unw_get_reg(&cursor, UNW_REG_IP, &address) == UNW_ESUCCESS);
    CHECK_EQUAL(address, (unw_word_t)__builtin_return_address(0));
    CHECK_EQUAL(unw_get_reg(&cursor, 0, &address), UNW_EBADREG);
    int count = 1;
    while (unw_step(&cursor) > 0) count++;
    return count;
}

__attribute__((noinline, disable_tail_calls)) static int count_callers_below(int levels) {
    return levels ? count_callers_below(levels - 1) : count_callers();
}

@interface DarwinTests : XCTestCase
@end

@implementation DarwinTests

- (void)testWalkingTheStack {
    XCTAssertEqual(count_callers_below(3), count_callers() + 4);
}

- (void)testLocksExclude {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, count, NULL);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    XCTAssertEqual(unfair_count, THREADS * ROUNDS);
    XCTAssertEqual(spin_count, THREADS * ROUNDS);
    XCTAssertEqual(atomic_count, THREADS * ROUNDS);
    XCTAssert(main_threads == 0 && pthread_main_np());

    os_unfair_lock_assert_not_owner(&unfair_lock);
    XCTAssert(os_unfair_lock_trylock(&unfair_lock) && OSSpinLockTry(&spin_lock));
    os_unfair_lock_assert_owner(&unfair_lock);
    XCTAssert(!os_unfair_lock_trylock(&unfair_lock) && !OSSpinLockTry(&spin_lock));
}

- (void)testAtomicsReturnTheRightValue {
    int64_t wide = 5;
    uint32_t flags = 6;
    void *pointer = NULL;
    uint8_t bits[2] = {0};
    XCTAssertEqual(OSAtomicDecrement64(&wide), 4);
    XCTAssertEqual(OSAtomicOr32Orig(1, &flags), 6);
    XCTAssertEqual(OSAtomicAnd32Barrier(5, &flags), 5);
    XCTAssertEqual(OSAtomicXor32(3, &flags), 6);
    XCTAssert(OSAtomicCompareAndSwapPtrBarrier(NULL, bits, &pointer) && pointer == bits);
    XCTAssert(!OSAtomicCompareAndSwap64(5, 0, &wide) && wide == 4);
    XCTAssert(!OSAtomicTestAndSet(9, bits) && bits[1] == 0x40);
    XCTAssert(OSAtomicTestAndClear(9, bits) && bits[1] == 0);
}

- (void)testThreadFacts {
    uint64_t identifier;
    XCTAssertEqual(pthread_threadid_np(NULL, &identifier), 0);
    XCTAssertEqual(identifier, (uint64_t)gettid());
    XCTAssertEqual(pthread_mach_thread_np(pthread_self()), identifier);
    char *top = pthread_get_stackaddr_np(pthread_self()), *frame = __builtin_frame_address(0);
    XCTAssert(frame < top && frame > top - pthread_get_stacksize_np(pthread_self()));
}

- (void)testClock {
    mach_timebase_info_data_t timebase;
    XCTAssertEqual(mach_timebase_info(&timebase), KERN_SUCCESS);
    uint64_t deadline = mach_absolute_time() + 1000000ULL * timebase.denom / timebase.numer;
    mach_wait_until(deadline);
    XCTAssertGreaterThanOrEqual(mach_absolute_time(), deadline);
    XCTAssertGreaterThanOrEqual(mach_continuous_time(), deadline);
    uint64_t approximate = mach_approximate_time();
    XCTAssert(approximate > 0 && approximate <= mach_absolute_time());
}

static Class class_of_size(size_t size) {
    static int count;
    Class cls =
        objc_allocateClassPair(NSObject.class, [NSString stringWithFormat:@"Sized%d", count++].UTF8String, 0);
    if (size > 8) class_addIvar(cls, "bytes", size - 8, 0, "?");
    objc_registerClassPair(cls);
    return cls;
}

// Clears all that malloc_size allows, so that a memory checker reports an answer that is too large.
static size_t size_of_instance(id object) {
    char *block = (__bridge void *)object;
    size_t size = malloc_size(block);
    memset(block + 8, 0, size - 8);
    return size <= malloc_usable_size(block) ? size : 0;
}

- (void)testMallocSizeOfInstances {
    for (size_t size = 8; size < 100; size += 4) {
        Class cls = class_of_size(size);
        XCTAssertEqual(size_of_instance(class_createInstance(cls, 0)), (size + 15) / 16 * 16);
        XCTAssertEqual(size_of_instance([cls new]), (size + 15) / 16 * 16);
        XCTAssertGreaterThanOrEqual(size_of_instance(class_createInstance(cls, 17)), size + 17);
    }
    id shrunk = [class_of_size(48) new];
    object_setClass(shrunk, class_of_size(8));
    XCTAssertGreaterThanOrEqual(size_of_instance(shrunk), 48U);
}

- (void)testMallocSize {
    for (size_t size = 1; size < 200; size++) {
        char *block = malloc(size);
        size_t usable = malloc_size(block), good = malloc_good_size(size);
        XCTAssert(usable >= size && usable <= malloc_usable_size(block));
        XCTAssert(good >= size && good <= usable && good <= (size + 15) / 16 * 16);
        memset(block, 1, usable);
        free(block);
    }
    const void *others[] = {NULL, (__bridge void *)@"literal", (__bridge void *)@1,
                            __builtin_frame_address(0)};
    for (int i = 0; i < 4; i++) XCTAssertEqual(malloc_size(others[i]), 0U);
}

- (void)testBoundedCopies {
    char text[6];
    XCTAssertEqual(strlcpy(text, "abc", sizeof text), 3U);
    XCTAssertEqual(strlcpy(text, "other", 0), 5U);
    XCTAssertEqual(strlcat(text, "defg", 2), 6U);
    ASSERT_STRING(text, "abc");
    XCTAssertEqual(strlcat(text, "defg", sizeof text), 7U);
    ASSERT_STRING(text, "abcde");
}

- (void)testSortingAndSearchingWithBlocks {
    int direction = -1, *numbers = reallocf(NULL, 3 * sizeof(int));
    int (^compare)(const void *, const void *) = ^(const void *first, const void *second) {
        return direction * (*(const int *)first - *(const int *)second);
    };
    qsort_b(memcpy(numbers, (int[]){2, 7, 4}, 3 * sizeof(int)), 3, sizeof(int), compare);
    XCTAssert(numbers[0] == 7 && numbers[1] == 4 && numbers[2] == 2);
    XCTAssertEqual(bsearch_b(&(int){2}, numbers, 3, sizeof(int), compare), numbers + 2);
    XCTAssertEqual(bsearch_b(&(int){3}, numbers, 3, sizeof(int), compare), NULL);
    free(numbers);
}

- (void)testFourCharacterCodes {
    ASSERT_TEXT(NSFileTypeForHFSTypeCode(0xa96e616d), "'©nam'");
    XCTAssertEqual(NSHFSTypeCodeFromFileType(@"'©nam'"), 0xa96e616dU);
    XCTAssertEqual(NSHFSTypeCodeFromFileType(NSFileTypeForHFSTypeCode(1)), 1U);
    for (NSString *other in @[ @"TEXT", @"'TEXT", @"'TEXTS", @"'文本文本'", @"" ])
        XCTAssertEqual(NSHFSTypeCodeFromFileType(other), 0U);
}

- (void)testByteOrder {
    XCTAssertEqual(OSSwapHostToBigInt16(0x0102), 0x0201);
    XCTAssertEqual(CFSwapInt32BigToHost(0x01020304), 0x04030201U);
    XCTAssertEqual(NSSwapHostLongLongToBig(1), 1ULL << 56);
    XCTAssertEqual(NSSwapLittleIntToHost(1), 1U);
}

@end
