"""Type encodings: as declarations to show, and as C types to call a method or read an ivar with.

The declarations are those of driver/structure/encoding.c, for `isa dump`.
"""

import re

NAMES = {
    "c": "BOOL", "C": "unsigned char", "s": "short", "S": "unsigned short", "i": "int", "I": "unsigned int",
    "l": "int32_t", "L": "uint32_t", "q": "long", "Q": "unsigned long", "t": "__int128",
    "T": "unsigned __int128", "f": "float", "d": "double", "D": "long double", "B": "bool", "v": "void",
    "*": "char *", "#": "Class", ":": "SEL", "?": "?", " ": "?",
}
QUALIFIERS = {"r": "const", "n": "in", "N": "inout", "o": "out", "O": "bycopy", "R": "byref", "V": "oneway",
              "j": "_Complex", "A": "_Atomic"}
# What a debugger knows without any debug information, and passes in the same way.
PASSED_AS = {"c": "signed char", "B": "unsigned char", "l": "int", "L": "unsigned int", "#": "void *",
             "@": "void *", ":": "char *", "^": "unsigned long *"}
DEEPEST = 64

# C puts a name in the middle of its type: "int (*" and ")[3]".
Type = tuple[str, str]


class Malformed(Exception):
    pass


def join(before: str, rest: str) -> str:
    needs_space = rest and rest[0] not in "[ " and not before.endswith(("*", "^"))
    return f"{before} {rest}" if needs_space else before + rest


def declaration(kind: Type, name: str) -> str:
    return join(kind[0], name) + kind[1]


class Reader:
    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.S).match(self.text, self.position)

    def take(self, pattern: str) -> str:
        found = self.sees(pattern)
        if not found:
            raise Malformed
        self.position = found.end()
        return found[0]

    def accept(self, letter: str) -> bool:
        return bool(self.take(re.escape(letter) + "?"))

    def angle_brackets(self) -> str:
        """With whatever they enclose, which may be any punctuation."""
        start, depth = self.position, int(self.accept("<"))
        while depth:
            depth += 1 if self.take("[^<>]*[<>]").endswith("<") else -1
        return self.text[start:self.position]

    def object(self, in_named_fields: bool) -> str:
        if self.accept("?"):
            self.angle_brackets()
            return "id /* block */"
        # Among named fields, a quoted word may be the name of the next one.
        if not self.sees(r'"[^"]*"["})]' if in_named_fields else '"'):
            return "id"
        name, *protocols = self.take('"[^"]*"')[1:-1].replace(">", "").split("<")
        listed = f"<{', '.join(protocols)}>" if protocols else ""
        return f"{name}{listed} *" if name else f"id{listed}"

    def aggregate(self, keyword: str, closer: str, depth: int) -> str:
        tag, fields = "", ""
        while not self.sees(rf"[=\{closer}]"):
            tag += self.angle_brackets() or self.take(".")
        has_fields = self.accept("=")
        while not self.accept(closer):
            name = self.take('("[^"]*")?')
            is_vector = self.sees(rf'["\{closer}]' if name else rf"\{closer}")  # It has no encoding at all.
            kind = ("?", "") if is_vector else self.type(depth, bool(name), True)
            fields += declaration(kind, name[1:-1]) + "; "
        if tag not in ("", "?"):
            return f"{keyword} {tag}"
        return f"{keyword} {{ {fields if has_fields else '… '}}}"

    def type(self, depth: int = 0, in_named_fields: bool = False, in_aggregate: bool = False) -> Type:
        if depth == DEEPEST:
            raise Malformed
        code, depth = self.take("."), depth + 1
        if code in NAMES:
            return "char" if code == "c" and in_aggregate else NAMES[code], ""
        if code == "@":
            return self.object(in_named_fields), ""
        if code == "b":
            return "unsigned int", " : " + self.take("[0-9]*")
        if code in "{(":
            return self.aggregate(*(("struct", "}") if code == "{" else ("union", ")")), depth), ""
        if code == "[":
            count, (before, after) = self.take("[0-9]*"), self.type(depth, False, True)
            return before, f"[{count}" + self.take("]") + after
        if code == "^" and self.accept("?"):
            return "void (*", ")()"
        if code != "^" and code not in QUALIFIERS:
            raise Malformed
        before, after = self.type(depth, in_named_fields, in_aggregate)
        if code in QUALIFIERS:
            return f"{QUALIFIERS[code]} {before}", after
        return (join(before, "(*"), ")" + after) if after.startswith("[") else (join(before, "*"), after)


def declare(encoding: str, name: str = "") -> str:
    try:
        return declaration(Reader(encoding).type(), name)
    except Malformed:
        return join("?", name)


def split(types: str) -> list[str]:
    """A method's result, self, _cmd and arguments, less their offsets. A vector has only an offset."""
    reader = Reader(types)
    found: list[str] = []
    while (start := reader.position) < len(types):
        try:
            if not reader.sees("[0-9]"):
                reader.type()
        except Malformed:
            return [*found, ""]
        found.append(types[start:reader.position])
        reader.take("[-+]*[0-9]*")
    return found


def c_type(encoding: str) -> str | None:
    """A type that is passed as the encoded one is. The debugger must know a structure by its name."""
    encoding = encoding.lstrip("rnNoORVA")
    if named := re.match(r"([{(])(\w+)[=})]", encoding):
        return f"{'struct' if named[1] == '{' else 'union'} {named[2]}"
    return None if encoding[:1] in "? " else PASSED_AS.get(encoding[0]) or NAMES.get(encoding[0])
