// What a Mac's C headers give with no feature macro, even under -std=c99.
// flags: -std=c99
// modes: -O0
#include <stdlib.h>
static uint64_t from_stdlib = UINT64_MAX;
static int swaps_bytes(void) { return htons(1) == 0x100 && ntohl(htonl(2)) == 2 && ntohs(0x100) == 1; }

#include "skip.h"
#include "test.h"
#include <crt_externs.h>
#include <ctype.h>
#include <dispatch/dispatch.h>
#include <fcntl.h>
#include <iconv.h>
#include <libkern/OSAtomicQueue.h>
#include <libkern/OSByteOrder.h>
#include <mach-o/dyld.h>
#include <mach/mach_time.h>
#include <math.h>
#include <netinet6/in6.h>
#include <pthread.h>
#include <sys/mount.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/sysctl.h>
#include <sys/syslimits.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <vis.h>
#include <xlocale.h>

#define CHECK_FAILS(call, error) CHECK((errno = 0, (call) == -1 && errno == (error)))

static int compare_with_sign(void *sign, const void *first, const void *second) {
    return *(int *)sign * (*(const char *)first - *(const char *)second);
}

static void check_strings(void) {
    CHECK(from_stdlib == SIZE_T_MAX && LONG_LONG_MIN == INT64_MIN && OFF_MAX == INT64_MAX && M_PI > 3);
    void (*const fillers[])(void *, const void *, size_t) = {memset_pattern4, memset_pattern8,
                                                             memset_pattern16};
    for (size_t kind = 0; kind < 3; kind++) {
        for (size_t size = 0; size < 70; size++) {
            char bytes[70] = "";
            fillers[kind](bytes, "abcdefghijklmnop", size);
            for (size_t i = 0; i < sizeof bytes; i++)
                CHECK_EQUAL(bytes[i], i < size ? 'a' + i % (4 << kind) : 0);
        }
    }
    char text[] = "Needle";
    CHECK(strnstr(text, "dl", 5) == text + 3 && !strnstr(text, "dl", 4) && !strnstr(text, "x", 99));
    CHECK(strcasestr(text, "NEE") == text && memmem(text, 6, "le", 2) == text + 4);
    CHECK(timingsafe_bcmp("ab", "ab", 2) == 0 && timingsafe_bcmp("ab", "bb", 2) == 1);
    qsort_r(text, 6, 1, &(int){-1}, compare_with_sign);
    CHECK_STRING(text, "leeedN");
    CHECK(memset_s(text, 2, '.', 3) == EOVERFLOW && memset_s(text, 6, '!', 1) == 0);
    CHECK_STRING(text, "!.eedN");
    arc4random_stir();
    arc4random_addrandom((unsigned char *)text, 1);
    CHECK(fls(0) == 0 && fls(-1) == 32 && flsl(5) == 3 && flsll(-1) == 64);
    CHECK(isnumber('7') && !isnumber('a') && ishexnumber('a') && digittoint('F') == 15 && !digittoint('g'));
    OSWriteBigInt32(text, 1, 0x61626364);
    CHECK(OSReadLittleInt16(text, 1) == 0x6261 && OSReadBigInt32(text, 1) == 0x61626364);
}

static void check_null_locale(void) {
    CHECK(strtod_l("1.5", NULL, NULL) == 1.5 && strtof_l("2.5", NULL, LC_C_LOCALE) == 2.5F);
    CHECK(strtol_l("-7", NULL, 10, NULL) == -7 && strtoll_l("-f", NULL, 16, NULL) == -15);
    CHECK(strtoul_l("7", NULL, 10, NULL) == 7 && strtoull_l("f", NULL, 16, NULL) == 15);
    struct tm time = {0};
    char text[16];
    CHECK(strptime_l("March", "%B", &time, NULL) && strftime_l(text, sizeof text, "%b", &time, NULL) == 3);
    CHECK_STRING(text, "Mar");
    CHECK(strptime_l("1970-01-02T00:00:00-0430", "%FT%T%z", &time, NULL));
    CHECK_EQUAL(mktime(&time), 86400 + 16200);
    CHECK(strptime("1970-01-02T00:00:00+0100", "%FT%T%z", &time) && !strptime("x", "%F", &(struct tm){0}));
    CHECK_EQUAL(mktime(&time), 86400 - 3600);
    double number = 0;
    CHECK(snprintf_l(text, sizeof text, NULL, "%.2f", 0.25) == 4 &&
          sscanf_l(text, NULL, "%lf", &number) == 1);
    CHECK(number == 0.25);
}

