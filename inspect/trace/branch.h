// The few instructions that the tracer must recognize, for each architecture.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Bytes that only look like a jump can lead anywhere in an image, even between its variables.
#define TRACE_READS_ANYWHERE __attribute__((no_sanitize("address")))

// If the bytes at `place` would be a jump, returns true and stores where it goes, or NULL if only a register
// knows. They lie in the function from `start` to `end`, but need not begin an instruction.
bool trace_branch_jump(const uint8_t *place, const uint8_t *start, const uint8_t *end,
                       const uint8_t **target);

// What the call before `return_address` names, or NULL if it went through a register.
const uint8_t *trace_branch_callee(const uint8_t *return_address);

// Where the linker's stub at `code` leads, or NULL if it is no stub.
const uint8_t *trace_branch_follow_stub(const uint8_t *code);
