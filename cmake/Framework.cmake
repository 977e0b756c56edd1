# isa_add_framework(NAME [KEYWORD VALUE...]...) builds the framework in the current folder. Its sources are all the .c
# and .m files outside tests/, its public headers are in include/, and its exports are in exports.txt.
#
#     REQUIRES          the frameworks that it calls, which must have been added before it
#     PART_OF           the framework that has its API on a Mac; see "Parts" in frameworks/README.md
#     OTHER_NAMES       other names that -framework accepts for it
#     PLATFORM          iOS or macOS, if only that system has it; one for iOS, and its users, are compiled as iOS
#     TIERS             its folders, lowest first, if each may use only those before it; tools/check-layers checks that
#     OPTIONS           options for compiling it
#     ARC               the files and folders whose Objective-C is compiled with ARC; . means all of it
#     PRECOMPILE        a header that most of those sources need, which clang then parses only once
#     SHARED_ONLY       the sources that its static library leaves out
#     LIBRARIES         the system's libraries that it links, as named after -l
#     STATIC_LIBRARIES  what a static program links instead, in order, if that is not the same
#     PACKAGES          the Debian packages that have those static libraries
#
# For the name Cat it makes libisa-cat.so, libisa-cat.a, the library for ThreadSanitizer, the pkg-config module isa-cat,
# the CMake target Isa::Cat, and an entry in the manifest. A part has no static library and no pkg-config module.
function(isa_add_framework name)
    cmake_parse_arguments(PARSE_ARGV 1 the "" PRECOMPILE
        "REQUIRES;PART_OF;OTHER_NAMES;PLATFORM;TIERS;OPTIONS;ARC;SHARED_ONLY;LIBRARIES;STATIC_LIBRARIES;PACKAGES")
    if(the_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "isa_add_framework does not know ${the_UNPARSED_ARGUMENTS}")
    endif()
    if(NOT the_STATIC_LIBRARIES)
        set(the_STATIC_LIBRARIES ${the_LIBRARIES})
    endif()
    set(platform_flags "")
    if(the_PLATFORM STREQUAL "iOS")
        set(platform_flags -DTARGET_OS_IPHONE=1)
    endif()
    string(TOLOWER "isa_${name}" target)
    string(TOLOWER "isa-${name}" library)
    string(TOLOWER "${the_REQUIRES}" required_targets)
    list(TRANSFORM required_targets PREPEND isa_)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.[cm])
    list(FILTER sources EXCLUDE REGEX "^tests/")
    _isa_mark_sources_without_arc()
    set(system_libraries "")
    foreach(needed IN LISTS the_LIBRARIES)
        find_library(ISA_${needed}_LIBRARY ${needed} REQUIRED)
        list(APPEND system_libraries "${ISA_${needed}_LIBRARY}")
    endforeach()

    isa_publish_headers()
    isa_read_exports()
    _isa_add_shared_form()
    if(TARGET isa_runtime_tsan)
        _isa_add_thread_sanitizer_form()
    endif()
    if(the_PART_OF)
        _isa_load_when_used()
    else()
        _isa_add_static_form()
        _isa_write_pkg_config_file()
    endif()

    set(requires ${the_REQUIRES})
    set(part_of ${the_PART_OF})
    set(other_names ${the_OTHER_NAMES})
    set(platforms ${the_PLATFORM})
    set(tiers ${the_TIERS})
    set(static_libraries ${the_STATIC_LIBRARIES})
    isa_describe_library(ISA_FRAMEWORK_ENTRIES ${name} ${library}
        requires part_of other_names platforms modules tiers static_libraries private_exports)
    set_property(GLOBAL APPEND PROPERTY ISA_FRAMEWORK_TARGETS ${target})
    set_property(GLOBAL APPEND PROPERTY ISA_FRAMEWORK_PACKAGES ${the_PACKAGES})
endfunction()

# The functions below are parts of isa_add_framework, and read its variables.

function(_isa_compile_framework part)
    target_include_directories(${part} PRIVATE . "${PROJECT_SOURCE_DIR}/frameworks")
    target_link_libraries(${part} PRIVATE isa_runtime_abi)
    # With -fexceptions, the C functions free their buffers when an exception passes through them.
    target_compile_options(${part} PRIVATE -fexceptions -fsigned-char -fno-plt -falign-functions=64 ${the_OPTIONS}
        ${platform_flags})
    # Without -fobjc-arc-exceptions, an exception would leak the objects of every frame that it passes through.
    if(the_ARC)
        target_compile_options(${part} PRIVATE "$<$<COMPILE_LANGUAGE:OBJC>:-fobjc-arc;-fobjc-arc-exceptions>")
    endif()
    if(the_PRECOMPILE)
        target_precompile_headers(${part} PRIVATE "$<$<COMPILE_LANGUAGE:OBJC>:<${the_PRECOMPILE}$<ANGLE-R>>")
    endif()
    # A sanitizer's reports need only lines, and those compile faster.
    if(ISA_SANITIZE OR part MATCHES "_tsan$")
        target_compile_options(${part} PRIVATE -gline-tables-only)
    endif()
endfunction()

# A precompiled header gets the options of its target. So the target has ARC on, and the other sources turn it off.
function(_isa_mark_sources_without_arc)
    if(NOT the_ARC OR the_ARC STREQUAL ".")
        return()
    endif()
    set(others ${sources})
    list(FILTER others INCLUDE REGEX "[.]m$")
    foreach(place IN LISTS the_ARC)
        foreach(source IN LISTS others)
            cmake_path(IS_PREFIX place "${source}" is_inside)
            if(is_inside)
                list(REMOVE_ITEM others "${source}")
            endif()
        endforeach()
    endforeach()
    set_source_files_properties(${others} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "-fno-objc-arc;-fno-objc-arc-exceptions")
