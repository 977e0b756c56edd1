cmake_minimum_required(VERSION 3.22)
project(Isa VERSION 0.1.0 LANGUAGES NONE)

include(cmake/Compiler.cmake)
include(cmake/Layout.cmake)
include(cmake/Flags.cmake)

add_subdirectory(driver)
