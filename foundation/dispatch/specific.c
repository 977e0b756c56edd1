// Queue-specific values: a short list for each queue, under the queue's lock.
#include "dispatch/admission.h"
#include "dispatch/fatal.h"
#include <stdlib.h>

struct fnd_specific {
    struct fnd_specific *next;
    const void *key;
    void *value;
    dispatch_function_t destructor;
};

// The link to the key's entry, or the NULL one at the end.
static struct fnd_specific **find(dispatch_queue_t queue, const void *key) {
    struct fnd_specific **link = &queue->specifics;
    while (*link && (*link)->key != key) link = &(*link)->next;
    return link;
}

static void drop(struct fnd_specific *entry) {
    if (entry->destructor) dispatch_async_f(fnd_default_queue(), entry->value, entry->destructor);
    free(entry);
}

void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *value,
                                 dispatch_function_t destructor) {
    FND_DISPATCH_REQUIRE(queue);
    if (!key) return;
    pthread_mutex_lock(&queue->object.lock);
    struct fnd_specific **link = find(queue, key), *old = *link;
    if (old) *link = old->next;
    if (value) {
        struct fnd_specific *entry = fnd_dispatch_allocate(sizeof *entry);
        *entry = (struct fnd_specific){*link, key, value, destructor};
        *link = entry;
    }
    pthread_mutex_unlock(&queue->object.lock);
    if (old) drop(old);
}

void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key) {
    FND_DISPATCH_REQUIRE(queue);
    pthread_mutex_lock(&queue->object.lock);
    struct fnd_specific *entry = *find(queue, key);
    void *value = entry ? entry->value : NULL;
    pthread_mutex_unlock(&queue->object.lock);
    return value;
}

void *dispatch_get_specific(const void *key) {
    void *value = NULL;
    for (dispatch_queue_t queue = dispatch_get_current_queue(); queue && !value; queue = queue->object.target)
        value = dispatch_queue_get_specific(queue, key);
    return value;
}

void fnd_queue_drop_specifics(dispatch_queue_t queue) {
    for (struct fnd_specific *entry; (entry = queue->specifics);) {
        queue->specifics = entry->next;
        drop(entry);
    }
}
