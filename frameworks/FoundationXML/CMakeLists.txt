find_path(ISA_XML2_INCLUDE_DIRECTORY libxml/parser.h PATH_SUFFIXES libxml2 REQUIRED)
include_directories(SYSTEM "${ISA_XML2_INCLUDE_DIRECTORY}" "${ISA_ICU_INCLUDE_DIRECTORY}")

isa_add_framework(FoundationXML
    PART_OF Foundation
    REQUIRES Foundation
    TIERS base reader tree
    ARC .
    PRECOMPILE Foundation/Foundation.h
    LIBRARIES xml2)
