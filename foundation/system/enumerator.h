// How NSFileManager makes an enumerator.
#pragma once
#include <Foundation/NSFileManager.h>

@interface NSDirectoryEnumerator ()
- (instancetype)_initWithPath:(NSString *)path __attribute__((objc_method_family(init)));
@end
