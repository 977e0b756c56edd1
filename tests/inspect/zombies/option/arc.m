// flags: -fobjc-arc
#import <Foundation/Foundation.h>

int main(void) {
    __unsafe_unretained NSMutableString *dangling;
    NSMutableString *owner = [NSMutableString new];
    dangling = owner;
    owner = nil;             // <freed>
    return dangling.length;  // <sent>
}
