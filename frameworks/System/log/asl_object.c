#include "System/log/asl_object.h"
#include "support/array.h"

asl_object_t asl_new(uint32_t type) {
    asl_object_t object = type <= ASL_TYPE_QUERY ? calloc(1, sizeof *object) : NULL;
    return asl_retain(object);
}

asl_object_t asl_retain(asl_object_t object) {
    if (object) object->references++;
    return object;
}

static void free_pair(struct isa_asl_pair pair) {
    free(pair.key);
    free(pair.value);
}

void asl_release(asl_object_t object) {
    if (!object || --object->references) return;
    for (size_t i = 0; i < object->pair_count; i++) free_pair(object->pairs[i]);
    for (size_t i = 0; i < object->message_count; i++) asl_release(object->messages[i]);
    free(object->pairs);
    free(object->messages);
    free(object);
}

void asl_free(asl_object_t object) { asl_release(object); }

void aslresponse_free(aslresponse response) { asl_release(response); }

static struct isa_asl_pair *find(asl_object_t object, const char *key) {
    for (size_t i = 0; object && key && i < object->pair_count; i++)
        if (strcmp(object->pairs[i].key, key) == 0) return &object->pairs[i];
    return NULL;
}

// Replaces `old`, or adds a pair if that is NULL.
static int put(asl_object_t object, struct isa_asl_pair *old, const char *key, const char *value,
               uint32_t operation) {
    if (!object || !key) return -1;
    struct isa_asl_pair pair = {strdup(key), strdup(value ?: ""), operation};
    if (!pair.key || !pair.value ||
        (!old && !FND_ARRAY_RESERVE(object->pairs, object->pair_capacity, object->pair_count + 1))) {
        free_pair(pair);
        return -1;
    }
    if (old) free_pair(*old);
    *(old ?: &object->pairs[object->pair_count++]) = pair;
    return 0;
}

int asl_set(asl_object_t object, const char *key, const char *value) {
    return put(object, find(object, key), key, value, ASL_QUERY_OP_EQUAL);
}

int asl_set_query(aslmsg query, const char *key, const char *value, uint32_t operation) {
    return put(query, NULL, key, value, operation);
}

int asl_unset(asl_object_t object, const char *key) {
    struct isa_asl_pair *pair = find(object, key);
    if (!pair) return object ? 0 : -1;
    free_pair(*pair);
    memmove(pair, pair + 1, (object->pairs + --object->pair_count - pair) * sizeof *pair);
    return 0;
}

const char *asl_get(asl_object_t object, const char *key) {
    struct isa_asl_pair *pair = find(object, key);
    return pair ? pair->value : NULL;
}

const char *asl_key(asl_object_t object, uint32_t index) {
    return object && index < object->pair_count ? object->pairs[index].key : NULL;
}

aslmsg asl_next(aslresponse response) {
    if (!response || response->next_message == response->message_count) return NULL;
    return response->messages[response->next_message++];
}

aslmsg aslresponse_next(aslresponse response) { return asl_next(response); }

// Returns a negative number, zero or a positive number, as strcmp does.
static int compare(const char *value, const char *wanted, uint32_t operation) {
    if (operation & ASL_QUERY_OP_NUMERIC) {
        long long left = strtoll(value, NULL, 10), right = strtoll(wanted, NULL, 10);
        return (left > right) - (left < right);
    }
    bool folds = operation & ASL_QUERY_OP_CASEFOLD;
    size_t length = strlen(value), wanted_length = strlen(wanted);
    switch (operation & ASL_QUERY_OP_SUBSTRING) {
    case ASL_QUERY_OP_SUBSTRING: return !(folds ? strcasestr(value, wanted) : strstr(value, wanted));
    case ASL_QUERY_OP_PREFIX: return (folds ? strncasecmp : strncmp)(value, wanted, wanted_length);
    case ASL_QUERY_OP_SUFFIX: value += length > wanted_length ? length - wanted_length : 0; break;
    }
    return (folds ? strcasecmp : strcmp)(value, wanted);
}

// A message without the key meets only a condition of "not equal".
static bool meets(const char *value, struct isa_asl_pair condition) {
    uint32_t comparison = condition.operation & ASL_QUERY_OP_TRUE;
    if (!value) return comparison == ASL_QUERY_OP_NOT_EQUAL;
    int order = compare(value, condition.value, condition.operation);
    switch (comparison) {
    case ASL_QUERY_OP_EQUAL: return order == 0;
    case ASL_QUERY_OP_GREATER: return order > 0;
    case ASL_QUERY_OP_GREATER_EQUAL: return order >= 0;
    case ASL_QUERY_OP_LESS: return order < 0;
    case ASL_QUERY_OP_LESS_EQUAL: return order <= 0;
    case ASL_QUERY_OP_NOT_EQUAL: return order != 0;
    default: return true;
    }
}

bool isa_asl_matches(aslmsg message, aslmsg query) {
    for (size_t i = 0; query && i < query->pair_count; i++)
        if (!meets(asl_get(message, query->pairs[i].key), query->pairs[i])) return false;
    return true;
}
