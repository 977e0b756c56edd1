# The build folder has the shape of an installed prefix, so that the isa command finds headers and
# libraries relative to itself in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")

# What must not shadow GCC's libobjc, such as our -lobjc, lives in a folder of its own.
set(ISA_PRIVATE_LIBRARY_DIRECTORY "${PROJECT_BINARY_DIR}/lib/isa")

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include" "${ISA_PRIVATE_LIBRARY_DIRECTORY}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include/isa" SYMBOLIC)
