// Putting a value in an object and taking it out.
#import "data.h"

CASE(box_integer){ROUNDS(EACH(i) CHECK([[NSNumber numberWithLong:i + 1000] longValue] == i + 1000))}

// Too fine to be tagged.
CASE(box_double){
    ROUNDS(EACH(i) CHECK([[NSNumber numberWithDouble:(double)i + 0.1] doubleValue] == (double)i + 0.1))}

CASE(box_range) {
    ROUNDS(EACH(i) CHECK((long)[[NSValue valueWithRange:NSMakeRange(1, i)] rangeValue].length == i))
}
