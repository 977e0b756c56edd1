find_path(ISA_XML2_INCLUDE_DIRECTORY libxml/parser.h PATH_SUFFIXES libxml2 REQUIRED)
include_directories(SYSTEM "${ISA_XML2_INCLUDE_DIRECTORY}" "${ISA_ICU_INCLUDE_DIRECTORY}")

isa_add_framework(UIKit
    REQUIRES QuartzCore UIFoundation
    PLATFORM iOS
    TIERS values core widgets nib user
    ARC .
    PRECOMPILE UIKit/UIKit.h
    LIBRARIES xml2
    STATIC_LIBRARIES xml2 z lzma icuuc icudata
    PACKAGES libxml2-dev liblzma-dev zlib1g-dev)
