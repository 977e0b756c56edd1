// The initializing thread may message the class and its relatives freely.
#include "events.h"
#include "support/scripted.h"

int main(void) {
    __block Class chicken = scripted_class([NSObject class], "Chicken", ^(Class cls) {
        note("Chicken begins");
        [[cls new] release];
        [objc_getClass("Egg") self];
        note("Chicken ends");
    });
    scripted_class([NSObject class], "Egg", ^(Class cls) {
        [[chicken new] release];
        note("Egg");
    });
    [chicken self];
    CHECK_EVENTS("Chicken begins, Egg, Chicken ends");

    // The message to the subclass starts its superclass, which uses the subclass.
    Class cluster = scripted_class([NSObject class], "Cluster", ^(Class cls) {
        note("Cluster begins");
        [objc_getClass("Member") self];
        note("Cluster ends");
    });
    Class member = scripted_class(cluster, "Member", ^(Class cls) {
        note("Member");
    });
    [member self];
    [member self];
    CHECK_EVENTS("Cluster begins, Member, Cluster ends");
}
