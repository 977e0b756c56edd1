"""Writes the source of a program with many classes, for start-up time and memory.

Run with no argument, the program uses no class. With one, it makes an instance of every class, sends it
five messages and frees it, and exits with 1 if an answer was wrong.

A fifth of each class's selectors are shared by all classes, and the rest are its own.
"""

METHODS = 20
SHARED_METHODS = METHODS // 5
SENT_METHODS = range(0, METHODS, METHODS // 5)
INHERITANCE_DEPTH = 4
CLASSES_PER_FILE = 100


def selectors(number: int) -> list[str]:
    shared = [f"commonAction{m}" for m in range(SHARED_METHODS)]
    return shared + [f"performStep{m}OfWidget{number}" for m in range(METHODS - SHARED_METHODS)]


def definition(number: int) -> list[str]:
    parent = f"Widget{number - 1}" if number % INHERITANCE_DEPTH else "Root"
    names = selectors(number)
    return [
        f"@interface Widget{number} : {parent} {{ long field{number}; }}",
        *(f"- (long){name};" for name in names),
        "@end",
        f"@implementation Widget{number}",
        *(f"- (long){name} {{ return {number + m}; }}" for m, name in enumerate(names)),
        "@end",
    ]


def use(number: int) -> str:
    names = selectors(number)
    sends = " ".join(f"sum += [o {names[m]}];" for m in SENT_METHODS)
    return f"{{ Widget{number} *o = [Widget{number} new]; {sends} DROP(o); }}"


def unit(numbers: range) -> str:
    """One file: the classes with these numbers, and a function that uses them."""
    lines = ['#import "root.h"']
    for number in numbers:
        lines += definition(number)
    lines += [f"long use{numbers.start}(void) {{", "long sum = 0;", *map(use, numbers), "return sum;", "}"]
    return "\n".join(lines) + "\n"


def sources(classes: int) -> list[str]:
    """The text of each file. A larger program begins with the same files as a smaller one."""
    starts = range(0, classes, CLASSES_PER_FILE)
    expected = sum(number + m for number in range(classes) for m in SENT_METHODS)
    main = [
        *(f"long use{start}(void);" for start in starts),
        "int main(int argc, char **argv) {",
        "if (argc < 2) return 0;",
        "long sum = 0;",
        *(f"sum += use{start}();" for start in starts),
        f"return sum != {expected}L;",
        "}\n",
    ]
    units = [unit(range(start, min(start + CLASSES_PER_FILE, classes))) for start in starts]
    return [*units, "\n".join(main)]
