# Only clang emits Apple's Objective-C ABI. One clang compiles C, Objective-C and assembly.
if(NOT CMAKE_C_COMPILER AND CMAKE_OBJC_COMPILER)
    set(CMAKE_C_COMPILER "${CMAKE_OBJC_COMPILER}")
elseif(NOT CMAKE_C_COMPILER AND NOT DEFINED ENV{CC})
    set(CMAKE_C_COMPILER clang)
endif()

# CMake gives .m files to whichever of C and OBJC was enabled last, and a project that fetches Isa may have OBJC alone.
function(isa_leave_objective_c variable access value)
    if(access STREQUAL "MODIFIED_ACCESS" AND "m" IN_LIST value)
        set(${variable} c PARENT_SCOPE)
    endif()
endfunction()
variable_watch(CMAKE_C_SOURCE_FILE_EXTENSIONS isa_leave_objective_c)
enable_language(C)

if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang" OR CMAKE_C_COMPILER_VERSION VERSION_LESS 14)
    message(FATAL_ERROR " Isa needs clang 14 or later, but ${CMAKE_C_COMPILER} is "
                        "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}.\n"
                        " Install a newer clang and name it, as in: make ISA_CC=clang-19\n"
                        " or, in a project that fetches Isa: CC=clang-19 OBJC=clang-19 cmake -B build")
endif()

foreach(language OBJC ASM)
    set(CMAKE_${language}_COMPILER "${CMAKE_C_COMPILER}")
    set(CMAKE_${language}_COMPILER_TARGET "${CMAKE_C_COMPILER_TARGET}")
    enable_language(${language})
endforeach()
