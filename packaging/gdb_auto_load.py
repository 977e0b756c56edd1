"""gdb runs this each time that a program loads /usr/lib/libisa.so.1."""

import gdb

if not any(getattr(printer, "__name__", "") == "find_isa_printer" for printer in gdb.pretty_printers):
    gdb.execute("source /usr/share/isa/isa_gdb.py")
