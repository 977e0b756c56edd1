# What is installed, and how other build systems find it. Nothing names the prefix, so it can be moved.
include(CMakePackageConfigHelpers)

set(libraries isa_runtime_shared ${framework_targets})
set(interfaces isa_runtime isa_runtime_alone isa_runtime_abi)
set(archives isa_runtime_static ${static_framework_targets})

list(JOIN ISA_PACKAGE_FLAGS " " user_flags)
configure_file(isa.pc.in "${PROJECT_BINARY_DIR}/lib/pkgconfig/isa.pc" @ONLY)

# A project that has fetched Isa installs only what its own programs need to run.
if(NOT PROJECT_IS_TOP_LEVEL)
    include(IsaRunPath.cmake)
    install(TARGETS ${libraries} LIBRARY DESTINATION lib NAMELINK_SKIP)
    return()
endif()

install(TARGETS ${libraries} ${interfaces} EXPORT IsaTargets LIBRARY DESTINATION lib)
install(TARGETS ${archives} ARCHIVE DESTINATION lib)
install(TARGETS isa_inspect isa_heap LIBRARY DESTINATION lib NAMELINK_SKIP)
install(TARGETS isa_crash_reporter RUNTIME DESTINATION lib)
install(DIRECTORY "${ISA_PRIVATE_LIBRARY_DIRECTORY}" "${PROJECT_BINARY_DIR}/lib/pkgconfig" DESTINATION lib)

install(EXPORT IsaTargets NAMESPACE Isa:: DESTINATION lib/cmake/Isa)
# A new major version means a new soname. Source keeps building, so a project may still ask for an earlier version.
write_basic_package_version_file(IsaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES IsaConfig.cmake IsaRunPath.cmake "${CMAKE_CURRENT_BINARY_DIR}/IsaConfigVersion.cmake"
        DESTINATION lib/cmake/Isa)

if(TARGET isa_command)
    install(TARGETS isa_command RUNTIME DESTINATION bin)
    foreach(folder man bash-completion zsh)
        install(DIRECTORY "${PROJECT_BINARY_DIR}/share/${folder}" DESTINATION share)
    endforeach()
endif()

# The debuggers' scripts, and the source that `isa step` shows, with the path that debug information has for it.
install(DIRECTORY ../debugger/ DESTINATION share/isa FILES_MATCHING PATTERN *.py PATTERN apple_types.txt
        PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ../runtime ../frameworks DESTINATION share/isa/source FILES_MATCHING REGEX "[.][chmS]$"
        PATTERN include EXCLUDE PATTERN tests EXCLUDE)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/origin" "${PROJECT_SOURCE_DIR}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/origin" DESTINATION share/isa/source)

# Under /usr alone: gdb loads scripts from nowhere else, and Debian's zsh does not search site-functions there.
install(CODE "if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\")
    file(INSTALL [[${CMAKE_CURRENT_SOURCE_DIR}/gdb_auto_load.py]] TYPE FILE RENAME libisa.so.${ISA_SOVERSION}-gdb.py
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/gdb/auto-load/usr/lib\")
    file(INSTALL [[${PROJECT_BINARY_DIR}/share/zsh/site-functions/_isa]] OPTIONAL TYPE FILE
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/zsh/vendor-completions\")
endif()")

install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md DESTINATION share/doc/isa)
install(FILES ../LICENSE DESTINATION share/doc/isa RENAME copyright)
install(DIRECTORY ../docs ../examples DESTINATION share/doc/isa)

set(CPACK_PACKAGE_NAME isa)
set(CPACK_PACKAGE_CONTACT "The Isa contributors")
set(CPACK_PACKAGE_DESCRIPTION "A runtime with a Mac's object model, with Foundation, XCTest, and the isa command,
which builds, runs, tests and inspects programs.")
set(CPACK_PACKAGE_FILE_NAME "isa-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang (>= 1:14), lld, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "lldb | gdb, graphviz")
get_property(packages GLOBAL PROPERTY ISA_FRAMEWORK_PACKAGES)
list(REMOVE_DUPLICATES packages)
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
include(CPack)
