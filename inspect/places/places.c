#include "places/places.h"

#include "symbols/place.h"

#include <stdlib.h>

places_describer isa_describePlace;

const char *isa_describePlace(const char *image, uint64_t address, const char **function) {
    static char *executable;
    if (!executable) executable = realpath("/proc/self/exe", NULL);
    const struct place *place = place_find(*image || !executable ? image : executable, address);
    *function = place->function;
    return place_label(place);
}
