"""Measures Isa beside the other Objective-C runtimes; `python3 -m bench --help` says how."""
