# libisa-heap, which `isa leaks` preloads. It runs inside malloc, so no sanitizer may instrument it.
add_library(inspect_heap SHARED allocator.c ledger.c)
set_target_properties(inspect_heap PROPERTIES OUTPUT_NAME isa-heap SOVERSION 1 C_VISIBILITY_PRESET hidden)
target_include_directories(inspect_heap PRIVATE ..)
target_compile_options(inspect_heap PRIVATE -fno-sanitize=all -ftls-model=initial-exec)
