cmake_minimum_required(VERSION 3.22)
project(Isa VERSION 1.0.0 DESCRIPTION "Apple's Objective-C runtime, rebuilt in C for Linux" LANGUAGES NONE)

option(ISA_FOUNDATION "Build Foundation and XCTest, which need more libraries than the runtime does" ON)

include(cmake/Compiler.cmake)
include(cmake/Layout.cmake)
include(cmake/Flags.cmake)

add_subdirectory(runtime)
if(ISA_FOUNDATION)
    add_subdirectory(foundation)
    add_subdirectory(xctest)
endif()

# A project that fetches Isa gets the libraries alone.
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(symbols)
    add_subdirectory(debugger)
    add_subdirectory(inspect)
    # Trees made for testing are used through the ordinary tree's command, by way of ISA_PREFIX.
    if(NOT CMAKE_CROSSCOMPILING AND NOT ISA_SANITIZE)
        add_subdirectory(driver)
        # What `make run` waits for: all but the builds for ThreadSanitizer, which take as long again.
        add_custom_target(isa_everyday)
        add_dependencies(isa_everyday isa_command isa_runtime_script isa_runtime_static isa_inspect isa_heap isa_places)
        if(ISA_FOUNDATION)
            add_dependencies(isa_everyday isa_foundation isa_foundation_static isa_xctest isa_xctest_static)
        endif()
    endif()
endif()

add_subdirectory(packaging)
