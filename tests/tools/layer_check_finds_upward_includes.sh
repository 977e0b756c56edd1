# Includes may point down the layers only, however they are spelled.
# modes: -O0
source "$(dirname "$0")/../support/test.sh"

mkdir -p runtime/{abi,cache,class,misc} foundation/class inspect
touch runtime/{abi/isa,cache/cache,class/method,misc/stray}.h foundation/class/own.h
printf '#include %s\n' '"abi/isa.h"' '"class/method.h"' '<class/method.h>' '"../class/method.h"' \
    >runtime/cache/cache.c
printf '#import %s\n' '"class/own.h"' '"abi/isa.h"' >foundation/string.m
printf '#include %s\n' '"abi/isa.h"' '"cache/cache.h"' >inspect/dump.c
"$(dirname "$0")/../../tools/check-layers" . | cut -d ';' -f 1

# expect: foundation/string.m:2: foundation may not include runtime/abi
# expect: inspect/dump.c:2: inspect may not include runtime/cache
# expect: runtime/cache/cache.c:2: runtime/cache may not include runtime/class
# expect: runtime/cache/cache.c:3: runtime/cache may not include runtime/class
# expect: runtime/cache/cache.c:4: runtime/cache may not include runtime/class
# expect: runtime/misc/stray.h: is in no layer
# expect-exit: 1
