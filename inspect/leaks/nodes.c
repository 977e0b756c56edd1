#include "leaks/nodes.h"

#include "abi/isa.h"
#include "leaks/mappings.h"
#include "leaks/scratch.h"
#include "zombies/zombies.h"

#include <Block_private.h>

// A __block variable keeps its reference count in the bits below its flags, and each reference adds 2.
enum { VARIABLE_COUNT_MASK = BLOCK_BYREF_NEEDS_FREE - 2, HUGE_COUNT = INT32_MAX };

struct node *nodes;
size_t node_count;

static const struct ledger *heap;
static struct pairs memory;  // From address to node, for each NODE_MEMORY.
static uintptr_t lowest = UINTPTR_MAX, highest;

const struct allocation *node_allocation(const struct node *node) { return &heap->slots[node - nodes]; }

static struct node as_instance(id object) {
    Class cls = gdb_object_getClass(object);
    if (!cls)
        return (struct node){.kind = NODE_MEMORY};  // Its class was disposed of, or its isa overwritten.
    if (zombies_is_class(cls)) return (struct node){.kind = NODE_OPAQUE};
    uintptr_t isa = rt_isa_load(object);
    if (!(isa & RT_ISA_PACKED))
        return (struct node){.kind = NODE_INSTANCE, .has_hidden_count = true, .unexplained = 1};
    return (struct node){.kind = NODE_INSTANCE,
                         .is_dying = !rt_isa_count(isa),
                         .has_hidden_count = rt_class_flags(cls) & RW_CUSTOM_RR,
                         .unexplained = isa & RT_ISA_COUNT_OVERFLOWED ? HUGE_COUNT : rt_isa_count(isa)};
}

// When a block's reference count overflows, the runtime keeps the rest in `reserved`.
static struct node as_block(const struct Block_layout *block) {
    return (struct node){.kind = NODE_BLOCK,
                         .is_dying = block->flags & BLOCK_DEALLOCATING,
                         .unexplained =
                             block->reserved ? HUGE_COUNT : (block->flags & BLOCK_REFCOUNT_MASK) / 2};
}

// Other memory can start with the class of blocks too, such as a table of classes. Only a real block also has
// a descriptor that gives its size.
__attribute__((no_sanitize("address"))) static bool is_block(const struct allocation *allocation) {
    const struct Block_layout *block = (void *)allocation->address;
    if (allocation->size < sizeof *block || block->isa != _NSConcreteMallocBlock ||
        !(block->flags & BLOCK_NEEDS_FREE))
        return false;
    uintptr_t start = (uintptr_t)block->descriptor, end = start + sizeof *block->descriptor;
    if (start % sizeof(void *) || end < start) return false;
    struct range readable = mappings_first_readable((struct range){start, end});
    if (readable.start != start || readable.end != end) return false;
    size_t size = block->descriptor->size;  // malloc rounds it up.
    return size <= allocation->size && size > allocation->size / 2;
}

static struct node classify(const struct allocation *allocation) {
    if (allocation->place) return as_instance((id)allocation->address);
    if (is_block(allocation)) return as_block((void *)allocation->address);
    const struct Block_byref *variable = (void *)allocation->address;
    if (allocation->size > sizeof *variable && !variable->isa && variable->forwarding == variable &&
        variable->flags & BLOCK_BYREF_NEEDS_FREE && variable->size > sizeof *variable &&
        variable->size <= allocation->size)
        return (struct node){.kind = NODE_BLOCK_VARIABLE,
                             .unexplained = (variable->flags & VARIABLE_COUNT_MASK) / 2};
    return (struct node){.kind = NODE_MEMORY};
}

static struct node *starting_at(uintptr_t address) {
    struct node *node = &nodes[ledger_probe(heap, address) - heap->slots];
    return node->kind ? node : NULL;
}

static void make_opaque(const void *block, void *unused) {
    struct node *node = starting_at((uintptr_t)block);
    if (node) node->kind = NODE_OPAQUE;
}

static void make_page_opaque(const void *page, const id *entries, size_t count, void *unused) {
    make_opaque(page, NULL);
}

void nodes_build(const struct ledger *ledger, const struct rt_reference_queries *reference_queries,
                 const struct thread *threads) {
    heap = ledger;
    node_count = ledger->capacity;
    nodes = scratch_allocate(node_count * sizeof *nodes);
    for (size_t i = 0; i < node_count; i++) {
        const struct allocation *allocation = &ledger->slots[i];
        if (!allocation->address) continue;
        nodes[i] = classify(allocation);
        if (nodes[i].kind == NODE_MEMORY) pairs_add(&memory, allocation->address, (uintptr_t)&nodes[i]);
        if (allocation->address < lowest) lowest = allocation->address;
        if (allocation->address + allocation->size > highest)
            highest = allocation->address + allocation->size;
    }
    pairs_sort(&memory);
    reference_queries->each_side_table(make_opaque, NULL);
    for (const struct thread *thread = threads; thread; thread = thread->next)
        if (rt_load_acquire(&thread->has_answered))
            reference_queries->each_pool_page(thread->pool, make_page_opaque, NULL);
}

static struct node *containing(uintptr_t address) {
    const struct pair *below = pairs_at_or_below(&memory, address);
    struct node *node = below ? (struct node *)below->value : NULL;
    return node && address - below->key < node_allocation(node)->size ? node : NULL;
}

struct node *nodes_find(uintptr_t word) {
    if (word < lowest || word >= highest) return NULL;
    struct node *node = starting_at(word) ?: containing(word);
    return node && node->kind != NODE_OPAQUE ? node : NULL;
}
