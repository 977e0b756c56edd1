isa_add_framework(QuartzCore REQUIRES Foundation ARC . PRECOMPILE Foundation/Foundation.h)
