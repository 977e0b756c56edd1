// flags: -fobjc-arc
#import "WordCounter.h"

@implementation WordCounter {
    NSMutableDictionary<NSString *, NSNumber *> *_counts;
}

- (instancetype)initWithText:(NSString *)text {
    if (!(self = [super init])) return nil;
    _counts = [NSMutableDictionary dictionary];
    NSCharacterSet *gaps = NSCharacterSet.letterCharacterSet.invertedSet;
    for (NSString *word in [text.lowercaseString componentsSeparatedByCharactersInSet:gaps])
        if (word.length) _counts[word] = @([self countOfWord:word] + 1);
    return self;
}

+ (void)countFileAtURL:(NSURL *)url completion:(void (^)(WordCounter *, NSError *))completion {
    dispatch_async(dispatch_get_global_queue(QOS_CLASS_UTILITY, 0), ^{
        NSError *error;
        NSString *text = [NSString stringWithContentsOfURL:url encoding:NSUTF8StringEncoding error:&error];
        WordCounter *counter = text ? [[self alloc] initWithText:text] : nil;
        dispatch_async(dispatch_get_main_queue(), ^{
            completion(counter, error);
        });
    });
}

- (NSUInteger)countOfWord:(NSString *)word {
    return _counts[word.lowercaseString].unsignedIntegerValue;
}

- (NSArray<NSString *> *)words {
    return [_counts.allKeys sortedArrayUsingComparator:^(NSString *a, NSString *b) {
        return [self->_counts[b] compare:self->_counts[a]] ?: [a compare:b];
    }];
}

@end
