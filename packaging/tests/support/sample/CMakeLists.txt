# A project of a user's, which finds an installed Isa, or fetches it from ISA_URL.
cmake_minimum_required(VERSION 3.22)
project(Sample LANGUAGES OBJC)

if(ISA_URL)
    include(FetchContent)
    FetchContent_Declare(Isa GIT_REPOSITORY "${ISA_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Isa)
else()
    find_package(Isa 1.0 REQUIRED)
endif()
add_compile_options(-fobjc-arc -Wall -Werror)

add_executable(runtime runtime.m)
target_link_libraries(runtime PRIVATE Isa::Runtime)

add_executable(dispatch dispatch.m)
target_link_libraries(dispatch PRIVATE Isa::Runtime)

add_library(cat SHARED Cat.m)
target_link_libraries(cat PUBLIC Isa::Foundation)

add_executable(foundation main.m)
target_link_libraries(foundation PRIVATE cat)

add_executable(parts parts.m)
target_link_libraries(parts PRIVATE Isa::Foundation)

add_executable(xctest CatTests.m)
target_link_libraries(xctest PRIVATE cat Isa::XCTest)
