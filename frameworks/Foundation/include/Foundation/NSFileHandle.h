// A file descriptor, read and written on the calling thread or read in the background.
#pragma once
#include <Foundation/NSException.h>
#include <Foundation/NSNotification.h>
#include <Foundation/NSRunLoop.h>

@class NSData, NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

// The methods that have no NSError argument raise this exception when they fail.
FOUNDATION_EXPORT NSExceptionName const NSFileHandleOperationException;

FOUNDATION_CLASS_EXPORT
@interface NSFileHandle : NSObject
@property(class, readonly, strong) NSFileHandle *fileHandleWithStandardInput;
@property(class, readonly, strong) NSFileHandle *fileHandleWithStandardOutput;
@property(class, readonly, strong) NSFileHandle *fileHandleWithStandardError;
@property(class, readonly, strong) NSFileHandle *fileHandleWithNullDevice;

// The file must exist. It is closed when the handle is freed.
+ (nullable instancetype)fileHandleForReadingAtPath:(NSString *)path;
+ (nullable instancetype)fileHandleForWritingAtPath:(NSString *)path;
+ (nullable instancetype)fileHandleForUpdatingAtPath:(NSString *)path;
+ (nullable instancetype)fileHandleForReadingFromURL:(NSURL *)url error:(NSError **)error;
+ (nullable instancetype)fileHandleForWritingToURL:(NSURL *)url error:(NSError **)error;
+ (nullable instancetype)fileHandleForUpdatingURL:(NSURL *)url error:(NSError **)error;
- (instancetype)initWithFileDescriptor:(int)descriptor;
- (instancetype)initWithFileDescriptor:(int)descriptor closeOnDealloc:(BOOL)closes;
// This is -1 after the handle is closed.
@property(readonly) int fileDescriptor;

// For a file, this is all the remaining data. For a pipe or a terminal, it is the result of one read. It is
// empty at the end of the file.
@property(readonly, copy) NSData *availableData;
- (NSData *)readDataToEndOfFile;
- (NSData *)readDataOfLength:(NSUInteger)length;
- (void)writeData:(NSData *)data;
@property(readonly) unsigned long long offsetInFile;
- (unsigned long long)seekToEndOfFile;
- (void)seekToFileOffset:(unsigned long long)offset;
- (void)truncateFileAtOffset:(unsigned long long)offset;
- (void)synchronizeFile;
- (void)closeFile;

- (nullable NSData *)readDataToEndOfFileAndReturnError:(NSError **)error;
- (nullable NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error;
- (BOOL)writeData:(NSData *)data error:(NSError **)error;
- (BOOL)getOffset:(unsigned long long *)offset error:(NSError **)error;
- (BOOL)seekToEndReturningOffset:(nullable unsigned long long *)offset error:(NSError **)error;
- (BOOL)seekToOffset:(unsigned long long)offset error:(NSError **)error;
- (BOOL)truncateAtOffset:(unsigned long long)offset error:(NSError **)error;
- (BOOL)synchronizeAndReturnError:(NSError **)error;
- (BOOL)closeAndReturnError:(NSError **)error;
@end

FOUNDATION_EXPORT NSNotificationName const NSFileHandleReadCompletionNotification;
FOUNDATION_EXPORT NSNotificationName const NSFileHandleReadToEndOfFileCompletionNotification;
FOUNDATION_EXPORT NSNotificationName const NSFileHandleConnectionAcceptedNotification;
FOUNDATION_EXPORT NSNotificationName const NSFileHandleDataAvailableNotification;
// The key for the data in the user info of the two notifications that complete a read. The data is empty at
// the end of the file. After an error, the key "NSFileHandleError" holds the errno.
FOUNDATION_EXPORT NSString *const NSFileHandleNotificationDataItem;
// The key for the handle of an accepted connection, which closes its socket when it is freed.
FOUNDATION_EXPORT NSString *const NSFileHandleNotificationFileHandleItem;

// Each method posts one notification from the caller's run loop, unless the handle has been closed by then.
// It uses the default mode unless you give other modes. Closing the handle ends the read or the wait.
@interface NSFileHandle (NSFileHandleAsynchronousAccess)
- (void)readInBackgroundAndNotify;
- (void)readInBackgroundAndNotifyForModes:(nullable NSArray<NSRunLoopMode> *)modes;
- (void)readToEndOfFileInBackgroundAndNotify;
- (void)readToEndOfFileInBackgroundAndNotifyForModes:(nullable NSArray<NSRunLoopMode> *)modes;
- (void)acceptConnectionInBackgroundAndNotify;
- (void)acceptConnectionInBackgroundAndNotifyForModes:(nullable NSArray<NSRunLoopMode> *)modes;
- (void)waitForDataInBackgroundAndNotify;
- (void)waitForDataInBackgroundAndNotifyForModes:(nullable NSArray<NSRunLoopMode> *)modes;

// A handler is called on a worker thread, again and again while the descriptor is ready. A pipe or a socket
// stays readable at its end, so set the handler to nil when -availableData is empty. Until then, or until the
// handle is closed, the handle is retained.
@property(nullable, copy) void (^readabilityHandler)(NSFileHandle *handle);
@property(nullable, copy) void (^writeabilityHandler)(NSFileHandle *handle);
@end

FOUNDATION_CLASS_EXPORT
@interface NSPipe : NSObject
// Returns nil if the process has no file descriptors left.
+ (nullable instancetype)pipe;
@property(readonly, strong) NSFileHandle *fileHandleForReading;
@property(readonly, strong) NSFileHandle *fileHandleForWriting;
@end

NS_ASSUME_NONNULL_END
