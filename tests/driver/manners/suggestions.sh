#!/usr/bin/env bash
# A slip gets the nearest verb, option or value, and exit status 2.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

for slip in rnu ru runn Run rum; do
    refuses 2 "unknown command '$slip'
  hint: did you mean 'run'?" isa $slip
done
refuses 2 "did you mean 'help'?" isa help hlep
refuses 2 "'isa help' lists the commands" isa frobnicate
refuses 2 "'isa help' lists the commands" isa ''
refuses 2 "'isa help' lists the commands" isa "$(printf 'x%.0s' {1..5000})"
touch kitten.m
refuses 2 "did you mean 'isa run kitten.m'?" isa kitten.m
refuses 2 "did you mean '--version'?" isa --verison
refuses 2 "did you mean '--no-prefix'?" isa run --noprefix kitten.m
refuses 2 "did you mean '--no-prefix'?" isa run -no-prefix kitten.m
refuses 2 'arguments for the program go after --' isa run kitten.m --port=80
refuses 2 "'--no-prefix' takes no value" isa run --no-prefix=1 kitten.m
refuses 2 "did you mean 'bash'?" isa help --format=bsah
refuses 2 "'--format' needs a value" isa help --format
refuses 2 'takes one command' isa help run cc
