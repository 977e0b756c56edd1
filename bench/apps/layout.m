// Send-heavy: a user-interface toolkit. A window of some hundreds of views is resized again and again; each
// time it is measured, arranged, drawn and hit-tested, through properties, overrides, super and a protocol.
// flags: -fobjc-arc
#import "../support/case.h"
#include "../support/random.h"
#import "list.h"

typedef struct {
    long x, y;
} Point;

typedef struct {
    long width, height;
} Size;

@protocol Canvas
- (void)fillAt:(Point)origin size:(Size)size colour:(long)colour;
@end

@interface Style : Root
@property(nonatomic) long padding, fontSize, colour;
@end

@implementation Style
@end

@interface View : Root
@property(nonatomic) Point origin;
@property(nonatomic) Size size;
@property(nonatomic) Style *style;
@property(nonatomic, getter=isHidden) BOOL hidden;
- (Size)sizeThatFits:(long)width;
- (void)placeAt:(Point)origin width:(long)width;
- (void)drawOn:(id<Canvas>)canvas;
- (View *)hitTest:(Point)point;
@end

@implementation View
- (Size)contentSizeThatFits:(long)width {
    return (Size){width, 1};
}
- (Size)sizeThatFits:(long)width {
    long margins = 2 * self.style.padding;
    Size content = [self contentSizeThatFits:width - margins];
    return (Size){content.width + margins, content.height + margins};
}
- (void)placeAt:(Point)origin width:(long)width {
    self.origin = origin;
    self.size = [self sizeThatFits:width];
}
- (void)drawOn:(id<Canvas>)canvas {
    [canvas fillAt:self.origin size:self.size colour:self.style.colour];
}
- (BOOL)contains:(Point)point {
    long x = point.x - self.origin.x, y = point.y - self.origin.y;
    return x >= 0 && y >= 0 && x < self.size.width && y < self.size.height;
}
- (View *)hitTest:(Point)point {
    return !self.hidden && [self contains:point] ? self : nil;
}
@end

@interface Label : View
@property(nonatomic) long characters;
@end

@implementation Label
- (long)characterWidth {
    return self.style.fontSize / 2;
}
- (long)lineHeight {
    return self.style.fontSize + 2;
}
- (Size)contentSizeThatFits:(long)width {
    long length = self.characters * self.characterWidth;
    if (length <= width || width < self.characterWidth) return (Size){length, self.lineHeight};
    return (Size){width, (length / width + 1) * self.lineHeight};
}
- (void)drawOn:(id<Canvas>)canvas {
    [super drawOn:canvas];
    [canvas fillAt:self.origin size:(Size){self.characters, self.lineHeight} colour:0];
}
@end

@interface Button : Label
@end

@implementation Button
- (Size)contentSizeThatFits:(long)width {
    Size title = [super contentSizeThatFits:width];
    return (Size){title.width < 44 ? 44 : title.width, title.height};
}
@end

@interface Picture : View
@property(nonatomic) long naturalWidth;
@end

@implementation Picture
- (Size)contentSizeThatFits:(long)width {
    long shown = width < self.naturalWidth ? width : self.naturalWidth;
    return (Size){shown, shown * 3 / 4};
}
@end

@interface Stack : View
@property(nonatomic) List<View *> *subviews;
@property(nonatomic, getter=isHorizontal) BOOL horizontal;
@end

