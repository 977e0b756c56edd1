// Immutable bytes that may lie in several regions of memory. Joining and slicing copy no bytes. In a program
// that has Foundation, a dispatch_data_t is also an NSData, and may be cast to one.
#pragma once
#include <dispatch/base.h>

DISPATCH_EXPORT struct dispatch_data_s _dispatch_data_empty;
#define dispatch_data_empty DISPATCH_GLOBAL_OBJECT(dispatch_data_t, _dispatch_data_empty)

DISPATCH_EXPORT size_t dispatch_data_get_size(dispatch_data_t data);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_concat(dispatch_data_t first,
                                                                                      dispatch_data_t second);

// A range that goes past the end is shortened.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data,
                                                                                        size_t offset,
                                                                                        size_t length);

// Returns the same bytes in one region. `*buffer` is valid for as long as the result lives.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_map(dispatch_data_t data,
                                                                                   const void **buffer,
                                                                                   size_t *size);

// Returns the region that has the byte at `location`, and sets `*offset` to where that region starts.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_copy_region(dispatch_data_t data,
                                                                                    size_t location,
                                                                                    size_t *offset);

#ifdef __BLOCKS__
DISPATCH_EXPORT const dispatch_block_t _dispatch_data_destructor_free;
DISPATCH_EXPORT const dispatch_block_t _dispatch_data_destructor_munmap;
#define DISPATCH_DATA_DESTRUCTOR_DEFAULT NULL
#define DISPATCH_DATA_DESTRUCTOR_FREE (_dispatch_data_destructor_free)
#define DISPATCH_DATA_DESTRUCTOR_MUNMAP (_dispatch_data_destructor_munmap)

// The default destructor makes a copy of the buffer. Any other takes the buffer over. A block of your own is
// submitted to the queue when the buffer is no longer used.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create(const void *buffer,
                                                                               size_t size,
                                                                               dispatch_queue_t queue,
                                                                               dispatch_block_t destructor);

// Calls the block for each region in order, until it returns false. Returns false if it did.
typedef bool (^dispatch_data_applier_t)(dispatch_data_t region, size_t offset, const void *buffer,
                                        size_t size);
DISPATCH_EXPORT bool dispatch_data_apply(dispatch_data_t data,
                                         DISPATCH_NOESCAPE dispatch_data_applier_t applier);
#endif
