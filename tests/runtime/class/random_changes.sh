# Seeded sequences of changes to classes, methods and categories: every send must agree with a model that
# the test keeps for itself, and with an uncached search of the method lists.
# modes: -O1
source "$(dirname "$0")/../../support/images.sh"

for number in 1 2 3 4 5 6; do
    library category$number -DNUMBER=$number -DTARGET=Compiled$((number % 3)) "$SOURCES/category.m"
done
program changes -rdynamic "$SOURCES/main.m"
for seed in 1 2 3 4 5 6 7 8; do
    run ./changes $seed
done
