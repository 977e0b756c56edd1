#include "System/dispatch/regions.h"
#include "System/dispatch/fatal.h"
#include <Block.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

FND_DECLARE_CLASS(OS_dispatch_data);
FND_DECLARE_CLASS(OS_dispatch_data_empty);

struct dispatch_data_s _dispatch_data_empty = {
    .object = {FND_CLASS(OS_dispatch_data_empty), .is_permanent = true}};

// These are only compared.
const dispatch_block_t _dispatch_data_destructor_free = ^{
    isa_dispatch_fatal("DISPATCH_DATA_DESTRUCTOR_FREE was called");
};
const dispatch_block_t _dispatch_data_destructor_munmap = ^{
    isa_dispatch_fatal("DISPATCH_DATA_DESTRUCTOR_MUNMAP was called");
};

static dispatch_data_t create_node(size_t size, dispatch_queue_t queue) {
    dispatch_data_t data = isa_dispatch_object_create(FND_CLASS(OS_dispatch_data), sizeof *data, queue);
    data->size = size;
    return data;
}

static void destroy_buffer(const void *buffer, size_t size, dispatch_queue_t queue,
                           dispatch_block_t destructor) {
    if (destructor == DISPATCH_DATA_DESTRUCTOR_FREE)
        free((void *)buffer);
    else if (destructor == DISPATCH_DATA_DESTRUCTOR_MUNMAP)
        munmap((void *)buffer, size);
    else if (destructor)
        dispatch_async(queue ?: dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), destructor);
}

dispatch_data_t dispatch_data_create(const void *buffer, size_t size, dispatch_queue_t queue,
                                     dispatch_block_t destructor) {
    if (!buffer || !size) {
        destroy_buffer(buffer, size, queue, destructor);
        return dispatch_data_empty;
    }
    dispatch_data_t data = create_node(size, queue);
    data->bytes = destructor ? buffer : memcpy(isa_dispatch_resize(NULL, size), buffer, size);
    data->destructor = destructor ? Block_copy(destructor) : DISPATCH_DATA_DESTRUCTOR_FREE;
    return data;
}

void isa_data_destroy(dispatch_data_t data) {
    destroy_buffer(data->bytes, data->size, data->object.target, data->destructor);
    Block_release(data->destructor);
    isa_dispatch_release(data->parts[0]);
    isa_dispatch_release(data->parts[1]);
    free(data->joined);
    isa_dispatch_object_destroy(&data->object);
}

size_t dispatch_data_get_size(dispatch_data_t data) {
    ISA_DISPATCH_REQUIRE(data);
    return data->size;
}

// Joining.

static dispatch_data_t part(dispatch_data_t pair, int side) { return isa_dispatch_retain(pair->parts[side]); }

// Makes a pair with `one` on the given side. It takes over the caller's references, as the next two do.
static dispatch_data_t create_pair(int side, dispatch_data_t one, dispatch_data_t other) {
    dispatch_data_t pair = create_node(one->size + other->size, NULL);
    pair->height = MAX(one->height, other->height) + 1;
    pair->parts[side] = one;
    pair->parts[!side] = other;
    return pair;
}

// The same, where `tall` may be higher by two. It is then rotated, as in an AVL tree.
static dispatch_data_t create_balanced(int side, dispatch_data_t tall, dispatch_data_t other) {
    if (tall->height <= other->height + 1) return create_pair(side, tall, other);
    dispatch_data_t inner = tall->parts[!side], result;
    if (tall->parts[side]->height >= inner->height)
        result = create_pair(side, part(tall, side), create_pair(side, part(tall, !side), other));
    else
        result = create_pair(side, create_pair(side, part(tall, side), part(inner, side)),
                             create_pair(side, part(inner, !side), other));
    isa_dispatch_release(tall);
    return result;
}

// The same, for any heights. The lower tree goes down the near edge of the higher one.
static dispatch_data_t join(int side, dispatch_data_t one, dispatch_data_t other) {
    if (!one->size || !other->size) return one->size ? one : other;
    if (one->height < other->height) return join(!side, other, one);
    if (one->height <= other->height + 1) return create_pair(side, one, other);
    dispatch_data_t result = create_balanced(!side, join(side, part(one, !side), other), part(one, side));
    isa_dispatch_release(one);
    return result;
}

dispatch_data_t dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second) {
    ISA_DISPATCH_REQUIRE(first);
    ISA_DISPATCH_REQUIRE(second);
    if (first->size > SIZE_MAX - second->size) return NULL;
    return join(0, isa_dispatch_retain(first), isa_dispatch_retain(second));
}

// Slicing.

dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data, size_t offset, size_t length) {
    ISA_DISPATCH_REQUIRE(data);
    if (offset >= data->size || !length) return dispatch_data_empty;
    length = MIN(length, data->size - offset);
    if (length == data->size) return isa_dispatch_retain(data);
    if (data->height) {
        dispatch_data_t head = dispatch_data_create_subrange(data->parts[0], offset, length);
        size_t tail_offset = offset - MIN(offset, data->parts[0]->size);
        return join(0, head, dispatch_data_create_subrange(data->parts[1], tail_offset, length - head->size));
    }
    dispatch_data_t slice = create_node(length, NULL);
    slice->bytes = data->bytes + offset;
    slice->parts[0] = isa_dispatch_retain(data->parts[0] ?: data);
    return slice;
}

dispatch_data_t dispatch_data_copy_region(dispatch_data_t data, size_t location, size_t *offset) {
    ISA_DISPATCH_REQUIRE(data);
    ISA_DISPATCH_REQUIRE(offset);
    *offset = location < data->size ? 0 : data->size;
    if (location >= data->size) return dispatch_data_empty;
    while (data->height) {
        bool is_in_second = location - *offset >= data->parts[0]->size;
        if (is_in_second) *offset += data->parts[0]->size;
        data = data->parts[is_in_second];
    }
    return isa_dispatch_retain(data);
}

// Reading.

static bool apply(dispatch_data_t data, size_t offset, DISPATCH_NOESCAPE dispatch_data_applier_t applier) {
    if (!data->height) return applier(data, offset, data->bytes, data->size);
    return apply(data->parts[0], offset, applier) &&
           apply(data->parts[1], offset + data->parts[0]->size, applier);
}

bool dispatch_data_apply(dispatch_data_t data, DISPATCH_NOESCAPE dispatch_data_applier_t applier) {
    ISA_DISPATCH_REQUIRE(data);
    ISA_DISPATCH_REQUIRE(applier);
    return !data->size || apply(data, 0, applier);
}

static void *copy_bytes(dispatch_data_t data) {
    char *copy = isa_dispatch_resize(NULL, data->size);
    apply(data, 0, ^bool(dispatch_data_t region, size_t offset, const void *buffer, size_t size) {
        memcpy(copy + offset, buffer, size);
        return true;
    });
    return copy;
}

dispatch_data_t dispatch_data_create_map(dispatch_data_t data, const void **buffer, size_t *size) {
    ISA_DISPATCH_REQUIRE(data);
    dispatch_data_t map =
        data->height ? dispatch_data_create(copy_bytes(data), data->size, NULL, DISPATCH_DATA_DESTRUCTOR_FREE)
                     : isa_dispatch_retain(data);
    if (buffer) *buffer = map->bytes;
    if (size) *size = map->size;
    return map;
}

const void *isa_data_bytes(dispatch_data_t data) {
    if (!data->height) return data->bytes;
    if (!data->joined) {
        void *copy = copy_bytes(data);
        if (!atomic_compare_exchange_strong(&data->joined, &(void *){NULL}, copy)) free(copy);
    }
    return data->joined;
}
