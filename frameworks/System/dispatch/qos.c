#include "System/dispatch/qos.h"
#include "System/dispatch/admission.h"
#include "System/dispatch/current.h"
#include <errno.h>
#include <pthread/qos.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <unistd.h>

// The class that a thread has given itself. It is freed when the thread ends.
struct choice {
    LIST_ENTRY(choice) link;
    pthread_t thread;
    struct isa_qos qos;  // Only its own thread changes it, under choices_lock.
};

static struct isa_lock choices_lock;
static LIST_HEAD(, choice) choices ISA_GUARDED_BY(choices_lock);
static _Thread_local struct choice *own_choice;
static _Thread_local bool is_worker;

bool isa_qos_set(struct isa_qos *qos, qos_class_t level, int relative_priority) {
    if (relative_priority > 0 || relative_priority < QOS_MIN_RELATIVE_PRIORITY) return false;
    switch (level) {
    case QOS_CLASS_USER_INTERACTIVE:
    case QOS_CLASS_USER_INITIATED:
    case QOS_CLASS_DEFAULT:
    case QOS_CLASS_UTILITY:
    case QOS_CLASS_BACKGROUND: *qos = (struct isa_qos){level, (int8_t)relative_priority}; return true;
    default: return false;
    }
}

void isa_qos_follow_queues(void) { is_worker = true; }

static qos_class_t report(struct isa_qos qos, int *relative_priority) {
    if (relative_priority) *relative_priority = (int)qos.relative_priority;
    return qos.level;
}

qos_class_t qos_class_main(void) { return QOS_CLASS_USER_INTERACTIVE; }

dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue, int *relative_priority) {
    return report(queue->kind == ISA_QUEUE_MAIN ? (struct isa_qos){qos_class_main(), 0} : queue->qos,
                  relative_priority);
}

// The inner frames are those of dispatch_sync, which keeps the caller's class. The item holds a place in each
// queue of its chain, so no target can change.
static struct isa_qos qos_of_outermost(const struct isa_frame *frame) {
    while (frame->outer) frame = frame->outer;
    dispatch_queue_t queue = frame->item->queue;
    while (!queue->qos.level && queue->object.target) queue = queue->object.target;
    return queue->qos;
}

static struct isa_qos own_qos(void) {
    if (is_worker && isa_frames_current()) return qos_of_outermost(isa_frames_current());
    if (own_choice) return own_choice->qos;
    return (struct isa_qos){isa_is_main_thread() ? qos_class_main() : QOS_CLASS_DEFAULT, 0};
}

static struct isa_qos qos_of_other(pthread_t thread) {
    ISA_HOLD(&choices_lock);
    struct choice *choice;
    LIST_FOREACH(choice, &choices, link) {
        if (pthread_equal(choice->thread, thread)) return choice->qos;
    }
    bool is_main = pthread_mach_thread_np(thread) == (mach_port_t)getpid();
    return (struct isa_qos){is_main ? qos_class_main() : QOS_CLASS_DEFAULT, 0};
}

qos_class_t qos_class_self(void) { return own_qos().level; }

int pthread_get_qos_class_np(pthread_t thread, qos_class_t *qos, int *relative_priority) {
    qos_class_t level =
        report(pthread_equal(thread, pthread_self()) ? own_qos() : qos_of_other(thread), relative_priority);
    if (qos) *qos = level;
    return 0;
}

static void forget(void *choice) {
    ISA_HOLD(&choices_lock);
    LIST_REMOVE((struct choice *)choice, link);
    free(choice);
    own_choice = NULL;
}

static bool add_own_choice(void) ISA_REQUIRES(choices_lock) {
    static pthread_key_t key;
    static bool has_key;
    if (!has_key) has_key = !pthread_key_create(&key, forget);
    struct choice *choice = calloc(1, sizeof *choice);
    if (!has_key || !choice || pthread_setspecific(key, choice)) {
        free(choice);
        return false;
    }
    choice->thread = pthread_self();
    LIST_INSERT_HEAD(&choices, choice, link);
    own_choice = choice;
    return true;
}

// A worker's class is not its own to change.
int pthread_set_qos_class_self_np(qos_class_t level, int relative_priority) {
    struct isa_qos qos;
    if (!isa_qos_set(&qos, level, relative_priority)) return EINVAL;
    if (is_worker) return EPERM;
    ISA_HOLD(&choices_lock);
    if (!own_choice && !add_own_choice()) return ENOMEM;
    own_choice->qos = qos;
    return 0;
}
