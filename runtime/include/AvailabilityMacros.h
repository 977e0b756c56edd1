// The older spellings of what Availability.h defines, and the annotations that name no version.
#pragma once
#include <Availability.h>
#include <isa-nullability.h>

#define MAC_OS_X_VERSION_10_0 __MAC_10_0
#define MAC_OS_X_VERSION_10_1 __MAC_10_1
#define MAC_OS_X_VERSION_10_2 __MAC_10_2
#define MAC_OS_X_VERSION_10_3 __MAC_10_3
#define MAC_OS_X_VERSION_10_4 __MAC_10_4
#define MAC_OS_X_VERSION_10_5 __MAC_10_5
#define MAC_OS_X_VERSION_10_6 __MAC_10_6
#define MAC_OS_X_VERSION_10_7 __MAC_10_7
#define MAC_OS_X_VERSION_10_8 __MAC_10_8
#define MAC_OS_X_VERSION_10_9 __MAC_10_9
#define MAC_OS_X_VERSION_10_10 __MAC_10_10
#define MAC_OS_X_VERSION_10_11 __MAC_10_11
#define MAC_OS_X_VERSION_10_12 __MAC_10_12
#define MAC_OS_X_VERSION_10_13 __MAC_10_13
#define MAC_OS_X_VERSION_10_14 __MAC_10_14
#define MAC_OS_X_VERSION_10_15 __MAC_10_15
#define MAC_OS_VERSION_11_0 __MAC_11_0
#define MAC_OS_VERSION_12_0 __MAC_12_0
#define MAC_OS_VERSION_13_0 __MAC_13_0
#define MAC_OS_VERSION_14_0 __MAC_14_0
#define MAC_OS_VERSION_15_0 __MAC_15_0

#define MAC_OS_X_VERSION_MIN_REQUIRED __MAC_10_15
#define MAC_OS_X_VERSION_MAX_ALLOWED __MAC_10_15

#define DEPRECATED_ATTRIBUTE __attribute__((deprecated))
#define DEPRECATED_MSG_ATTRIBUTE(message) __attribute__((deprecated(message)))
#define UNAVAILABLE_ATTRIBUTE __attribute__((unavailable))
#define WEAK_IMPORT_ATTRIBUTE __attribute__((weak_import))

#define AVAILABLE_MAC_OS_X_VERSION_10_0_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_1_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_2_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_3_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_4_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_5_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_6_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_7_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_8_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_9_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_10_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_11_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_12_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_13_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_14_AND_LATER
#define AVAILABLE_MAC_OS_X_VERSION_10_15_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_0_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_1_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_2_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_3_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_4_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_5_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_6_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_7_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_8_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_9_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_10_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_11_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_12_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_13_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_14_AND_LATER
#define DEPRECATED_IN_MAC_OS_X_VERSION_10_15_AND_LATER

// On a Mac, the C library defines these.
#ifndef __unused
#define __unused __attribute__((unused))
#endif
#define __used __attribute__((used))
#define __dead2 __attribute__((noreturn))
#define __pure2 __attribute__((const))
#define __result_use_check __attribute__((warn_unused_result))
#define __printflike(text, first) __attribute__((format(printf, text, first)))
#define __scanflike(text, first) __attribute__((format(scanf, text, first)))
#define __header_inline static __inline
#define __header_always_inline static __inline __attribute__((always_inline))
#define __deprecated DEPRECATED_ATTRIBUTE
#define __deprecated_msg(message) DEPRECATED_MSG_ATTRIBUTE(message)
#define __deprecated_enum_msg(message) DEPRECATED_MSG_ATTRIBUTE(message)
#define __unavailable UNAVAILABLE_ATTRIBUTE
