isa_add_framework(CFNetwork
    PART_OF Foundation
    REQUIRES Foundation
    TIERS base store protocol load session
    ARC .
    PRECOMPILE Foundation/Foundation.h
    OPTIONS -fvisibility=hidden
    LIBRARIES curl crypto psl z)
