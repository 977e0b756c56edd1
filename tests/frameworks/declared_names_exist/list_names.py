"""Reads clang's JSON syntax tree, and prints what Isa's headers declare: `symbol NAME -`, `+ CLASS SELECTOR`
or `- CLASS SELECTOR`."""

import json
import sys
from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]


def has(node: Node, kind: str) -> bool:
    return any(child["kind"] == kind for child in node.get("inner", []))


def names(node: Node) -> Iterator[str]:
    # Ours are the declarations whose visibility is spelled out.
    if node["kind"] in ("FunctionDecl", "VarDecl") and has(node, "VisibilityAttr"):
        yield f"symbol {node['mangledName']} -"
    elif node["kind"] in ("ObjCInterfaceDecl", "ObjCCategoryDecl"):
        owner = node.get("interface", node)["name"]
        for method in node.get("inner", []):
            if method["kind"] == "ObjCMethodDecl" and not has(method, "UnavailableAttr"):
                yield f"{'-' if method['instance'] else '+'} {owner} {method['name']}"


for declaration in json.load(sys.stdin)["inner"]:
    for name in names(declaration):
        print(name)