static void check_attributes(int file) {
    char value[8] = "", names[16];
    CHECK_EQUAL(getxattr("file", "user.colour", value, sizeof value), 3);  // This is Linux's form.
    CHECK_EQUAL(getxattr("link", "colour", NULL, 99, 0, 0), 3);
    CHECK(fgetxattr(file, "colour", value, sizeof value, 0, 0) == 3 && !strcmp(value, "red"));
    CHECK_FAILS(getxattr("link", "colour", value, sizeof value, 0, XATTR_NOFOLLOW), ENOATTR);
    CHECK_FAILS(getxattr("file", "colour", value, 2, 0, 0), ERANGE);
    CHECK_FAILS(getxattr("file", "colour", value, sizeof value, 1, 0), EINVAL);
    CHECK_FAILS(fgetxattr(file, "colour", value, sizeof value, 0, XATTR_NOFOLLOW), EINVAL);
    CHECK_FAILS(setxattr("file", "colour", "", 0, 0, XATTR_CREATE), EEXIST);
    CHECK_FAILS(setxattr("file", "size", "", 0, 0, XATTR_REPLACE | XATTR_NOFOLLOW), ENOATTR);
    CHECK_FAILS(setxattr("file", "size", "", 0, 0, XATTR_CREATE | XATTR_REPLACE), EINVAL);
    char long_name[XATTR_MAXNAMELEN + 2] = "";
    CHECK_FAILS(setxattr("file", memset(long_name, 'n', sizeof long_name - 1), "", 0, 0, 0), ENAMETOOLONG);

    CHECK(listxattr("file", NULL, 0, 0) == 7 && listxattr("link", names, sizeof names, XATTR_NOFOLLOW) == 0);
    CHECK_FAILS(listxattr("file", names, 6, 0), ERANGE);
    CHECK_EQUAL(fsetxattr(file, "user.x", "", 0, 0, 0), 0);
    CHECK_EQUAL(flistxattr(file, names, sizeof names, 0), 14);
    CHECK(memmem(names, 14, "colour", 7) && memmem(names, 14, "user.x", 7));
    CHECK(removexattr("link", "colour", 0) == 0 && fremovexattr(file, "user.x", 0) == 0);
    CHECK_FAILS(removexattr("file", "colour", XATTR_NOFOLLOW), ENOATTR);
}

static void check_files(void) {
    char folder[] = "names-XXXXXX";
    CHECK(mkdtemp(folder) && !chdir(folder));
    int file = open("file", O_CREAT | O_EVTONLY, 0600);
    CHECK(!symlink("file", "link") && !futimens(file, (struct timespec[]){{10, 0}, {20, 0}}));
    struct stat status;
    CHECK(!fstat(file, &status) && status.st_atimespec.tv_sec == 10 && status.st_mtimespec.tv_sec == 20);
    CHECK(_Generic(status.st_ctimespec.tv_sec, __darwin_time_t : true, default : false));
    struct statfs volume;
    CHECK(!statfs(".", &volume) && volume.f_bsize > 0 && !(volume.f_flags & MNT_RDONLY));
    CHECK(!statfs("/proc/self", &volume) && statfs("/no/such/file", &volume) == -1);
    CHECK_STRING(volume.f_fstypename, "proc");
    int root = open("/", O_RDONLY);
    CHECK(!fstatfs(root, &volume) && !close(root) && fstatfs(-1, &volume) == -1);
    CHECK_STRING(volume.f_mntonname, "/");
    struct statfs *mounts;
    int mount = getmntinfo(&mounts, MNT_NOWAIT);
    while (--mount >= 0 && strcmp(mounts[mount].f_mntonname, "/proc") != 0) continue;
    CHECK(mount >= 0 && mounts[mount].f_iosize > 0);
    if (setxattr("file", "colour", "red", 3, 0, 0) && errno == ENOTSUP)
        skip_part("the file system has no extended attributes");
    else
        check_attributes(file);
    CHECK(!close(file) && !unlink("file") && !unlink("link") && !chdir("..") && !rmdir(folder));
}

