# libisa-foundation. tools/check-layers has the order of its folders.
file(GLOB sources CONFIGURE_DEPENDS */*.[cm])
add_library(foundation_objects OBJECT ${sources})

find_path(ISA_ICU_INCLUDE_DIRECTORY unicode/ustring.h REQUIRED)
find_library(ISA_ICU_LIBRARY icuuc REQUIRED)
find_library(ISA_ICU_I18N_LIBRARY icui18n REQUIRED)
find_library(ISA_FFI_LIBRARY ffi REQUIRED)
find_library(ISA_YAJL_LIBRARY yajl REQUIRED)
find_library(ISA_EXPAT_LIBRARY expat REQUIRED)

target_include_directories(foundation_objects PRIVATE .)
target_include_directories(foundation_objects SYSTEM PRIVATE "${ISA_ICU_INCLUDE_DIRECTORY}")
# With -fexceptions, the C functions free their buffers when an exception passes through them.
target_compile_options(foundation_objects PRIVATE -fvisibility=hidden -fexceptions -fsigned-char -fno-plt)
target_link_libraries(foundation_objects PRIVATE Isa::Runtime)

add_library(foundation SHARED $<TARGET_OBJECTS:foundation_objects>)
add_library(Isa::Foundation ALIAS foundation)

# Each folder's exports.txt lists what it exports: a symbol, or `class NAME`, on each line. Programs depend on
# each for ever, so add with care.
file(GLOB lists CONFIGURE_DEPENDS */exports.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
foreach(list IN LISTS lists)
    file(STRINGS "${list}" lines REGEX "^[^#]")
    list(APPEND symbols ${lines})
endforeach()
list(TRANSFORM symbols REPLACE "^class (.*)" "OBJC_CLASS_$_\\1;OBJC_METACLASS_$_\\1")
set(symbols ${symbols})
list(TRANSFORM symbols REPLACE ".+" "\"\\0\"")
set(exports "${CMAKE_CURRENT_BINARY_DIR}/exports.map")
file(CONFIGURE OUTPUT "${exports}" CONTENT "{ global: ${symbols}; local: *; };\n")
set_target_properties(foundation PROPERTIES
    OUTPUT_NAME isa-foundation SOVERSION 1 LINK_DEPENDS "${exports}"
    BUILD_RPATH_USE_ORIGIN ON INSTALL_RPATH "$ORIGIN")
target_link_options(foundation PRIVATE "LINKER:--version-script=${exports}")
target_link_libraries(foundation PUBLIC Isa::Runtime PRIVATE m "${ISA_ICU_LIBRARY}" "${ISA_ICU_I18N_LIBRARY}")
target_link_libraries(foundation PRIVATE "${ISA_FFI_LIBRARY}" "${ISA_YAJL_LIBRARY}" "${ISA_EXPAT_LIBRARY}")

# Categories and +load have no symbol to pull them in, so a program links all of this archive.
add_library(foundation_static STATIC $<TARGET_OBJECTS:foundation_objects>)
set_target_properties(foundation_static PROPERTIES OUTPUT_NAME isa-foundation)
