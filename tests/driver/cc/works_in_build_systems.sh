#!/usr/bin/env bash
# CC="isa cc" works in make, CMake and autoconf.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

write_cat_program
mkdir bin
ln -s "$ISA" bin/isa
export PATH=$PWD/bin:$PATH CC='isa cc' OBJC='isa cc'

# shellcheck disable=SC2016
printf 'cat: cat.o\n\t$(CC) $^ -framework Foundation -o $@\n' >Makefile
make --silent
prints 'Tom 3' ./cat

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(Cat LANGUAGES OBJC)
add_executable(cat cat.m)
target_compile_options(cat PRIVATE -Werror -fobjc-arc)
target_link_libraries(cat "-framework Foundation")
END
CMAKE_NINJA_FORCE_RESPONSE_FILE=ON cmake -G Ninja -B out >log
mentions rspfile cat out/CMakeFiles/rules.ninja
cmake --build out >log
prints 'Tom 3' out/cat

cat >configure.ac <<'END'
AC_INIT([cat], [1])
AC_PROG_CC
AC_CHECK_FUNCS([objc_getClass objc_get_class])
AC_OUTPUT
END
autoconf
./configure >log
mentions 'objc_getClass... yes' cat log
mentions 'objc_get_class... no' cat log