static void check_program(int count, char **arguments) {
    const char *name = strrchr(arguments[0], '/') + 1;
    CHECK_STRING(getprogname(), name);
    setprogname("/a/new name");
    CHECK_STRING(*_NSGetProgname(), "new name");
    CHECK(*_NSGetArgc() == count && !(*_NSGetArgv())[count] && **_NSGetEnviron());
    CHECK_STRING(**_NSGetArgv(), arguments[0]);

    char path[MAXPATHLEN];
    uint32_t size = 1;
    CHECK(_NSGetExecutablePath(path, &size) == -1 && _NSGetExecutablePath(path, &size) == 0);
    CHECK(size == strlen(path) + 1 && *path == '/' && !strcmp(strrchr(path, '/') + 1, name));
    CHECK_STRING(_dyld_get_image_name(0), path);
    uint32_t image = 0;
    while (!strstr(_dyld_get_image_name(image), "/libisa-system")) image++;
    CHECK(image < _dyld_image_count() && !_dyld_get_image_name(_dyld_image_count()));
    CHECK(!memcmp((const char *)_dyld_get_image_vmaddr_slide(image), "\177ELF", 4));
}

static long number_named(const char *name) {
    long number = 0;
    CHECK_EQUAL(sysctlbyname(name, &number, &(size_t){sizeof number}, NULL, 0), 0);
    return number;
}

static void check_sysctl(void) {
    CHECK_EQUAL(number_named("hw.ncpu"), sysconf(_SC_NPROCESSORS_CONF));
    CHECK_EQUAL(number_named("hw.memsize"), sysconf(_SC_PHYS_PAGES) * getpagesize());
    CHECK(number_named("hw.physicalcpu") > 0 &&
          number_named("hw.physicalcpu") <= number_named("hw.activecpu"));
    CHECK(number_named("hw.byteorder") == 1234 && number_named("hw.physmem") > 0);
    CHECK(number_named("kern.argmax") >= 4096 && number_named("kern.maxfilesperproc") > 0);
    int page_size;
    size_t size = sizeof page_size;
    CHECK(!sysctl((int[]){CTL_HW, HW_PAGESIZE}, 2, &page_size, &size, NULL, 0) && page_size == getpagesize());

    char text[256];
    const char *texts[] = {"hw.machine",   "hw.model",       "machdep.cpu.brand_string", "kern.hostname",
                           "kern.version", "kern.osrelease", "kern.osproductversion",    "kern.ostype"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        CHECK(!sysctlbyname(texts[i], NULL, &size, NULL, 0) && !sysctlbyname(texts[i], text, &size, NULL, 0));
        CHECK(size == strlen(text) + 1 && size > 1 && !strchr(text, '\n'));
    }
    CHECK_STRING(text, "Linux");
    CHECK_FAILS(sysctlbyname("kern.ostype", text, &(size_t){5}, NULL, 0), ENOMEM);
    CHECK_FAILS(sysctlbyname("kern.ostype", NULL, NULL, text, 1), EPERM);
    CHECK_FAILS(sysctlbyname("hw.unknown", text, &size, NULL, 0), ENOENT);
    CHECK_FAILS(sysctl((int[]){CTL_HW, 99}, 2, text, &size, NULL, 0), ENOENT);

    struct timeval boot;
    struct kinfo_proc process;
    int name[4] = {[3] = getpid()};
    CHECK(!sysctlbyname("kern.boottime", &boot, &(size_t){sizeof boot}, NULL, 0));
    CHECK(!sysctlnametomib("kern.proc.pid", name, &(size_t){4}));
    CHECK(!sysctl(name, 4, &process, (size = sizeof process, &size), NULL, 0) && size == sizeof process);
    CHECK(process.kp_proc.p_pid == getpid() && process.kp_eproc.e_ppid == getppid());
    CHECK(process.kp_eproc.e_ucred.cr_uid == geteuid() && !(process.kp_proc.p_flag & P_TRACED));
    CHECK(boot.tv_sec <= process.kp_proc.p_starttime.tv_sec &&
          process.kp_proc.p_starttime.tv_sec <= time(NULL));
    name[3] = INT_MAX;
    CHECK(!sysctl(name, 4, &process, &size, NULL, 0) && size == 0);
}

