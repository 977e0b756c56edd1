// flags: -fobjc-arc
#include "../support/cases.h"

@interface Node : NSObject
@property(nonatomic) Node *next, *previous;
@end
@implementation Node
@end

@interface Other : Node
@end
@implementation Other
@end

Node *global_variable;

// Returns the first node, and stores the last.
static Node *list(Class even, Class odd, bool has_previous, Node *__strong *last) {
    Node *first = *last = [even new];
    for (long i = 1, length = strtol(getenv("LENGTH") ?: "0", NULL, 10); i < length; i++) {
        Node *node = [i % 2 ? odd : even new];
        if (has_previous) node.previous = *last;
        *last = (*last).next = node;
    }
    return first;
}

CASE(reachable) {
    Node *last;
    global_variable = list([Node class], [Node class], false, &last);
}

CASE(ring) {
    Node *last, *first = list([Node class], [Node class], false, &last);
    last.next = first;
}

CASE(mixed_ring) {
    Node *last, *first = list([Node class], [Other class], false, &last);
    last.next = first;
}

CASE(doubly_linked) {
    Node *last;
    list([Node class], [Node class], true, &last);
}
