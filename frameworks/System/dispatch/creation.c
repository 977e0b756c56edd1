// Creating queues, and the global queues. Attributes and global queues are never freed.
#include "System/dispatch/admission.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/overcommit.h"

FND_DECLARE_CLASS(OS_dispatch_queue_attr);
FND_DECLARE_CLASS(OS_dispatch_queue_concurrent);
FND_DECLARE_CLASS(OS_dispatch_queue_global);
FND_DECLARE_CLASS(OS_dispatch_queue_serial);

struct settings {
    bool is_concurrent, is_inactive;
    struct isa_qos qos;
};

struct dispatch_queue_attr_s {
    struct isa_dispatch_object object;
    struct settings settings;
    struct dispatch_queue_attr_s *next;
};

#define ATTRIBUTES_OBJECT                                                                                    \
    { FND_CLASS(OS_dispatch_queue_attr), .is_permanent = true }

struct dispatch_queue_attr_s _dispatch_queue_attr_concurrent = {ATTRIBUTES_OBJECT,
                                                                .settings = {.is_concurrent = true}};

// There is one object for each combination of settings that has been asked for.
static struct isa_lock attributes_lock;
static dispatch_queue_attr_t
    all_attributes ISA_GUARDED_BY(attributes_lock) = &_dispatch_queue_attr_concurrent;

static struct settings settings_of(dispatch_queue_attr_t attributes) {
    return attributes ? attributes->settings : (struct settings){0};
}

static bool are_equal(struct settings first, struct settings second) {
    return first.is_concurrent == second.is_concurrent && first.is_inactive == second.is_inactive &&
           first.qos.level == second.qos.level && first.qos.relative_priority == second.qos.relative_priority;
}

static dispatch_queue_attr_t attributes_with(struct settings settings) {
    ISA_HOLD(&attributes_lock);
    for (dispatch_queue_attr_t known = all_attributes; known; known = known->next)
        if (are_equal(known->settings, settings)) return known;
    dispatch_queue_attr_t created = isa_dispatch_allocate(sizeof *created);
    *created = (struct dispatch_queue_attr_s){ATTRIBUTES_OBJECT, settings, all_attributes};
    return all_attributes = created;
}

dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t base) {
    struct settings settings = settings_of(base);
    settings.is_inactive = true;
    return attributes_with(settings);
}

// A class or a priority that is not valid leaves the attributes as they are.
dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t base,
                                                              dispatch_qos_class_t qos,
                                                              int relative_priority) {
    struct settings settings = settings_of(base);
    isa_qos_set(&settings.qos, qos, relative_priority);
    return attributes_with(settings);
}

dispatch_queue_attr_t
dispatch_queue_attr_make_with_autorelease_frequency(dispatch_queue_attr_t base,
                                                    dispatch_autorelease_frequency_t frequency) {
    return attributes_with(settings_of(base));
}

dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t attributes,
                                                   dispatch_queue_t target) {
    struct settings settings = settings_of(attributes);
    bool is_concurrent = settings.is_concurrent;
    Class cls = is_concurrent ? FND_CLASS(OS_dispatch_queue_concurrent) : FND_CLASS(OS_dispatch_queue_serial);
    dispatch_queue_t queue = isa_dispatch_object_create(cls, sizeof *queue, target);
    isa_queue_initialize(queue, is_concurrent ? ISA_QUEUE_CONCURRENT : ISA_QUEUE_SERIAL, label,
                         settings.is_inactive);
    queue->qos = settings.qos;
    return queue;
}

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attributes) {
    return dispatch_queue_create_with_target(label, attributes, NULL);
}

#define GLOBAL_QUEUE(name, class_name, ...)                                                                  \
    {                                                                                                        \
        {FND_CLASS(OS_dispatch_queue_global), .is_queue = true, .is_permanent = true}, ISA_QUEUE_GLOBAL,     \
            .qos.level = QOS_CLASS_##class_name, .label = "com.apple.root." name, __VA_ARGS__                \
    }

static struct dispatch_queue_s interactive = GLOBAL_QUEUE("user-interactive-qos", USER_INTERACTIVE),
                               initiated = GLOBAL_QUEUE("user-initiated-qos", USER_INITIATED),
                               standard = GLOBAL_QUEUE("default-qos", DEFAULT),
                               utility = GLOBAL_QUEUE("utility-qos", UTILITY),
                               background = GLOBAL_QUEUE("background-qos", BACKGROUND),
                               overcommit =
                                   GLOBAL_QUEUE("default-qos.overcommit", DEFAULT, .overcommits = true);

dispatch_queue_t isa_default_queue(void) { return &standard; }

dispatch_queue_t isa_overcommit_queue(void) { return &overcommit; }

dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier, uintptr_t flags) {
    // A Mac accepts this flag, which asks for a thread even if the processors are busy. It is ignored,
    // because the overcommit queue here has no limit on threads.
    enum { OVERCOMMIT = 2 };
    if (flags & ~(uintptr_t)OVERCOMMIT) return NULL;
    switch (identifier) {
    case QOS_CLASS_USER_INTERACTIVE: return &interactive;
    case DISPATCH_QUEUE_PRIORITY_HIGH:
    case QOS_CLASS_USER_INITIATED: return &initiated;
    case DISPATCH_QUEUE_PRIORITY_DEFAULT:
    case QOS_CLASS_DEFAULT: return &standard;
    case DISPATCH_QUEUE_PRIORITY_LOW:
    case QOS_CLASS_UTILITY: return &utility;
    case DISPATCH_QUEUE_PRIORITY_BACKGROUND:
    case QOS_CLASS_BACKGROUND: return &background;
    default: return NULL;
    }
}
