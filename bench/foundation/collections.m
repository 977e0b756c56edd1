// Filling, searching, enumerating and sorting arrays and dictionaries.
#import "data.h"

static id *numbers, *keys, *sought_keys, *sought_numbers;
static NSArray *array, *shuffled_numbers, *shuffled_keys;
static NSDictionary *by_key, *by_number;
static uintptr_t address_sum;  // Of `numbers`.

static NSDictionary *filled(id *with_keys) {
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    EACH(i)[dictionary setObject:numbers[i] forKey:with_keys[i]];
    CHECK((long)[dictionary count] == case_size);
    return dictionary;
}

// What is sought equals a key without being that object, and comes in another order.
static void make_all(void) {
    numbers = data_numbers();
    EACH(i) address_sum += (uintptr_t)numbers[i];
    keys = data_keys();
    sought_numbers = data_shuffled(data_numbers());
    sought_keys = data_shuffled(data_keys());
    array = [[NSMutableArray alloc] initWithObjects:numbers count:case_size];
    shuffled_numbers = [[NSArray alloc] initWithObjects:sought_numbers count:case_size];
    shuffled_keys = [[NSArray alloc] initWithObjects:sought_keys count:case_size];
    by_key = [filled(keys) retain];
    by_number = [filled(numbers) retain];
}

// With objects on the heap, which must be retained.
CASE(array_fill, .setup = make_all){ROUNDS({
    NSMutableArray *made = [NSMutableArray array];
    EACH(i)[made addObject:keys[i]];
    CHECK((long)[made count] == case_size && [made lastObject] == keys[case_size - 1]);
})}

CASE(array_lookup, .setup = make_all) {
    ROUNDS(EACH(i) CHECK([array objectAtIndex:i] == numbers[i]))
}

// By address, so that no message to an element is part of the time.
static void check_enumerates(id<NSFastEnumeration> collection) {
    uintptr_t sum = 0;
    for (id number in collection) sum += (uintptr_t)number;
    CHECK(sum == address_sum);
}

CASE(array_enumerate, .setup = make_all) { ROUNDS(check_enumerates(array)) }

static void check_sorts(NSArray *shuffled, id *wanted) {
    NSArray *sorted = [shuffled sortedArrayUsingSelector:@selector(compare:)];
    for (long i = 0; i < case_size; i += 37) CHECK([[sorted objectAtIndex:i] isEqual:wanted[i]]);
}

CASE(array_sort_numbers, .setup = make_all){ROUNDS(check_sorts(shuffled_numbers, numbers))}

CASE(array_sort_strings, .setup = make_all){ROUNDS(check_sorts(shuffled_keys, keys))}

CASE(dictionary_fill, .setup = make_all){ROUNDS(filled(keys))}

CASE(dictionary_fill_numbers, .setup = make_all) {
    ROUNDS(filled(numbers))
}

static void check_finds(NSDictionary *dictionary, id *sought) {
    long sum = 0;
    EACH(i) sum += [[dictionary objectForKey:sought[i]] longValue];
    CHECK(sum == INDEX_SUM);
}

CASE(dictionary_lookup, .setup = make_all){ROUNDS(check_finds(by_key, sought_keys))}

CASE(dictionary_lookup_numbers, .setup = make_all){ROUNDS(check_finds(by_number, sought_numbers))}

CASE(dictionary_enumerate, .setup = make_all) {
    ROUNDS(check_enumerates(by_number))
}
