# Includes may point down the layers only, however they are spelled. So may a framework's symbols, even if the
# caller has written its own declaration.
# modes: -O0
source "$(dirname "$0")/support/runner.sh"

mkdir -p tools runtime/{support,abi,cache,class,misc} inspect build/lib/isa build/cat_objects.dir \
    frameworks/{Cat/{low,high,tests},Dog/include/Dog}
cp "$checkout/tools/check-layers" tools
touch runtime/{abi/isa,cache/cache,class/method}.h frameworks/{Cat/high/high,Dog/include/Dog/Dog}.h
cat >build/lib/isa/manifest.json <<'END'
{"frameworks": [{"name": "Cat", "folder": "frameworks/Cat", "tiers": ["low", "high"], "requires": [], "part_of": []},
                {"name": "Dog", "folder": "frameworks/Dog", "tiers": [], "requires": ["Cat"], "part_of": []}]}
END

build() {
    local tier command entries=()
    for tier in low high; do
        command="-c $PWD/frameworks/Cat/$tier/$tier.m -o cat_objects.dir/$tier.m.o"
        # shellcheck disable=SC2086
        (cd build && "$ISA" cc -w $command)
        entries+=("{\"directory\": \"$PWD/build\", \"command\": \"cc $command\", \"file\": \"$PWD/frameworks/Cat/$tier/$tier.m\"}")
    done
    echo "[${entries[0]}, ${entries[1]}]" >build/compile_commands.json
}

write_test frameworks/Cat/low/low.m 'void purr(void) {}'
write_test frameworks/Cat/high/high.m 'void purr(void);' 'void leap(void) { purr(); }' \
    '@interface Tail @end' '@implementation Tail @end'
write_test frameworks/Cat/tests/anything.m '#include "high/high.h"' '#include <Dog/Dog.h>'
build
tools/check-layers

write_test frameworks/Cat/low/low.m 'void leap(void);' 'void purr(void) { leap(); }' \
    '@interface Tail + (void)wag; @end' 'void greet(void) { [Tail wag]; }'
build
! tools/check-layers >report || fail "an upward call passed"
cat report
# expect: frameworks/Cat/low/low.m: frameworks/Cat/low may not use OBJC_CLASS_$_Tail, from frameworks/Cat/high/high.m
# expect: frameworks/Cat/low/low.m: frameworks/Cat/low may not use leap, from frameworks/Cat/high/high.m

touch runtime/misc/stray.h
printf '#include %s\n' '"abi/isa.h"' '"class/method.h"' '<class/method.h>' '"../class/method.h"' \
    >runtime/cache/cache.c
printf '#import %s\n' '"high/high.h"' '"abi/isa.h"' '<Dog/Dog.h>' >frameworks/Cat/low/low.h
printf '#include %s\n' '"abi/isa.h"' '"cache/cache.h"' >inspect/dump.c
tools/check-layers | grep -v 'may not use' | cut -d ';' -f 1
# expect: runtime/cache/cache.c:2: runtime/cache may not include runtime/class/method.h
# expect: runtime/cache/cache.c:3: runtime/cache may not include runtime/class/method.h
# expect: runtime/cache/cache.c:4: runtime/cache may not include runtime/class/method.h
# expect: runtime/misc/stray.h: its folder has no place in the order
# expect: inspect/dump.c:2: inspect may not include runtime/cache/cache.h
# expect: frameworks/Cat/low/low.h:1: frameworks/Cat/low may not include frameworks/Cat/high/high.h
# expect: frameworks/Cat/low/low.h:2: frameworks/Cat/low may not include runtime/abi/isa.h
# expect: frameworks/Cat/low/low.h:3: frameworks/Cat/low may not include frameworks/Dog/include/Dog/Dog.h
# expect-exit: 1
