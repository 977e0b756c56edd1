cmake_minimum_required(VERSION 3.22)
project(Isa VERSION 0.1.0 LANGUAGES NONE)

include(cmake/Compiler.cmake)
include(cmake/Layout.cmake)
include(cmake/Flags.cmake)

add_subdirectory(runtime)
add_subdirectory(symbols)
add_subdirectory(foundation)
add_subdirectory(xctest)
add_subdirectory(debugger)
add_subdirectory(inspect)

# Trees made for testing are used through the ordinary tree's command, by way of ISA_PREFIX.
if(NOT CMAKE_CROSSCOMPILING AND NOT ISA_SANITIZE)
    add_subdirectory(driver)
endif()