@implementation Stack
- (long)shareOf:(long)width {
    return self.horizontal ? width / self.subviews.count : width;
}
- (Size)contentSizeThatFits:(long)width {
    long height = 0, share = [self shareOf:width];
    for (long i = 0; i < self.subviews.count; i++) {
        View *subview = [self.subviews objectAtIndex:i];
        long needed = subview.hidden ? 0 : [subview sizeThatFits:share].height;
        height = !self.horizontal ? height + needed : needed > height ? needed : height;
    }
    return (Size){width, height};
}
- (void)placeAt:(Point)origin width:(long)width {
    [super placeAt:origin width:width];
    long padding = self.style.padding, share = [self shareOf:width - 2 * padding];
    Point next = {origin.x + padding, origin.y + padding};
    for (long i = 0; i < self.subviews.count; i++) {
        View *subview = [self.subviews objectAtIndex:i];
        if (subview.hidden) continue;
        [subview placeAt:next width:share];
        next =
            self.horizontal ? (Point){next.x + share, next.y} : (Point){next.x, next.y + subview.size.height};
    }
}
- (void)drawOn:(id<Canvas>)canvas {
    [super drawOn:canvas];
    for (long i = 0; i < self.subviews.count; i++) {
        View *subview = [self.subviews objectAtIndex:i];
        if (!subview.hidden) [subview drawOn:canvas];
    }
}
- (View *)hitTest:(Point)point {
    if (![super hitTest:point]) return nil;
    for (long i = self.subviews.count; i--;) {
        View *hit = [[self.subviews objectAtIndex:i] hitTest:point];
        if (hit) return hit;
    }
    return self;
}
@end

@interface ChecksumCanvas : Root <Canvas>
@property(nonatomic, readonly) uint64_t checksum;
@end

@implementation ChecksumCanvas
- (void)fillAt:(Point)origin size:(Size)size colour:(long)colour {
    _checksum = checksum_add(_checksum, origin.x + 3 * origin.y + 5 * size.width + 7 * size.height + colour);
}
@end

static View *new_leaf(uint64_t *seed) {
    uint32_t kind = random_below(seed, 8);
    if (kind == 0) return [[View alloc] init];
    if (kind == 1) {
        Picture *picture = [[Picture alloc] init];
        picture.naturalWidth = 32 + random_below(seed, 200);
        return picture;
    }
    Label *label = kind < 4 ? [[Button alloc] init] : [[Label alloc] init];
    label.characters = 2 + random_below(seed, 60);
    return label;
}

static View *new_tree(int depth, List<Style *> *styles, uint64_t *seed) {
    Stack *stack = [[Stack alloc] init];
    stack.horizontal = depth % 2 == 1;
    stack.subviews = [List list];
    stack.style = [styles objectAtIndex:depth];
    for (uint32_t left = 3 + random_below(seed, 4); left--;) {
        View *subview = depth > 1 ? new_tree(depth - 1, styles, seed) : new_leaf(seed);
        subview.style = [styles objectAtIndex:random_below(seed, styles.count)];
        subview.hidden = random_below(seed, 16) == 0;
        [stack.subviews addObject:subview];
    }
    return stack;
}

static View *window;

static void make_window(void) {
    uint64_t seed = 1;
    List<Style *> *styles = [List list];
    for (long i = 0; i < 8; i++) {
        Style *style = [[Style alloc] init];
        style.padding = i % 4;
        style.fontSize = 10 + 2 * i;
        style.colour = 0x102030 * i;
        [styles addObject:style];
    }
    window = new_tree(4, styles, &seed);
}

static uint64_t resize_window(void) {
    ChecksumCanvas *canvas = [[ChecksumCanvas alloc] init];
    uint64_t seed = 2, hits = 0;
    for (long width = 1200; width < 2000; width += 200) {
        @autoreleasepool {
            [window placeAt:(Point){0, 0} width:width];
            [window drawOn:canvas];
            for (int i = 0; i < 50; i++) {
                long x = random_below(&seed, width), y = random_below(&seed, window.size.height);
                hits = checksum_add(hits, [window hitTest:(Point){x, y}].origin.y);
            }
        }
    }
    return checksum_add(canvas.checksum, hits);
}

// The checksum is what the same source gives on libobjc2.
CASE(app_layout, .operations = 1, .setup = make_window) {
    while (n--) CHECK(resize_window() == 0x682972d237979e73U);
}
