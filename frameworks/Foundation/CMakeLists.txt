find_path(ISA_ICU_INCLUDE_DIRECTORY unicode/ustring.h REQUIRED)
include_directories(SYSTEM "${ISA_ICU_INCLUDE_DIRECTORY}")

# The parts, which are added later, list their classes in this property.
file(GENERATE OUTPUT classes_of_parts.inc CONTENT "$<JOIN:$<TARGET_PROPERTY:isa_foundation,ISA_CLASSES_OF_PARTS>,\n>\n")
include_directories("${CMAKE_CURRENT_BINARY_DIR}")

isa_add_framework(Foundation
    REQUIRES System
    OTHER_NAMES CoreFoundation CoreGraphics
    TIERS base core dynamic concurrency intl serialization io cf events graphics
    ARC events graphics io/NSURLRequest.m
        intl/formatters intl/units intl/time/NSDateInterval.m
        io/NSBundle+Loading.m io/NSURL+Bookmarks.m io/NSURL+Resources.m
        cf/CFFileDescriptor.m io/NSFileHandle+Background.m io/NSTask.m
    PRECOMPILE Foundation/Foundation.h
    SHARED_ONLY io/parts.c io/plug_ins.c
    OPTIONS -fvisibility=hidden "-include${CMAKE_CURRENT_SOURCE_DIR}/base/autorelease.h"
            "-I${PROJECT_SOURCE_DIR}/runtime"  # For abi/encoding.h.
    LIBRARIES ffi yajl expat icui18n icuuc resolv
    STATIC_LIBRARIES ffi yajl_s expat icui18n icuuc resolv icudata
    PACKAGES libexpat1-dev libffi-dev libicu-dev libyajl-dev)
