#import <Foundation/Foundation.h>

@interface Cat : NSObject
@property(nonatomic, copy) NSString *name;
- (NSString *)speak;
@end
