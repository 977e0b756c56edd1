#!/usr/bin/env bash
# Runs at the same time, a killed run and an edit during a build all leave the cache right.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

spy_on_clang
says one >a.c
for i in 1 2 3 4; do isa run a.c >out$i & done
wait
prints $'one\none\none\none' cat out?
did 'a.c link'

for victim in a.c link; do
    says "$victim" >a.c
    cat >after.sh <<END
[[ \$step == $victim ]] || exit 0
truncate --no-create -s 100 "$XDG_CACHE_HOME"/isa/*/program.draft
[[ \$step == link ]] || truncate -s 100 "$XDG_CACHE_HOME"/isa/*/*.o
kill -KILL \$PPID
END
    refuses 137 '' run "$ISA" run a.c
    rm after.sh
    prints "$victim" isa run a.c
done

# A killed run's linker lives on. The next run must wait for it, or that would overwrite the new program.
says orphan >a.c
cat >after.sh <<END
[[ \$step == link ]] || exit 0
(
    until [[ -e go ]]; do sleep 0.02; done
    [[ ! -e overtaken ]] || touch too_late
    touch gone
) &
kill -KILL \$PPID
END
refuses 137 '' run "$ISA" run a.c
rm after.sh
echo 'touch overtaken' >before.sh
isa run a.c >out &
sleep 1 # Time to overtake it. A slow machine only weakens the test.
touch go
wait $!
await test -e gone
rm before.sh
[[ ! -e too_late && $(<out) == orphan ]] || fail "a run did not wait for a killed run's linker"

says before >a.c
echo 'sed -i s/before/after/ a.c' >after.sh
prints before isa run a.c
rm after.sh
prints after isa run a.c

for file in "$XDG_CACHE_HOME"/isa/*/{bin/a,*.o,*.record}; do
    truncate -s 40 "$file"
    prints after isa run a.c
done
