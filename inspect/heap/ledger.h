// The ledger: every block that malloc has handed out and free has not taken back. libisa-heap keeps it,
// from a process's first allocation on, and libisa-inspect finds it by the name LEDGER_SYMBOL.
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LEDGER_SYMBOL "isa_heapLedger"

// The signal that stops a thread for the search. libisa-heap leaves it out of sigfillset.
#define LEDGER_STOP_SIGNAL SIGPWR

struct allocation {
    uintptr_t address;  // Zero in a free slot.
    size_t size;
    uintptr_t place;  // For an instance, the return address of the call that allocated it; else zero.
    uint64_t birth;   // Grows with each allocation.
};

// Stands for the place of an instance that no code of the program's allocated.
enum { LEDGER_UNKNOWN_PLACE = 1 };

struct ledger {
    struct allocation *slots;  // A hash table with linear probing.
    size_t capacity;           // A power of two, or zero.
    bool is_bypassed;          // The program has a malloc of its own, so the table lacks its blocks.

    // These make a block an instance of that size, and plain memory again.
    void (*note_instance)(const void *block, size_t size, uintptr_t place);
    void (*forget_instance)(const void *block);
    // Between these, other threads wait in malloc and free, so the table stands still.
    void (*freeze)(void);
    void (*thaw)(void);
};

static inline size_t ledger_home(const struct ledger *ledger, uintptr_t address) {
    return (address * 0x9e3779b97f4a7c15u >> 32) & (ledger->capacity - 1);  // 2^64 over the golden ratio.
}

// The slot of the block that starts at `address`, or the free slot where it belongs.
static inline struct allocation *ledger_probe(const struct ledger *ledger, uintptr_t address) {
    for (size_t i = ledger_home(ledger, address);; i = (i + 1) & (ledger->capacity - 1))
        if (ledger->slots[i].address == address || !ledger->slots[i].address) return &ledger->slots[i];
}

// Inside libisa-heap. The lock may be taken again by the thread that has it.
extern __attribute__((visibility("default"))) struct ledger isa_heapLedger;
void ledger_lock(void);
void ledger_unlock(void);
void ledger_add(const void *block, size_t size);
void ledger_remove(const void *block);
