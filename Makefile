# The everyday commands. Each installs the packages that it needs; CMake does the building.
#   make                 build Isa into build/
#   make run [FILE=x.m]  compile and run a program
#   make test [TESTS=…]  run the tests, or those under the given paths
#   make bench [ARGS=…]  measure Isa beside other runtimes; ARGS=--help says more
#   make stress          run the scenarios of docs/reliability.md, for about six minutes
#   make lint            run the formatter's check, the linters and the layer check
#   make clean           remove the build trees
# ISA_CC names the clang to use, and ISA_WERROR=ON makes warnings errors.

# Recipes read the name from the environment, so neither make nor the shell interprets it. Only bash
# expands the ~ of FILE=~/x.m, so `run` does that for the other shells.
override FILE := $(or $(value FILE),examples/classic_questions.m)
export FILE

.PHONY: all run test bench stress lint clean
.NOTPARALLEL:
.SILENT:

all:
	tools/setup build
	tools/build

run:
	tools/setup build
	tools/build --quiet
	case "$$FILE" in -?*) FILE="./$$FILE" ;; "~/"*) FILE="$$HOME/$${FILE#??}" ;; esac; build/bin/isa run "$$FILE"

test: all
	tools/setup test
	tests/run.py $(TESTS)

# The arguments are split at spaces, with patterns such as send_* left for the harness to match.
bench: all
	tools/setup bench
	set -f; python3 -m bench $$ARGS

stress:
	tools/setup build test
	stress/run

lint:
	tools/setup build lint
	tools/lint

clean:
	rm -rf build build-*/