// The child asks its parent to trace it, and waits until the parent closes the pipe.
static void check_tracing(void) {
    int ready[2], done[2];
    CHECK(!pipe(ready) && !pipe(done));
    bool is_traced;
    pid_t child = fork();
    if (!child) {
        is_traced = !ptrace(PTRACE_TRACEME, 0, NULL, NULL);
        if (!close(done[1]) && write(ready[1], &is_traced, 1) == 1) (void)!read(done[0], &is_traced, 1);
        kill(getpid(), SIGKILL);
    }
    CHECK_EQUAL(read(ready[0], &is_traced, 1), 1);
    struct kinfo_proc process;
    CHECK(!sysctl((int[]){CTL_KERN, KERN_PROC, KERN_PROC_PID, child}, 4, &process, &(size_t){sizeof process},
                  NULL, 0));
    CHECK(!close(done[1]) && waitpid(child, NULL, 0) == child);
    if (is_traced)
        CHECK(process.kp_proc.p_flag & P_TRACED);
    else
        skip_part("ptrace is not allowed");
}

static const char *encoded(const char *text, int flags) {
    static char result[64];
    int length = strvis(result, text, flags);
    CHECK_EQUAL(length, strlen(result));
    return result;
}

static void check_vis(void) {
    CHECK_STRING(encoded("a b\n\1\177\341\201\240\\", 0), "a b\n\\^A\\^?\\M-a\\M^A\\240\\134");
    CHECK_STRING(encoded("a b\n\r\\", VIS_WHITE | VIS_CSTYLE), "a\\sb\\n\\r\\\\");
    CHECK_STRING(encoded(" \1*\r", VIS_SP | VIS_OCTAL | VIS_GLOB | VIS_SAFE), "\\040\\001\\052\r");
    CHECK_STRING(encoded("\1\\", VIS_NOSLASH), "^A\\");
    CHECK_STRING(encoded("a b/$", VIS_HTTPSTYLE), "a%20b%2f$");
    char text[65], decoded[17];
    CHECK(vis(text, 0, VIS_CSTYLE, '7') == text + 4 && vis(text, 0, VIS_CSTYLE, '8') == text + 2);
    CHECK(strunvis(text, "\\x41\\$\\E\\\n") == 2 && !strcmp(text, "A\033"));
    CHECK(strvisx(text, "", 1, 0) == 4 && !strcmp(text, "\\000"));
    CHECK_FAILS(strnvis(text, 3, "\1", 0), ENOSPC);
    CHECK_FAILS(strnunvis(text, 2, "ab"), ENOSPC);
    const char *bad[] = {"\\", "\\M", "\\M-", "\\^", "\\x", "\\400", "%4", "\\ "};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        CHECK_FAILS(strunvisx(text, bad[i], VIS_HTTPSTYLE), EINVAL);
    for (int round = 0; round < 4000; round++) {
        char bytes[16];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (char)(lrand48() % 4 ? lrand48() : 0);
        int flags = (int)lrand48() & ~VIS_NOSLASH;
        strvisx(text, bytes, sizeof bytes, flags);
        CHECK(strunvisx(decoded, text, flags) == sizeof bytes && !memcmp(decoded, bytes, sizeof bytes));
    }
}

static void check_threads(void) {
    static pthread_mutex_t recursive = PTHREAD_RECURSIVE_MUTEX_INITIALIZER;
    static pthread_mutex_t checked = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER;
    CHECK(!pthread_mutex_lock(&recursive) && !pthread_mutex_trylock(&recursive));
    CHECK(!pthread_mutex_unlock(&recursive) && !pthread_mutex_unlock(&recursive));
    static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
    uint64_t start = mach_absolute_time();
    pthread_mutex_lock(&checked);
    CHECK_EQUAL(pthread_cond_timedwait_relative_np(&condition, &checked, &(struct timespec){0, 1000000}),
                ETIMEDOUT);
    CHECK(!pthread_mutex_unlock(&checked) && clock_gettime_nsec_np(CLOCK_UPTIME_RAW) >= start + 1000000);

    char name[64];
    CHECK(!pthread_setname_np("fourteen bytes\303\251") &&
          !pthread_getname_np(pthread_self(), name, sizeof name));
    CHECK_STRING(name, "fourteen bytes");
    CHECK_EQUAL(pthread_setname_np(pthread_self(), "Linux's form"), 0);

    OSQueueHead stack = OS_ATOMIC_QUEUE_INIT;
    void *first[2], *second[2];
    OSAtomicEnqueue(&stack, first, sizeof(void *));
    OSAtomicEnqueue(&stack, second, sizeof(void *));
    CHECK(OSAtomicDequeue(&stack, sizeof(void *)) == second &&
          OSAtomicDequeue(&stack, sizeof(void *)) == first);
    CHECK(!OSAtomicDequeue(&stack, sizeof(void *)));
}

