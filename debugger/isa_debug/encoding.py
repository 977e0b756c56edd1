"""Type encodings, as far as calling a method and showing an ivar need them."""

import re

SCALARS = {
    "c": "signed char", "C": "unsigned char", "s": "short", "S": "unsigned short", "i": "int", "I": "unsigned int",
    "l": "int", "L": "unsigned int", "q": "long", "Q": "unsigned long", "B": "unsigned char", "f": "float",
    "d": "double", "D": "long double", "v": "void", "*": "char *", ":": "char *", "@": "void *", "#": "void *",
    "^": "unsigned long *",  # Any type will do that cannot be taken for an object.
}
QUALIFIERS = "rnNoORVA"
PIECE = re.compile(r'@\?|"[^"]*"|.', re.S)


def split(types: str) -> list[str]:
    """A method's result, self, _cmd and arguments, without their offsets and qualifiers."""
    found, current, depth = [], "", 0
    for piece in PIECE.findall(types):
        if not depth and (piece in QUALIFIERS + "-0123456789" or piece.startswith('"')):
            continue
        current += piece
        depth += (piece in "{([") - (piece in "})]")
        if not depth and piece not in "^j":
            found.append(current)
            current = ""
    return found


def c_type(encoding: str) -> str | None:
    """A type that is passed as the encoded one is. The debugger must know a structure by its name."""
    if named := re.match(r"([{(])(\w+)[=})]", encoding):
        return f"{'struct' if named[1] == '{' else 'union'} {named[2]}"
    return SCALARS.get(encoding.lstrip(QUALIFIERS)[:1])
