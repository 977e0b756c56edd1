// A failure, and the place in the source where it happened.
#pragma once
#include <XCTest/XCTAttachment.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, XCTIssueType) {
    XCTIssueTypeAssertionFailure,
    XCTIssueTypeThrownError,
    XCTIssueTypeUncaughtException,
    XCTIssueTypePerformanceRegression,
    XCTIssueTypeSystem,
    XCTIssueTypeUnmatchedExpectedFailure,
};

@interface XCTSourceCodeLocation : NSObject
- (instancetype)initWithFilePath:(NSString *)path lineNumber:(NSInteger)line;
- (instancetype)initWithFileURL:(NSURL *)url lineNumber:(NSInteger)line;
@property(readonly) NSURL *fileURL;
@property(readonly) NSInteger lineNumber;
@end

@interface XCTSourceCodeContext : NSObject
- (instancetype)initWithLocation:(nullable XCTSourceCodeLocation *)location;
@property(nullable, readonly) XCTSourceCodeLocation *location;
@end

@interface XCTIssue : NSObject <NSCopying, NSMutableCopying>
- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)description;
- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)description
         detailedDescription:(nullable NSString *)details
           sourceCodeContext:(XCTSourceCodeContext *)context
             associatedError:(nullable NSError *)error
                 attachments:(NSArray<XCTAttachment *> *)attachments;
@property(readonly) XCTIssueType type;
@property(readonly, copy) NSString *compactDescription;
@property(nullable, readonly, copy) NSString *detailedDescription;
@property(readonly, strong) XCTSourceCodeContext *sourceCodeContext;
@property(nullable, readonly, strong) NSError *associatedError;
@property(readonly, copy) NSArray<XCTAttachment *> *attachments;
@end

@interface XCTMutableIssue : XCTIssue
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(nullable, readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(nullable, readwrite, strong) NSError *associatedError;
@property(readwrite, copy) NSArray<XCTAttachment *> *attachments;
- (void)addAttachment:(XCTAttachment *)attachment;
@end

NS_ASSUME_NONNULL_END
