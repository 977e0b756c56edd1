# CMake gives .m files to whichever of C and OBJC was enabled last. A project that fetches Isa may have OBJC alone.
list(REMOVE_ITEM CMAKE_C_SOURCE_FILE_EXTENSIONS m)
