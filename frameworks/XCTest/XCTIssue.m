#include "issue.h"

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)path lineNumber:(NSInteger)line {
    if (!(self = [super init])) return nil;
    __path = [path copy];
    _lineNumber = line;
    return self;
}

- (instancetype)initWithFileURL:(NSURL *)url lineNumber:(NSInteger)line {
    return [self initWithFilePath:url.path lineNumber:line];
}

- (NSURL *)fileURL {
    return [NSURL fileURLWithPath:__path.length ? __path : @"<unknown>" isDirectory:NO];
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
    if (!(self = [super init])) return nil;
    _location = location;
    return self;
}

@end

@interface XCTIssue ()
@property(readwrite) XCTIssueType type;
@property(readwrite, copy) NSString *compactDescription;
@property(readwrite, copy) NSString *detailedDescription;
@property(readwrite, strong) XCTSourceCodeContext *sourceCodeContext;
@property(readwrite, strong) NSError *associatedError;
@property(readwrite, copy) NSArray<XCTAttachment *> *attachments;
@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)description {
    if (!(self = [super init])) return nil;
    _type = type;
    _compactDescription = [description copy];
    _sourceCodeContext = [XCTSourceCodeContext new];
    _attachments = @[];
    return self;
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)description
         detailedDescription:(NSString *)details
           sourceCodeContext:(XCTSourceCodeContext *)context
             associatedError:(NSError *)error
                 attachments:(NSArray *)attachments {
    if (!(self = [self initWithType:type compactDescription:description])) return nil;
    _detailedDescription = [details copy];
    _sourceCodeContext = context;
    _associatedError = error;
    _attachments = [attachments copy] ?: @[];
    return self;
}

static id copy_as(Class cls, XCTIssue *issue) {
    XCTIssue *copy = [[cls alloc] initWithType:issue.type compactDescription:issue.compactDescription];
    copy.detailedDescription = issue.detailedDescription;
    copy.sourceCodeContext = issue.sourceCodeContext;
    copy.associatedError = issue.associatedError;
    copy.attachments = issue.attachments;
    return copy;
}

- (id)copyWithZone:(NSZone *)zone {
    return copy_as([XCTIssue class], self);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return copy_as([XCTMutableIssue class], self);
}

- (NSString *)description {
    return self.compactDescription;
}

@end

@implementation XCTMutableIssue
@dynamic type, compactDescription, detailedDescription, sourceCodeContext, associatedError, attachments;

- (void)addAttachment:(XCTAttachment *)attachment {
    self.attachments = [self.attachments ?: @[] arrayByAddingObject:attachment];
}

@end

bool xct_issue_is_assertion(XCTIssue *issue) {
    return issue.type == XCTIssueTypeAssertionFailure || issue.type == XCTIssueTypeUnmatchedExpectedFailure;
}

XCTIssue *xct_issue(XCTIssueType type, NSString *description, NSString *path, NSUInteger line) {
    XCTIssue *issue = [[XCTIssue alloc] initWithType:type compactDescription:description];
    if (!path) return issue;
    XCTSourceCodeLocation *location = [[XCTSourceCodeLocation alloc] initWithFilePath:path lineNumber:line];
    issue.sourceCodeContext = [[XCTSourceCodeContext alloc] initWithLocation:location];
    return issue;
}

XCTIssue *xct_failure(NSString *description, NSString *path, NSUInteger line, bool expected) {
    return xct_issue(expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException, description,
                     path, line);
}
