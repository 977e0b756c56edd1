// flags: -fobjc-arc
// Builds a random graph with a class for each node, and prints what the tool must find: "leak NAME" for each
// node that no root reaches, "cycle NAME" for each of those that reaches itself, and "edge NAME NAME".
#include "test.h"

enum { NODES = 60, EDGES = 80, ROOTS = 1 };

@interface Node : NSObject {
  @public
    id strong[EDGES];
    __weak id weak[EDGES];
    __unsafe_unretained id unretained[EDGES];
}
@end
@implementation Node
@end

id roots[ROOTS];
static bool reaches[NODES][NODES];

static void connect(Node *from, Node *to, int slot) {
    __block id variable = to;
    id ways[] = {to, ^{
                     return to;
}
, ^{
    return variable;
}
}
;
if (random() % 4)
    from->strong[slot] = ways[random() % 3];
else
    objc_setAssociatedObject(from, &from->strong[slot], to, OBJC_ASSOCIATION_RETAIN);
}

static void build(void) {
    Node *nodes[NODES];
    for (int i = 0; i < NODES; i++) {
        char name[16];
        snprintf(name, sizeof name, "N%d", i);
        Class cls = objc_allocateClassPair([Node class], name, 0);
        objc_registerClassPair(cls);
        nodes[i] = [cls new];
    }
    for (int i = 0; i < EDGES; i++) {
        long from = random() % NODES, to = random() % NODES;
        connect(nodes[from], nodes[to], i);
        reaches[from][to] = true;
        printf("edge N%ld N%ld\n", from, to);
        Node *holder = nodes[random() % NODES];
        holder->weak[i] = nodes[random() % NODES];
        holder = nodes[ROOTS + random() % (NODES - ROOTS)];
        holder->unretained[i] = nodes[random() % NODES];
    }
    for (int i = 0; i < ROOTS; i++) roots[i] = nodes[i];
}

static bool is_reached_from(const bool *starts, int node) {
    for (int i = 0; i < NODES; i++)
        if (starts[i] && (i == node || reaches[i][node])) return true;
    return false;
}

int main(int count, char **arguments) {
    srandom(strtol(arguments[1], NULL, 10));
    @autoreleasepool {
        build();
    }
    bool is_root[NODES], is_in_cycle[NODES];
    for (int via = 0; via < NODES; via++)
        for (int from = 0; from < NODES; from++)
            for (int to = 0; to < NODES; to++) reaches[from][to] |= reaches[from][via] && reaches[via][to];
    for (int i = 0; i < NODES; i++) is_root[i] = i < ROOTS, is_in_cycle[i] = reaches[i][i];
    for (int i = 0; i < NODES; i++) {
        if (is_reached_from(is_root, i) || !is_reached_from(is_in_cycle, i)) continue;
        printf("leak N%d\n", i);
        if (is_in_cycle[i]) printf("cycle N%d\n", i);
    }
}
