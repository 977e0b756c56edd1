// Block IMPs leave no mapping both writable and executable: not the stack, nor through a second view.
// skip: valgrind (its own code is writable)
#include "test.h"

struct mapping {
    char permissions[5];
    unsigned long start, end, inode;
};

static struct mapping mappings[4096];
static int count;

static void read_mappings(void) {
    FILE *file = fopen("/proc/self/maps", "r");
    CHECK(file);
    for (char line[4400]; count < 4096 && fgets(line, sizeof line, file); count++) {
        struct mapping *entry = &mappings[count];
        CHECK(sscanf(line, "%lx-%lx %4s %*s %*s %lu", &entry->start, &entry->end, entry->permissions,
                     &entry->inode) == 4);
    }
    fclose(file);
}

static const struct mapping *mapping_of(IMP imp) {
    for (int index = 0; index < count; index++)
        if (mappings[index].start <= (uintptr_t)imp && (uintptr_t)imp < mappings[index].end)
            return &mappings[index];
    return NULL;
}

int main(void) {
    IMP imp = NULL;
    for (long number = 0; number < 3000; number++) {
        imp = imp_implementationWithBlock(^(id self) {
            return number;
        });
    }
    CHECK_EQUAL(((long (*)(id, SEL))imp)(nil, NULL), 2999);

    read_mappings();
    const struct mapping *code = mapping_of(imp);
    CHECK(code);
    for (const struct mapping *entry = mappings; entry < mappings + count; entry++) {
        if (entry->permissions[1] != 'w') continue;
        CHECK(entry->permissions[2] != 'x');
        CHECK(!(entry->permissions[3] == 's' && entry->inode == code->inode));
    }
}
