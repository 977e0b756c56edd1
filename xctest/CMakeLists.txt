# libisa-xctest. It uses only what Foundation and the runtime export.
file(GLOB sources CONFIGURE_DEPENDS *.[cm])
add_library(xctest_objects OBJECT ${sources})
target_compile_options(xctest_objects PRIVATE -fsigned-char
                       "$<$<COMPILE_LANGUAGE:OBJC>:-fobjc-arc;-fobjc-arc-exceptions>")
target_link_libraries(xctest_objects PRIVATE Isa::Runtime)

add_library(xctest SHARED $<TARGET_OBJECTS:xctest_objects>)
add_library(Isa::XCTest ALIAS xctest)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(xctest PROPERTIES
    OUTPUT_NAME isa-xctest SOVERSION 1 LINK_DEPENDS "${exports}"
    BUILD_RPATH_USE_ORIGIN ON INSTALL_RPATH "$ORIGIN")
target_link_options(xctest PRIVATE "LINKER:--version-script=${exports}")
target_link_libraries(xctest PUBLIC Isa::Foundation PRIVATE m)

add_library(xctest_static STATIC $<TARGET_OBJECTS:xctest_objects>)
set_target_properties(xctest_static PROPERTIES OUTPUT_NAME isa-xctest)
