# libisa. The folders are listed lowest first: each may include only those above it.
set(arch "${CMAKE_SYSTEM_PROCESSOR}")
file(GLOB sources CONFIGURE_DEPENDS
    support/*.c
    abi/*.c
    selector/*.c
    cache/*.c
    class/*.c
    dispatch/*.[cS] dispatch/arch/${arch}*.[cS]
    lifetime/*.c
    block/*.c block/arch/${arch}.S
    exception/*.[cm]
    image/*.c
    root/*.[cm])
# The static library needs its own build of this one.
set(linker_source "${CMAKE_CURRENT_SOURCE_DIR}/image/dynamic_linker.c")
list(REMOVE_ITEM sources "${linker_source}" "${CMAKE_CURRENT_SOURCE_DIR}/image/local_arc.c")

# What any code that uses the runtime is compiled with.
add_library(isa_runtime_abi INTERFACE)
if(NOT PROJECT_IS_TOP_LEVEL)
    set(system SYSTEM)
endif()
target_include_directories(isa_runtime_abi ${system} INTERFACE
    "$<BUILD_INTERFACE:${ISA_INCLUDE_DIRECTORY}>" $<INSTALL_INTERFACE:include/isa>)
foreach(language C CXX OBJC OBJCXX)
    foreach(flag IN LISTS ISA_PACKAGE_FLAGS)
        target_compile_options(isa_runtime_abi INTERFACE "$<$<COMPILE_LANG_AND_ID:${language},Clang>:${flag}>")
    endforeach()
endforeach()

# What the runtime's own code is compiled with. Exceptions pass through its C, and it reads an object's first
# word as several types.
add_library(isa_runtime_flags INTERFACE)
target_include_directories(isa_runtime_flags INTERFACE .)
target_link_libraries(isa_runtime_flags INTERFACE isa_runtime_abi)
target_compile_options(isa_runtime_flags INTERFACE
    "$<$<COMPILE_LANGUAGE:C,OBJC>:-fvisibility=hidden;-fexceptions;-fno-strict-aliasing;-fno-plt;-falign-functions=64>")
# The runtime accepts nil where its headers say nonnull, looks inside pointers and selectors, and only
# declares +load.
target_compile_options(isa_runtime_flags INTERFACE "$<$<COMPILE_LANGUAGE:C,OBJC>:-Wno-nonnull>"
    "$<$<COMPILE_LANGUAGE:OBJC>:-Wno-deprecated-objc-pointer-introspection;-Wno-cast-of-sel-type>"
    "$<$<COMPILE_LANGUAGE:OBJC>:-Wno-incomplete-implementation>")
# Without this flag each atomic operation is a call, and every fast path needs a stack frame.
if(arch STREQUAL "aarch64")
    target_compile_options(isa_runtime_flags INTERFACE "$<$<COMPILE_LANGUAGE:C,OBJC>:-mno-outline-atomics>")
endif()
if(ISA_TINY)
    target_compile_definitions(isa_runtime_flags INTERFACE RT_TINY)
endif()

function(add_runtime_objects name)
    add_library(${name} OBJECT ${ARGN})
    target_link_libraries(${name} PRIVATE isa_runtime_flags)
endfunction()

add_runtime_objects(isa_runtime_objects ${sources})
# The start object's C becomes part of users' programs: it must make tail calls, and debuggers step over it.
add_runtime_objects(isa_runtime_start image/start.S image/local_arc.c)
target_compile_options(isa_runtime_start PRIVATE "$<$<COMPILE_LANGUAGE:C>:-g0;-O2;-fno-sanitize=all;-fomit-frame-pointer>")
add_runtime_objects(isa_runtime_bare_start image/start.S)
target_compile_definitions(isa_runtime_bare_start PRIVATE RT_START_WITHOUT_MESSENGERS)

isa_publish_headers()
isa_read_exports()
isa_describe_library(ISA_RUNTIME_ENTRY Runtime isa modules private_exports)

# The library calls its own functions directly. Programs compare IMPs with _objc_msgForward, so that symbol,
# like all data symbols, must resolve to the executable's copy if there is one. The library is never unloaded,
# because threads that outlive a dlclose run its destructors.
function(add_shared_runtime name objects)
    add_library(${name} SHARED "${linker_source}")
    target_link_libraries(${name} PRIVATE isa_runtime_flags ${objects} isa_runtime_bare_start stdc++)
    isa_name_shared_library(${name} isa)
    isa_limit_exports(${name} "${version_script}")
    target_link_options(${name} PRIVATE LINKER:-z,nodelete
        LINKER:-Bsymbolic-functions LINKER:--dynamic-list-data "LINKER:--export-dynamic-symbol=_objc_msgForward*")
endfunction()

# As on a Mac, a program needs no flag for the System framework, or for the parts of Foundation, which add themselves to
# the property ISA_IF_USED. It loads each of these libraries only if it uses it.
set(so ".so.${ISA_SOVERSION}")
set(if_used "AS_NEEDED(libisa-system${so} $<JOIN:$<TARGET_PROPERTY:isa_runtime_script,ISA_IF_USED>, >)")

# Makes -lobjc, in `folder`, mean a start object, the library and System. The last two arguments are their targets.
function(add_link_script target folder start runtime_target system_target)
    file(GENERATE OUTPUT "${folder}/libobjc.so" CONTENT "INPUT(isa-start.o libisa${so} ${if_used})\n")
    add_custom_command(OUTPUT "${folder}/isa-start.o" DEPENDS ${start} $<TARGET_OBJECTS:${start}>
        COMMAND "${CMAKE_LINKER}" -r $<TARGET_OBJECTS:${start}> -o "${folder}/isa-start.o" COMMAND_EXPAND_LISTS)
    add_custom_target(${target}_start DEPENDS "${folder}/isa-start.o")
    add_custom_target(${target} ALL)
    add_dependencies(${target} ${target}_start ${runtime_target} ${system_target})
endfunction()

add_shared_runtime(isa_runtime_shared isa_runtime_objects)
add_link_script(isa_runtime_script "${ISA_PRIVATE_LIBRARY_DIRECTORY}" isa_runtime_start isa_runtime_shared isa_system)

add_library(isa_runtime_static STATIC "${linker_source}")
target_link_libraries(isa_runtime_static PRIVATE isa_runtime_flags isa_runtime_objects)
target_compile_definitions(isa_runtime_static PRIVATE RT_STATIC)
set_target_properties(isa_runtime_static PROPERTIES OUTPUT_NAME isa)
file(CONFIGURE OUTPUT "${ISA_PRIVATE_LIBRARY_DIRECTORY}/libobjc.a" CONTENT "INPUT(isa-start.o libisa-system.a libisa.a)\n")

# A linker looks for the files that a script names beside the script. It also searches this folder first for
# -lisa-system, so libisa-system.so must be here too, or it would take the archive.
foreach(name libisa${so} libisa.a libisa-system${so} libisa-system.so libisa-system.a)
    file(CREATE_LINK ../${name} "${ISA_PRIVATE_LIBRARY_DIRECTORY}/${name}" SYMBOLIC)
endforeach()

# What the frameworks link: the runtime without System.
add_library(isa_runtime_alone INTERFACE)
target_link_libraries(isa_runtime_alone INTERFACE isa_runtime_abi
    "$<BUILD_INTERFACE:${ISA_PRIVATE_LIBRARY_DIRECTORY}/isa-start.o>"
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/isa/isa-start.o>" isa_runtime_shared m)
add_dependencies(isa_runtime_alone isa_runtime_script_start)

# What -lobjc means, for CMake. It cannot ask for --as-needed around one library, so a linker script does.
file(GENERATE OUTPUT "${ISA_PRIVATE_LIBRARY_DIRECTORY}/system.ld" CONTENT "INPUT(${if_used})\n")
add_library(isa_runtime INTERFACE)
add_library(Isa::Runtime ALIAS isa_runtime)
target_link_libraries(isa_runtime INTERFACE "$<BUILD_INTERFACE:${ISA_PRIVATE_LIBRARY_DIRECTORY}/system.ld>"
    "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/isa/system.ld>" isa_runtime_alone)
add_dependencies(isa_runtime isa_runtime_script)

set_target_properties(isa_runtime_alone PROPERTIES EXPORT_NAME RuntimeAlone)
set_target_properties(isa_runtime PROPERTIES EXPORT_NAME Runtime)
set_target_properties(isa_runtime_abi PROPERTIES EXPORT_NAME RuntimeFlags)
set_target_properties(isa_runtime_shared PROPERTIES EXPORT_NAME RuntimeLibrary)

# ThreadSanitizer must see the runtime's atomic operations, so `isa cc -fsanitize=thread` links this build.
# The program supplies the sanitizer's own functions.
if(PROJECT_IS_TOP_LEVEL AND NOT ISA_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    set(folder "${ISA_PRIVATE_LIBRARY_DIRECTORY}/tsan")
    add_runtime_objects(isa_runtime_tsan_objects ${sources})
    target_compile_definitions(isa_runtime_tsan_objects PRIVATE RT_PROBE_IN_C)
    target_compile_options(isa_runtime_tsan_objects PRIVATE "$<$<COMPILE_LANGUAGE:C,OBJC>:-fsanitize=thread>")
    add_shared_runtime(isa_runtime_tsan isa_runtime_tsan_objects)
    set_target_properties(isa_runtime_tsan PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${folder}" INSTALL_RPATH "$ORIGIN/../..")
    add_link_script(isa_runtime_tsan_script "${folder}" isa_runtime_bare_start isa_runtime_tsan isa_system_tsan)
endif()
