// flags: -fobjc-arc
#include "automatic.h"

@implementation Automatic {
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
}
@end
