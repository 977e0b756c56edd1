#include <errno.h>
#include <fcntl.h>

#include "System/lock/lock.h"
#include "attachment.h"
#include "failure.h"
#include "issue.h"
#include "report.h"
#include "run.h"

// A file's name has four parts of at most this many bytes, so it fits in the usual limit of 255.
enum { LONGEST_PART = 56 };

@interface __XCTAttachmentFile : NSObject
@property XCTestCase *test;
@property XCTAttachment *attachment;
@property NSString *path;
@end

@implementation __XCTAttachmentFile
@end

static struct isa_lock files_lock;
static NSString *chosen_folder ISA_GUARDED_BY(files_lock);
static NSString *temporary_folder ISA_GUARDED_BY(files_lock);
static unsigned long file_count ISA_GUARDED_BY(files_lock);
static NSMutableArray<__XCTAttachmentFile *> *undecided ISA_GUARDED_BY(files_lock);

void xct_attachments_set_folder(NSString *folder) {
    if (!folder.absolutePath)  // A test may change the working folder.
        folder = [NSFileManager.defaultManager.currentDirectoryPath stringByAppendingPathComponent:folder];
    ISA_HOLD(&files_lock);
    chosen_folder = folder;
}

// Keeps letters, digits, dots and hyphens. Any other character becomes an underscore, so the result cannot
// name another folder, and means nothing to a shell or to a report.
static NSString *safe_part(NSString *text) {
    NSMutableCharacterSet *safe = [NSMutableCharacterSet alphanumericCharacterSet];
    [safe addCharactersInString:@".-"];
    NSMutableString *part = [NSMutableString string];
    for (NSUInteger i = 0; i < text.length && strlen(part.UTF8String) + 3 <= LONGEST_PART; i++) {
        unichar unit = [text characterAtIndex:i];
        [part appendFormat:@"%C", (unichar)([safe characterIsMember:unit] ? unit : '_')];
    }
    return part;
}

static NSString *ending_for(XCTAttachment *attachment) {
    NSString *name = safe_part(attachment.name.length ? attachment.name : @"attachment");
    NSString *extension = safe_part(attachment._extension);
    bool is_complete =
        !extension.length || [name.pathExtension caseInsensitiveCompare:extension] == NSOrderedSame;
    return is_complete ? name : [name stringByAppendingFormat:@".%@", extension];
}

// Returns nil, and sets errno, on failure.
static NSString *prepare_folder(void) ISA_REQUIRES(files_lock) {
    if (chosen_folder) {
        [NSFileManager.defaultManager createDirectoryAtPath:chosen_folder withIntermediateDirectories:YES
                                                 attributes:nil
                                                      error:NULL];
        return chosen_folder;
    }
    if (temporary_folder) return temporary_folder;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s",
             [NSTemporaryDirectory() stringByAppendingPathComponent:@"isa-attachments-XXXXXX"]
                 .fileSystemRepresentation);
    return temporary_folder = mkdtemp(path) ? @(path) : nil;
}

// Never replaces a file or follows a link. Returns NULL, and sets errno, on failure.
static FILE *create(__XCTAttachmentFile *file, NSString *beginning, NSString *ending) {
    ISA_HOLD(&files_lock);
    NSString *folder = prepare_folder();
    FILE *stream = NULL;
    while (folder && !stream) {
        file.path = [folder stringByAppendingFormat:@"/%@-%lu-%@", beginning, ++file_count, ending];
        stream = fopen(file.path.fileSystemRepresentation, "wxe");
        if (!stream && errno != EEXIST) return NULL;
    }
    if (!undecided) undecided = [NSMutableArray array];
    if (stream && file.test) [undecided addObject:file];
    return stream;
}

static bool save(__XCTAttachmentFile *file) {
    XCTestCase *test = file.test;
    NSString *beginning = test ? [NSString stringWithFormat:@"%@-%@", safe_part(xct_class_name(test)),
                                                            safe_part(xct_method_name(test))]
                               : @"xctest";
    FILE *stream = create(file, beginning, ending_for(file.attachment));
    if (!stream) return false;
    NSData *payload = file.attachment._payload;
    bool is_written = !payload.length || fwrite(payload.bytes, payload.length, 1, stream) == 1;
    return fclose(stream) == 0 && is_written;
}

// Outside a test nothing can fail later, so only an attachment that is always kept is written.
void xct_attachments_add(XCTestCase *test, XCTAttachment *attachment) {
    if (!attachment ||
        (test ? !test.testRun._isReported : attachment.lifetime != XCTAttachmentLifetimeKeepAlways))
        return;
    xct_activity_log(test, attachment.name
                               ? [NSString stringWithFormat:@"Added attachment named '%@'", attachment.name]
                               : [NSString stringWithFormat:@"Added attachment of type '%@'",
                                                            attachment.uniformTypeIdentifier]);
    __XCTAttachmentFile *file = [__XCTAttachmentFile new];
    file.test = test;
    file.attachment = attachment;
    if (save(file)) return xct_report_attachment(file.path.UTF8String, xct_printable(attachment.name));
    const char *cause = strerror(errno);
    NSString *text = [NSString
        stringWithFormat:@"cannot write the attachment %@: %s", file.path ?: attachment.name, cause];
    xct_record(xct_issue(XCTIssueTypeSystem, text, nil, 0));
}

static NSArray<__XCTAttachmentFile *> *take_files(XCTestCase *test) {
    ISA_HOLD(&files_lock);
    NSIndexSet *own =
        [undecided indexesOfObjectsPassingTest:^BOOL(__XCTAttachmentFile *file, NSUInteger i, BOOL *stop) {
            return file.test == test;
        }];
    NSArray *files = [undecided objectsAtIndexes:own];
    [undecided removeObjectsAtIndexes:own];
    return files;
}

void xct_attachments_finish(XCTestCase *test) {
    NSArray<__XCTAttachmentFile *> *files = take_files(test);
    for (__XCTAttachmentFile *file in files) {
        if (test.testRun.totalFailureCount || file.attachment.lifetime == XCTAttachmentLifetimeKeepAlways)
            xct_report_kept_attachment(file.path.UTF8String);
        else
            unlink(file.path.fileSystemRepresentation);
    }
    ISA_HOLD(&files_lock);
    // Only an empty folder can be removed.
    if (files.count && temporary_folder && rmdir(temporary_folder.fileSystemRepresentation) == 0)
        temporary_folder = nil;
}
