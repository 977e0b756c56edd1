# shellcheck shell=bash
# For the tests of `isa leaks` and of zombies.

# build NAME [FLAG...]: compiles $SOURCES/NAME into ./program.
build() {
    local compiler=cc
    [[ $1 != *.mm ]] || compiler=c++
    source_file=$SOURCES/$1
    shift
    # shellcheck disable=SC2086
    "$ISA" $compiler $TEST_FLAGS -g "$source_file" "$@" -o program
}

# Writes each NAME.m:LINE as <TAG>, if that line of the source ends with the comment "// <TAG>".
name_lines() {
    sed -f <(grep -n -o '// <.*>$' "$source_file" |
        sed -E "s|^([0-9]+):// (.*)|s/${source_file##*/}:\1\\\\b/\2/g|")
}

# leaks [ARGUMENT...]: runs the tool on ./program, and prints all that it says and then its status.
leaks() {
    local status=0
    "$ISA" leaks ./program "$@" >output 2>&1 || status=$?
    name_lines <output
    echo "status $status"
}

# summary [ARGUMENT...]: the same in brief: a line for each class and each cycle.
summary() {
    "$ISA" leaks ./program --json "$@" >output || (($? == 1))
    jq -r 'if .complete | not then "incomplete" elif .leaks == [] then "no leaks" else
               (.leaks | group_by(.class) | map("\(map(.count) | add) \(.[0].class)") | join(", ")),
               (.cycles[] | "  \(.path)" + (if .count > 1 then " [\(.count) times]" else "" end) +
                            (if .certain then "" else " [inferred]" end))
           end' output
}

# cases NAME...: the summary of each case of the program.
cases() {
    local name
    for name; do
        echo -n "$name: "
        summary -- "$name"
    done
}
