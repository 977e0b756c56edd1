// Zones survive only as the ignored argument of -copyWithZone: and its kin.
#pragma once

typedef struct _NSZone NSZone;
