"""Messages, written as C calls that either debugger can make. Each receiver is checked in memory first."""

from . import encoding
from .host import Failure, Host
from .model import Class, Method, Runtime

ZOMBIE_PREFIX = "_NSZombie_"


def pointer(address: int) -> str:
    return f"((void *){address:#x})"


def c_string(text: str) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in text.encode()) + '"'


def call(host: Host, function: str | int, result: str, *arguments: tuple[str, str]) -> str:
    """Each argument is a type, or "..." for a variadic one, and an expression."""
    if not host.can_call():
        raise Failure("that needs a running program, and this is a core file")
    address = Runtime(host).export(function) if isinstance(function, str) else function
    fixed = [kind for kind, _ in arguments if kind != "..."]
    types = ", ".join(fixed + ["..."] * (len(fixed) < len(arguments))) or "void"
    values = ", ".join(value if kind.startswith(("struct", "union", "...")) else f"({kind})({value})"
                       for kind, value in arguments)
    return f"((*({result} (*)({types})){address:#x})({values}))"


def selector(host: Host, name: str) -> str:
    found = host.evaluate(call(host, "sel_registerName", "void *", ("const char *", c_string(name))))
    return f"((char *){found.number:#x})"


def forwards(cls: Class) -> bool:
    """Whether it has a way of forwarding other than its root class's, which only reports the mistake."""
    root = cls.chain("superclass")[-1]
    root = root.runtime.class_at(root.fields["isa"]) if cls.is_meta else root
    return any(cls.method(name) != root.method(name)
               for name in ("forwardingTargetForSelector:", "forwardInvocation:"))


def find_method(host: Host, cls: Class, name: str, sel: str) -> Method | None:
    """None if the message will be forwarded. One that nobody would answer is refused, not sent."""
    # Asking realizes the class, which attaches its categories, and gives its resolver a turn.
    host.evaluate(call(host, "class_respondsToSelector", "unsigned char",
                       ("void *", pointer(cls.address)), ("char *", sel)))
    cls = Runtime(host).class_at(cls.address)
    method = cls.method(name)
    if not method and not forwards(cls):
        raise Failure(f"{'+' if cls.is_meta else '-'}[{cls.name} {name}]: unrecognized selector")
    return method


def message(host: Host, receiver: int, name: str, arguments: list[str]) -> str:
    if not receiver:
        return pointer(0)
    cls = Runtime(host).class_of(receiver)
    if cls.name.startswith(ZOMBIE_PREFIX):
        raise Failure(f"{receiver:#x} is a zombie: a freed {cls.name.removeprefix(ZOMBIE_PREFIX)}")
    if name == "class" and not host.can_call():
        return pointer(receiver if cls.is_meta else cls.address)

    sel = selector(host, name)
    method = find_method(host, cls, name, sel)
    # With no method to say otherwise, the result is an object, as it is to the compiler.
    encodings = encoding.split(method.types if method and method.types else "@")
    result, parameters = encodings[0], encodings[3:]
    types = [encoding.c_type(each) for each in (result, *parameters)]
    if None in types:
        raise Failure(f"cannot send {name}: it takes or returns a type that has no name")
    result_type, *parameter_types = filter(None, types)
    parameter_types += ["..."] * (len(arguments) - len(parameters))
    # Which messenger returns a structure depends on its size and on the processor. The IMP needs none.
    is_aggregate = result_type.startswith(("struct", "union"))
    function: str | int = method.imp if method and is_aggregate else "objc_msgSend"
    return call(host, function, result_type, ("void *", pointer(receiver)), ("char *", sel),
                *zip(parameter_types, arguments))


def description(host: Host, address: int) -> str:
    """Without Foundation, or on a core file, it is what NSObject's would be."""
    if not address:
        return "nil"
    runtime = Runtime(host)
    label = runtime.label(address)
    if not host.can_call() or not host.symbol("_NSPrintForDebugger") or label.startswith("<" + ZOMBIE_PREFIX):
        return label
    try:
        text = host.evaluate(call(host, "_NSPrintForDebugger", "void *", ("void *", pointer(address))))
    except Failure as failure:
        raise Failure(f"{label} could not describe itself: {failure}") from None
    return runtime.string(text.number, limit=1 << 30)
