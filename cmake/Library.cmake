# What the runtime and the frameworks have in common: public headers, a list of exports, and a place in the manifest.

# isa_json_array(VARIABLE STRING...): sets the variable to a JSON array of the strings.
function(isa_json_array variable)
    list(TRANSFORM ARGN REPLACE ".+" "\"\\0\"")
    list(JOIN ARGN ", " items)
    set(${variable} "[${items}]" PARENT_SCOPE)
endfunction()

# Publishes what the current folder has in include/. The build tree gets links to it, so an edit needs no copying.
# Sets `modules` to the names that its module maps define.
function(isa_publish_headers)
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}/include")
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    foreach(name IN LISTS names)
        if(EXISTS "${ISA_INCLUDE_DIRECTORY}/${name}")
            message(FATAL_ERROR "${folder}/${name} has the same name as a header of another framework")
        endif()
        cmake_path(GET name PARENT_PATH parent)
        file(MAKE_DIRECTORY "${ISA_INCLUDE_DIRECTORY}/${parent}")
        file(CREATE_LINK "${folder}/${name}" "${ISA_INCLUDE_DIRECTORY}/${name}" SYMBOLIC)
    endforeach()
    if(PROJECT_IS_TOP_LEVEL)
        install(DIRECTORY include/ DESTINATION include/isa)
    endif()

    set(modules "")
    file(GLOB_RECURSE maps CONFIGURE_DEPENDS "${folder}/*.modulemap")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${maps})
    foreach(map IN LISTS maps)
        file(STRINGS "${map}" lines REGEX "^module ")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^module ([A-Za-z0-9_]+).*" "\\1" module "${line}")
            list(APPEND modules ${module})
        endforeach()
    endforeach()
    set(modules ${modules} PARENT_SCOPE)
endfunction()

# Reads the current folder's exports.txt, which has one export on each line. The linker hides every other symbol.
#
#     NAME            a function or a variable
#     class NAME      a class and its metaclass
#     private LINE    an export for Isa's other libraries, which is not promised to users
#     LINE x86_64     an export that only this architecture has; or aarch64
#     # TEXT          a comment
#
# Programs link against these names, so a line that is not private is never removed. Sets `version_script` to the
# file that tells the linker, and `private_exports` to the names of the private symbols.
function(isa_read_exports)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.txt)
    file(STRINGS exports.txt lines REGEX "^[^#]")
    list(TRANSFORM lines REPLACE " ${CMAKE_SYSTEM_PROCESSOR}$" "")
    list(FILTER lines EXCLUDE REGEX " (x86_64|aarch64)$")
    set(private ${lines})
    list(FILTER private INCLUDE REGEX "^private ")
    foreach(list lines private)
        list(TRANSFORM ${list} REPLACE "^private (.*)" "\\1")
        list(TRANSFORM ${list} REPLACE "^class (.*)" "OBJC_CLASS_$_\\1;OBJC_METACLASS_$_\\1")
    endforeach()
    set(symbols ${lines})
    list(TRANSFORM symbols REPLACE ".+" "\"\\0\"")
    set(script "${CMAKE_CURRENT_BINARY_DIR}/exports.map")
    file(CONFIGURE OUTPUT "${script}" CONTENT "{ global: ${symbols}; local: *; };\n")
    set(version_script "${script}" PARENT_SCOPE)
    set(private_exports ${private} PARENT_SCOPE)
endfunction()

# isa_name_shared_library(TARGET LIBRARY): makes the target libLIBRARY.so, which finds Isa's other libraries beside
# itself.
function(isa_name_shared_library target library)
    # On Linux, CMake gives no soname to a library that it links as Objective-C.
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${library} SOVERSION ${ISA_SOVERSION}
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
endfunction()

function(isa_limit_exports target version_script)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS "${version_script}")
    target_link_options(${target} PRIVATE "LINKER:--version-script=${version_script}")
endfunction()

# isa_describe_library(PROPERTY NAME LIBRARY LIST...): appends the current folder's entry for the manifest to a global
# property. Each LIST is the name of a variable, and becomes a key.
function(isa_describe_library property name library)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE folder)
    set(entry "{\"name\": \"${name}\", \"library\": \"${library}\", \"folder\": \"${folder}\"}")
    foreach(key IN LISTS ARGN)
        isa_json_array(array ${${key}})
        string(JSON entry SET "${entry}" ${key} "${array}")
    endforeach()
    set_property(GLOBAL APPEND PROPERTY ${property} "${entry}")
endfunction()

# Writes lib/isa/manifest.json, which frameworks/README.md describes. Call it after the last framework.
function(isa_write_manifest)
    get_property(runtime GLOBAL PROPERTY ISA_RUNTIME_ENTRY)
    get_property(frameworks GLOBAL PROPERTY ISA_FRAMEWORK_ENTRIES)
    string(REPLACE ";" ", " frameworks "${frameworks}")
    list(TRANSFORM ISA_USER_FRONTEND_FLAGS PREPEND "-Xclang;")
    isa_json_array(flags ${ISA_USER_FLAGS} ${ISA_USER_FRONTEND_FLAGS})
    isa_json_array(aarch64_flags ${ISA_USER_AARCH64_FLAGS})
    set(manifest "{}")
    set(frameworks "[${frameworks}]")
    foreach(key flags aarch64_flags runtime frameworks)
        string(JSON manifest SET "${manifest}" ${key} "${${key}}")
    endforeach()
    file(CONFIGURE OUTPUT "${ISA_PRIVATE_LIBRARY_DIRECTORY}/manifest.json" CONTENT "@manifest@\n" @ONLY)
endfunction()
