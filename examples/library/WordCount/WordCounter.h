#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

// Counts the words of a text, ignoring case.
@interface WordCounter : NSObject
- (instancetype)initWithText:(NSString *)text;

// Reads a UTF-8 file in the background, and answers on the main queue.
+ (void)countFileAtURL:(NSURL *)url
            completion:(void (^)(WordCounter *_Nullable, NSError *_Nullable))completion;

- (NSUInteger)countOfWord:(NSString *)word;
// The commonest first, and then alphabetically.
@property(readonly) NSArray<NSString *> *words;
@end

NS_ASSUME_NONNULL_END
