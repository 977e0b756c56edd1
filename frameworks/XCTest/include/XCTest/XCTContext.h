// Activities: the named steps of a test, which appear in its log.
#pragma once
#include <XCTest/XCTAttachment.h>
#include <XCTest/XCTestCase.h>

NS_ASSUME_NONNULL_BEGIN

@protocol XCTActivity <NSObject>
@property(readonly, copy) NSString *name;
- (void)addAttachment:(XCTAttachment *)attachment;
@end

@interface XCTContext : NSObject
// Runs the block at once. Activities may be nested.
+ (void)runActivityNamed:(NSString *)name block:(NS_NOESCAPE void (^)(id<XCTActivity> activity))block;
@end

@interface XCTestCase (XCTActivity) <XCTActivity>
@end

NS_ASSUME_NONNULL_END
