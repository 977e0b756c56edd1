// Nettle's hash functions, with a packed form of their contexts.
//
// A caller's context has a Mac's size and alignment, which is too little for Nettle's structure. So it holds
// only the chaining state, the number of bytes so far, and the bytes of the unfinished block. Each call
// unpacks that.
#pragma once
#include <nettle/md2.h>
#include <nettle/md4.h>
#include <nettle/md5.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>

// Each of these structures starts with its chaining state.
union cc_hash_context {
    struct md2_ctx md2;
    struct md4_ctx md4;
    struct md5_ctx md5;
    struct sha1_ctx sha1;
    struct sha256_ctx sha256;
    struct sha512_ctx sha512;
};

struct cc_hash {
    const struct nettle_hash *nettle;
    // The offsets, in Nettle's structure, of the count of whole blocks, the unfinished block, and its length.
    // MD2 has no count, and 0 for that offset.
    uint8_t state_size, count, block, index;
};

extern const struct cc_hash cc_md2, cc_md4, cc_md5, cc_sha1, cc_sha224, cc_sha256, cc_sha384, cc_sha512;

// The most that a packed context takes with no unfinished block, and with one.
enum {
    CC_PACKED_HEAD_SIZE = SHA512_DIGEST_SIZE + sizeof(uint64_t),
    CC_PACKED_SIZE = CC_PACKED_HEAD_SIZE + SHA512_BLOCK_SIZE
};

// Packing erases `context`.
void cc_hash_pack(const struct cc_hash *hash, union cc_hash_context *context, void *packed);
void cc_hash_unpack(const struct cc_hash *hash, union cc_hash_context *context, const void *packed);

void cc_hash_update_packed(const struct cc_hash *hash, void *packed, const void *data, size_t length);
