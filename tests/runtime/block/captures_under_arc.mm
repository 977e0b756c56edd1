// Under ARC, blocks own strong and __block captures, leave weak ones weak, and copy and destroy C++ objects.
// flags: -fobjc-arc
#include "mortal.h"

#include <memory>

static id (^kept)();

static void strong_capture() {
    id object = [Mortal newNamed:"strong"];
    kept = ^{
        return object;
    };
}

static void variable_capture() {
    __block id object = [Mortal newNamed:"replaced"];
    kept = ^{
        return object;
    };
    object = [Mortal newNamed:"variable"];
    CHECK_EVENTS("replaced died");
}

static void weak_captures() {
    __attribute__((objc_precise_lifetime)) id object = [Mortal newNamed:"watched"];
    __weak id constant = object;
    __block __weak id variable = object;
    kept = ^{
        CHECK(constant == variable);
        return variable;
    };
    @autoreleasepool {
        CHECK(kept() == object);
    }
}

static void cxx_captures() {
    auto constant = std::make_shared<int>(1);
    __block auto variable = std::make_shared<int>(2);
    std::weak_ptr<int> watchers[] = {constant, variable};
    kept = ^id {
        *variable += *constant;
        return nil;
    };
    kept();
    CHECK_EQUAL(*variable, 3);
    CHECK_EQUAL(watchers[0].use_count(), 3);  // Here, in the literal and in its copy.
    CHECK_EQUAL(watchers[1].use_count(), 1);
    kept = nil;
    CHECK_EQUAL(watchers[0].use_count(), 2);
}

static void lambda_as_block() {
    id object = [Mortal newNamed:"in a lambda"];
    @autoreleasepool {
        kept = [object] { return object; };
    }
}

static void check_drop(const char *events) {
    CHECK_EVENTS("");
    kept = nil;
    CHECK_EVENTS(events);
}

int main() {
    strong_capture();
    check_drop("strong died");
    variable_capture();
    check_drop("variable died");
    lambda_as_block();
    check_drop("in a lambda died");

    weak_captures();
    CHECK_EVENTS("watched died");
    CHECK(kept() == nil);
    cxx_captures();
}
