# libisa-foundation. The folders are listed lowest first: each may include only those above it.
add_library(foundation_objects OBJECT
    support/memory.m
    support/misuse.m

    text/buffer.c
    text/case.c
    text/compare.c
    text/digits.c
    text/hash.c
    text/packed.c
    text/search.c
    text/text.c
    text/utf8.c

    encoding/layout.c
    encoding/NSGetSizeAndAlignment.m

    format/directive.c
    format/format.c
    format/render.c

    string/cluster.m
    string/formatting.m
    string/NSCFString.m
    string/NSConstantString.m
    string/NSMutableString.m
    string/NSPlaceholderString.m
    string/NSString.m
    string/NSString+Deriving.m
    string/NSString+Encodings.m
    string/NSString+Numbers.m
    string/NSString+Searching.m
    string/NSTaggedPointerString.m

    value/NSCFNumber.m
    value/NSConcreteValue.m
    value/NSNumber.m
    value/NSPlaceholderValue.m
    value/NSRange.m
    value/NSValue.m
    value/scalar.c

    exception/backtrace.m
    exception/hooks.m
    exception/NSAssertionHandler.m
    exception/NSException.m

    log/NSLog.m

    object/debugger.m
    object/description.m
    object/forwarding.m
    object/names.m
    object/NSAutoreleasePool.m

    load/start.m)

find_path(ISA_ICU_INCLUDE_DIRECTORY unicode/ustring.h REQUIRED)
find_library(ISA_ICU_LIBRARY icuuc REQUIRED)

target_include_directories(foundation_objects PRIVATE .)
target_include_directories(foundation_objects SYSTEM PRIVATE "${ISA_ICU_INCLUDE_DIRECTORY}")
# With -fexceptions, the C functions free their buffers when an exception passes through them.
target_compile_options(foundation_objects PRIVATE -fvisibility=hidden -fexceptions -fsigned-char -fno-plt)
target_link_libraries(foundation_objects PRIVATE Isa::Runtime)

add_library(foundation SHARED $<TARGET_OBJECTS:foundation_objects>)
add_library(Isa::Foundation ALIAS foundation)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(foundation PROPERTIES
    OUTPUT_NAME isa-foundation SOVERSION 1 LINK_DEPENDS "${exports}"
    BUILD_RPATH_USE_ORIGIN ON INSTALL_RPATH "$ORIGIN")
target_link_options(foundation PRIVATE "LINKER:--version-script=${exports}")
target_link_libraries(foundation PUBLIC Isa::Runtime PRIVATE "${ISA_ICU_LIBRARY}")

# Categories and +load have no symbol to pull them in, so a program links all of this archive.
add_library(foundation_static STATIC $<TARGET_OBJECTS:foundation_objects>)
set_target_properties(foundation_static PROPERTIES OUTPUT_NAME isa-foundation)
