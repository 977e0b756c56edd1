# Each image has its own copy of a protocol, but every way to reach it gives the first.
source "$(dirname "$0")/../../support/images.sh"

library adopter -DIMAGE=Library "$SOURCES/adopter.m"
library plug_in -DIMAGE=PlugIn -DREVISED "$SOURCES/adopter.m"
program shared "$SOURCES/main.m" -ladopter
run ./shared
