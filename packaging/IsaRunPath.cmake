# CMake 3.25 knows no run-path flag for a target whose sources are all Objective-C, which then cannot find Isa.
foreach(_isa_variable CMAKE_EXECUTABLE_RUNTIME_OBJC_FLAG CMAKE_SHARED_LIBRARY_RUNTIME_OBJC_FLAG
                      CMAKE_EXECUTABLE_RUNTIME_OBJCXX_FLAG CMAKE_SHARED_LIBRARY_RUNTIME_OBJCXX_FLAG)
    set(${_isa_variable} "-Wl,-rpath," CACHE INTERNAL "")
    set(${_isa_variable}_SEP ":" CACHE INTERNAL "")
endforeach()
