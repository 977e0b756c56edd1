find_path(ISA_STB_INCLUDE_DIRECTORY stb/stb_image.h REQUIRED)
include_directories(SYSTEM "${ISA_ICU_INCLUDE_DIRECTORY}" "${ISA_STB_INCLUDE_DIRECTORY}")

isa_add_framework(UIFoundation
    REQUIRES Foundation
    ARC .
    PRECOMPILE Foundation/Foundation.h
    LIBRARIES stb icuuc
    STATIC_LIBRARIES stb icuuc icudata
    PACKAGES libicu-dev libstb-dev)
