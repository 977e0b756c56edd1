// With no argument, a class of many types. With a seed, one whose encodings are random.
#include <cstdio>
#include <cstdlib>
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <string>

struct Point {
    double x, y;
};
template <typename A, typename B> struct Pair {
    A first;
    B second;
};

@interface Types : NSObject {
  @public
    unsigned char _byte;
    bool _flag;
    long double _wide;
    _Complex float _wave;
    const char *_text;
    char _letters[4];
    int (*_rows)[3];
    int *_cells[2][3];
    void (*_function)(int);
    void (^_block)(int);
    unsigned _bits : 3;
    Point _point;
    struct {
        id object;
        NSObject *named;
        id last;
    } _anonymous;
    union {
        int whole;
        float real;
    } _either;
    Pair<int, void (*)(int)> _pair;
}
@property Pair<int, char> pair;
@end

@implementation Types
@dynamic pair;
- (oneway void)send:(in bycopy id)object error:(out id *)error {
}
- (Point)move:(const Point *)from:(SEL)how {
    return *from;
}
@end

static void add_random(Class cls, unsigned seed) {
    static const char letters[] = "{}[]()^@?\"<>=,bcirj019 T";
    for (int i = 0; i < 3000; i++) {
        std::string type, name = "m" + std::to_string(i) + ":";
        for (int length = rand_r(&seed) % 14; length; length--)
            type += letters[rand_r(&seed) % (sizeof letters - 1)];
        if (i < 3) type = std::string(100000, "^[{"[i]);
        objc_property_attribute_t attribute = {"T", type.c_str()};
        class_addIvar(cls, name.c_str(), 1, 0, type.c_str());
        class_addMethod(cls, sel_registerName(name.c_str()), (IMP)add_random, type.c_str());
        class_addProperty(cls, name.c_str(), &attribute, 1);
    }
}

int main(int count, char **arguments) {
    if (count < 2) return 0;
    Class cls = objc_allocateClassPair([NSObject class], "Random", 0);
    add_random(cls, (unsigned)strtol(arguments[1], nullptr, 10));
    objc_registerClassPair(cls);
}
