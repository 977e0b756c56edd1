// The quality of service of queues and threads. It is recorded and reported, and does not affect scheduling.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <sys/qos.h>

struct isa_qos {
    uint8_t level;  // A qos_class_t.
    int8_t relative_priority;
};

// Returns false, and changes nothing, if the class or the priority is not valid.
bool isa_qos_set(struct isa_qos *qos, qos_class_t level, int relative_priority);

// Gives the calling thread, which is a worker, the class of each item that it takes.
void isa_qos_follow_queues(void);
