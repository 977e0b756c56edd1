// The sizes at which the runtime leaves a fast path. RT_TINY shrinks them all, so that tests meet
// the rare paths all the time.
#pragma once

#ifdef RT_TINY
#define RT_TUNED(normal, tiny) (tiny)
#else
#define RT_TUNED(normal, tiny) (normal)
#endif

enum {
    // How many sends may miss their first bucket in a small method cache before it becomes a large one. An
    // experiment with the cache makes fewer, and all of them together take a few microseconds.
    RT_SLOW_CACHE_HITS = RT_TUNED(256, 8),
    // The most slots for each selector that a cache may take to avoid a collision.
    RT_CACHE_SPARSENESS = RT_TUNED(16, 0),
    // A class with more methods than this gets a hash index; below it a scan is as quick.
    RT_UNINDEXED_METHODS = RT_TUNED(24, 2),
    // A method search caches its result in one superclass out of this many that it passes.
    RT_SEARCH_CACHE_INTERVAL = RT_TUNED(64, 2),
    // Unused pages of autorelease pools that a thread keeps for later, rather than frees.
    RT_SPARE_POOL_PAGES = RT_TUNED(128, 1),
    // Weak variables to one object that are kept in an array, which with its header fills a malloc block.
    RT_SCANNED_REFERRERS = RT_TUNED(12, 2),
    // Associations of one object that are found by a scan rather than through an index.
    RT_SCANNED_ASSOCIATIONS = RT_TUNED(8, 1),
    // The largest retain count that the isa word holds.
    RT_INLINE_COUNT_LIMIT = RT_TUNED(255, 4),
    // How often in a row one thread must take a lock before it is biased to that thread. Taking a
    // bias away costs about as much as a few hundred atomic operations.
    RT_BIAS_STREAK = RT_TUNED(256, 2),
    // Retain counts are owned in granules of 2^this bytes (lifetime/owner.h). A smaller granule would make
    // fewer objects share the fate of a neighbour, but handing a large heap to another thread would cost
    // more.
    RT_GRANULE_BITS = RT_TUNED(16, 6),
    // A thread reports one in this many of its changes in shared granules. It is a prime, so that a short
    // loop does not always report the same object.
    RT_OWNER_SAMPLE_INTERVAL = RT_TUNED(61, 1),
    // How many reports in a row give a granule to a thread. Together they make about RT_BIAS_STREAK changes.
    RT_OWNER_STREAK = RT_TUNED(4, 1),
    // Each loss of a bias, or of a granule, doubles the streak needed, at most this many times.
    RT_BIAS_DOUBLINGS = RT_TUNED(8, 4),
    // Side tables are split into 2^this stripes by address.
    RT_STRIPE_BITS = RT_TUNED(8, 2),
};
