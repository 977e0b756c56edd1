// What the tests of XML share.
#pragma once
#import <Foundation/Foundation.h>

static inline NSData *utf8(NSString *text) { return [text dataUsingEncoding:NSUTF8StringEncoding]; }

static inline NSString *repeated(NSString *text, NSUInteger count) {
    return [@"" stringByPaddingToLength:text.length * count withString:text startingAtIndex:0];
}

// Writes a file under the current folder, which each run has to itself.
static inline NSURL *put_data(NSString *path, NSData *data) {
    NSURL *URL = [NSURL fileURLWithPath:[NSFileManager.defaultManager.currentDirectoryPath
                                            stringByAppendingPathComponent:path]];
    [NSFileManager.defaultManager createDirectoryAtPath:URL.path.stringByDeletingLastPathComponent
                            withIntermediateDirectories:YES
                                             attributes:nil
                                                  error:NULL];
    return [data writeToURL:URL atomically:NO] ? URL : nil;
}

static inline NSURL *put(NSString *path, NSString *text) { return put_data(path, utf8(text)); }

// Declares entities e0 to e9, of which each has ten of the one before.
static inline NSString *laughs(NSString *first) {
    NSMutableString *text = [NSMutableString stringWithFormat:@"<!ENTITY e0 '%@'>", first];
    for (int i = 1; i < 10; i++)
        [text
            appendFormat:@"<!ENTITY e%d '%@'>", i, repeated([NSString stringWithFormat:@"&e%d;", i - 1], 10)];
    return text;
}