endfunction()

function(_isa_link_framework form)
    _isa_compile_framework(${form})
    isa_name_shared_library(${form} ${library})
    isa_limit_exports(${form} "${version_script}")
    target_link_libraries(${form} PRIVATE ${system_libraries})
endfunction()

function(_isa_add_shared_form)
    add_library(${target}_objects OBJECT ${sources})
    _isa_compile_framework(${target}_objects)

    add_library(${target} SHARED $<TARGET_OBJECTS:${target}_objects>)
    add_library(Isa::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    _isa_link_framework(${target})
    target_link_libraries(${target} PUBLIC ${required_targets} isa_runtime_alone)
    # Its users also get what -lobjc links when it is used. Other frameworks cannot, since that names some of them.
    set_target_properties(${target} PROPERTIES ISA_IS_FRAMEWORK ON)
    target_link_libraries(${target} INTERFACE $<INSTALL_INTERFACE:Isa::Runtime>
        "$<BUILD_INTERFACE:$<$<NOT:$<BOOL:$<TARGET_PROPERTY:ISA_IS_FRAMEWORK>>>:isa_runtime>>")
    target_compile_options(${target} INTERFACE ${platform_flags})
    # A program may use nothing but its categories, to which no symbol refers.
    target_link_options(${target} INTERFACE LINKER:--no-as-needed)
    # A call to a framework that it does not require fails here. A sanitizer's functions come from the program.
    if(NOT ISA_SANITIZE AND PROJECT_IS_TOP_LEVEL)
        target_link_options(${target} PRIVATE LINKER:--no-undefined)
    endif()

    # The counts go nowhere unless LLVM_PROFILE_FILE names a file. Relocation lets the counters be a mapping of that
    # file, so a test that aborts still counts.
    if(ISA_COVERAGE)
        target_compile_options(${target}_objects PRIVATE -O0 -g0 -fprofile-instr-generate=/dev/null
            -fprofile-update=atomic -fcoverage-mapping -fcoverage-compilation-dir=.
            "SHELL:-mllvm -runtime-counter-relocation")
        target_link_options(${target} PRIVATE -fprofile-instr-generate)
    endif()
endfunction()

function(_isa_add_static_form)
    set(objects $<TARGET_OBJECTS:${target}_objects>)
    foreach(source IN LISTS the_SHARED_ONLY)
        set(objects "$<FILTER:${objects},EXCLUDE,/${source}[.]o$>")
    endforeach()
    add_library(${target}_static STATIC "${objects}")
    add_dependencies(${target}_static ${target}_objects)
    set_target_properties(${target}_static PROPERTIES OUTPUT_NAME ${library} LINKER_LANGUAGE C)
    set_property(GLOBAL APPEND PROPERTY ISA_STATIC_FRAMEWORK_TARGETS ${target}_static)
endfunction()

# Adds a part to the script behind -lobjc, and its classes to the list that Foundation/io/parts.c reads.
function(_isa_load_when_used)
    set(file "lib${library}.so.${ISA_SOVERSION}")
    file(CREATE_LINK "../${file}" "${ISA_PRIVATE_LIBRARY_DIRECTORY}/${file}" SYMBOLIC)
    set_property(TARGET isa_runtime_script APPEND PROPERTY ISA_IF_USED "${file}")
    add_dependencies(isa_runtime_script ${target})
    if(TARGET ${target}_tsan)
        add_dependencies(isa_runtime_tsan_script ${target}_tsan)
    endif()

    file(STRINGS exports.txt classes REGEX "^class ")
    list(TRANSFORM classes REPLACE "^class (.*)" "{\"\\1\", \"${file}\"},")
    string(TOLOWER "isa_${the_PART_OF}" whole)
    set_property(TARGET ${whole} APPEND PROPERTY ISA_CLASSES_OF_PARTS ${classes})
endfunction()

# ThreadSanitizer must see a framework's atomic operations, or it would miss the order that os_unfair_lock,
# dispatch_once and the caches give. So `isa cc -fsanitize=thread` links this form, as it does the runtime's.
function(_isa_add_thread_sanitizer_form)
    add_library(${target}_tsan SHARED ${sources})
    _isa_link_framework(${target}_tsan)
    target_compile_options(${target}_tsan PRIVATE -fsanitize=thread)
    list(TRANSFORM required_targets APPEND _tsan)
    target_link_libraries(${target}_tsan PRIVATE isa_runtime_bare_start PUBLIC ${required_targets} isa_runtime_tsan m)
    set_target_properties(${target}_tsan PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${ISA_PRIVATE_LIBRARY_DIRECTORY}/tsan")
endfunction()

function(_isa_write_pkg_config_file)
    string(REPLACE "isa_" "isa-" requires "${required_targets}")
    if(NOT requires)
        set(requires isa)
    endif()
    list(TRANSFORM requires APPEND " = ${PROJECT_VERSION}")
    list(JOIN requires ", " requires)
    list(TRANSFORM the_STATIC_LIBRARIES PREPEND -l)
    list(JOIN the_STATIC_LIBRARIES " " static_libraries)
    configure_file("${PROJECT_SOURCE_DIR}/packaging/framework.pc.in"
        "${PROJECT_BINARY_DIR}/lib/pkgconfig/${library}.pc" @ONLY)
endfunction()
