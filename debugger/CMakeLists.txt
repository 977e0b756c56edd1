# The debuggers' scripts. Each adapter finds the shared package beside itself.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/isa")
foreach(name isa_gdb.py isa_lldb.py isa_debug)
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${PROJECT_BINARY_DIR}/share/isa/${name}" SYMBOLIC)
endforeach()
