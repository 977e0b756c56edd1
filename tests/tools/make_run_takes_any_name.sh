#!/usr/bin/env bash
# `make run` hands FILE to isa as one path, whatever characters it has.
# modes: -O0
source "$(dirname "$0")/../support/test.sh"

cp "$(dirname "$0")/../../Makefile" .
mkdir -p tools build/bin
echo '#!/bin/sh' | tee tools/setup >tools/build
printf '#!/bin/sh\nprintf "[%%s]" "$@"\necho\n' >build/bin/isa
chmod +x tools/* build/bin/isa

make run                               # expect: [run][examples/classic_questions.m]
make run FILE="my 猫's \"a;b\" *.m"    # expect: [run][my 猫's "a;b" *.m]
make run FILE="\$(x) \`y\` \$HOME.m"   # expect: [run][$(x) `y` $HOME.m]
make run FILE=-O2.m                    # expect: [run][./-O2.m]
HOME=/home/tom make run 'FILE=~/cat.m' # expect: [run][/home/tom/cat.m]
