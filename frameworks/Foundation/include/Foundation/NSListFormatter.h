// Writes lists such as "a, b, and c". Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSArray<ObjectType>, NSLocale;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSListFormatter : NSFormatter <NSSecureCoding>
+ (NSString *)localizedStringByJoiningStrings:(NSArray<NSString *> *)strings;
- (nullable NSString *)stringFromItems:(NSArray *)items;

@property(null_resettable, copy) NSLocale *locale;
// An item that this formatter cannot write is written with -descriptionWithLocale:, -localizedDescription or
// -description.
@property(nullable, copy) NSFormatter *itemFormatter;
@end

NS_ASSUME_NONNULL_END
