cmake_minimum_required(VERSION 3.22)
project(Isa VERSION 2.0.0 DESCRIPTION "Apple's Objective-C runtime, rebuilt in C for Linux" LANGUAGES NONE)

# The number in every soname. docs/abi.md says when it may change.
set(ISA_SOVERSION 2)

option(ISA_FOUNDATION "Build Foundation and XCTest, which need more libraries than the runtime does" ON)

include(cmake/Compiler.cmake)
include(cmake/Layout.cmake)
include(cmake/Flags.cmake)
include(cmake/Library.cmake)
include(cmake/Framework.cmake)

add_subdirectory(runtime)
add_subdirectory(frameworks)
isa_write_manifest()
get_property(framework_targets GLOBAL PROPERTY ISA_FRAMEWORK_TARGETS)
get_property(static_framework_targets GLOBAL PROPERTY ISA_STATIC_FRAMEWORK_TARGETS)

# A project that fetches Isa gets the libraries alone.
if(PROJECT_IS_TOP_LEVEL)
    # All that a program needs to link and run, unless it is static.
    add_custom_target(isa_libraries)
    add_dependencies(isa_libraries isa_runtime_script ${framework_targets})

    add_subdirectory(debugger)
    add_subdirectory(inspect)
    # Trees made for testing are used through the ordinary tree's command, by way of ISA_PREFIX.
    if(NOT CMAKE_CROSSCOMPILING AND NOT ISA_SANITIZE)
        add_subdirectory(driver)
        # What `make run` waits for: all but the builds for ThreadSanitizer, which take as long again.
        add_custom_target(isa_everyday)
        add_dependencies(isa_everyday isa_command isa_libraries isa_runtime_static ${static_framework_targets}
            isa_inspect isa_heap isa_debugger)
    endif()
endif()

add_subdirectory(packaging)