static qos_class_t class_on(dispatch_queue_t queue) {
    __block qos_class_t qos;
    dispatch_group_t group = dispatch_group_create();
    dispatch_group_async(group, queue, ^{
        CHECK_EQUAL(pthread_set_qos_class_self_np(QOS_CLASS_DEFAULT, 0), EPERM);
        dispatch_sync(dispatch_get_global_queue(QOS_CLASS_USER_INITIATED, 0), ^{
            qos = qos_class_self();
        });
    });
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    dispatch_release(group);
    dispatch_release(queue);
    return qos;
}

static void *choose_a_class(void *main_thread) {
    qos_class_t qos;
    int priority;
    CHECK(qos_class_self() == QOS_CLASS_DEFAULT && !pthread_set_qos_class_self_np(QOS_CLASS_BACKGROUND, 0));
    CHECK(!pthread_get_qos_class_np(*(pthread_t *)main_thread, &qos, &priority));
    CHECK(qos == QOS_CLASS_UTILITY && priority == -3 && qos_class_self() == QOS_CLASS_BACKGROUND);
    return NULL;
}

static void check_quality_of_service(void) {
    CHECK(qos_class_self() == qos_class_main() && qos_class_main() == QOS_CLASS_USER_INTERACTIVE);
    CHECK(pthread_set_qos_class_self_np(1, 0) == EINVAL &&
          !pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, -3));
    pthread_t main_thread = pthread_self(), other;
    CHECK(!pthread_create(&other, NULL, choose_a_class, &main_thread) && !pthread_join(other, NULL));

    dispatch_queue_attr_t attributes = dispatch_queue_attr_make_with_qos_class(NULL, QOS_CLASS_UTILITY, -2);
    CHECK(attributes == dispatch_queue_attr_make_with_qos_class(attributes, QOS_CLASS_DEFAULT, 1));
    dispatch_queue_t queue = dispatch_queue_create(NULL, attributes);
    int priority;
    CHECK(dispatch_queue_get_qos_class(queue, &priority) == QOS_CLASS_UTILITY && priority == -2);
    CHECK_EQUAL(class_on(dispatch_queue_create_with_target(NULL, NULL, queue)), QOS_CLASS_UTILITY);
    CHECK_EQUAL(class_on(queue), QOS_CLASS_UTILITY);
    CHECK_EQUAL(class_on(dispatch_queue_create(NULL, NULL)), QOS_CLASS_DEFAULT);
    CHECK_EQUAL(class_on(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_BACKGROUND, 0)),
                QOS_CLASS_BACKGROUND);
}

static void check_iconv(void) {
    iconv_t converter = iconv_open("UTF-8", "UTF-8");
    char text[] = "a\xFF\xC3z", result[8] = "", *input = text, *output = result;
    size_t input_size = 4, output_size = 7;
    CHECK(iconv(converter, &input, &input_size, &output, &output_size) == (size_t)-1 && errno == EILSEQ);
    int discards = 1;
    CHECK(!iconvctl(converter, ICONV_SET_DISCARD_ILSEQ, &discards));
    CHECK(iconv(converter, &input, &input_size, &output, &output_size) == 0 && input_size == 0);
    CHECK_STRING(result, "az");
    CHECK(iconvctl(converter, 99, &discards) == -1 && errno == EINVAL && !iconv_close(converter));
    converter = iconv_open("UTF-8", "UTF-8");
    CHECK(!iconvctl(converter, ICONV_GET_DISCARD_ILSEQ, &discards) && !discards && !iconv_close(converter));
}

int main(int count, char **arguments) {
    CHECK(swaps_bytes());
    check_strings();
    check_null_locale();
    check_files();
    check_program(count, arguments);
    check_sysctl();
    check_tracing();
    check_vis();
    check_iconv();
    check_threads();
    check_quality_of_service();
    atexit_b(^{
        printf("%d at exit\n", count);  // expect: 1 at exit
    });
}
