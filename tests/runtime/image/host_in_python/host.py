import ctypes
import sys
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_long, c_size_t, c_void_p
from typing import Any

runtime = ctypes.CDLL(sys.argv[1])


def function(name: str, result: Any, *arguments: Any) -> Any:
    return CFUNCTYPE(result, *arguments)((name, runtime))


get_class = function("objc_getClass", c_void_p, c_char_p)
selector = function("sel_registerName", c_void_p, c_char_p)
allocate_pair = function("objc_allocateClassPair", c_void_p, c_void_p, c_char_p, c_size_t)
add_method = function("class_addMethod", c_bool, c_void_p, c_void_p, c_void_p, c_char_p)
register_pair = function("objc_registerClassPair", None, c_void_p)
class_name = function("class_getName", c_char_p, c_void_p)
send = function("objc_msgSend", c_void_p, c_void_p, c_void_p)
send_number = function("objc_msgSend", c_long, c_void_p, c_void_p, c_long)


def grow(self: int, cmd: int, length: int) -> int:
    return 2 * length


imp = CFUNCTYPE(c_long, c_void_p, c_void_p, c_long)(grow)
cls = allocate_pair(get_class(b"NSObject"), b"Snake", 0)
assert add_method(cls, selector(b"grow:"), imp, b"q@:q")
register_pair(cls)

snake = send(get_class(b"Snake"), selector(b"new"))
names = [class_name(send(snake, selector(question))).decode() for question in (b"class", b"superclass")]
print(" is a kind of ".join(names))
print("grow: 21 gives", send_number(snake, selector(b"grow:"), 21))
send(snake, selector(b"release"))
