// The attributed strings that hold something. The text is cut into runs: none is empty, and no two neighbours
// have equal attributes. An immutable string keeps a mutable one to itself.
#include "string/cluster.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSAttributedString.h>
#include <Foundation/NSData.h>

@interface NSConcreteMutableAttributedString : NSMutableAttributedString
@end

@implementation NSConcreteMutableAttributedString {
    NSMutableString *_text;
    NSMutableArray<NSDictionary *> *_attributes;  // Of each run.
    NSMutableData *_ends;                         // Of each run, as a size_t.
}

typedef NSConcreteMutableAttributedString *runs;

static size_t *ends_of(runs self) { return self->_ends.mutableBytes; }

static size_t start_of(runs self, size_t run) { return run > 0 ? ends_of(self)[run - 1] : 0; }

// The run that holds the character, or the number of runs if it is past the end.
static size_t run_at(runs self, size_t index) {
    const size_t *ends = ends_of(self);
    size_t low = 0, high = self->_attributes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (ends[middle] <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert_run(runs self, size_t run, size_t end, NSDictionary *attributes) {
    [self->_attributes insertObject:attributes atIndex:run];
    [self->_ends replaceBytesInRange:NSMakeRange(run * sizeof end, 0) withBytes:&end length:sizeof end];
}

static void remove_runs(runs self, size_t first, size_t count) {
    [self->_attributes removeObjectsInRange:NSMakeRange(first, count)];
    [self->_ends replaceBytesInRange:NSMakeRange(first * sizeof(size_t), count * sizeof(size_t))
                           withBytes:NULL
                              length:0];
}

// Makes a run begin at the index, and returns it.
static size_t split_at(runs self, size_t index) {
    size_t run = run_at(self, index);
    if (start_of(self, run) == index) return run;
    insert_run(self, run, index, self->_attributes[run]);
    return run + 1;
}

static void join_to_previous(runs self, size_t run) {
    if (run > 0 && run < self->_attributes.count &&
        [self->_attributes[run - 1] isEqual:self->_attributes[run]])
        remove_runs(self, run - 1, 1);
}

// The range becomes one run of `length` characters.
static void replace_runs(runs self, NSRange range, size_t length, NSDictionary *attributes) {
    attributes = [[attributes copy] autorelease] ?: @{};
    size_t first = split_at(self, range.location);
    remove_runs(self, first, split_at(self, NSMaxRange(range)) - first);
    size_t *ends = ends_of(self), count = self->_attributes.count;
    if (length != range.length)
        for (size_t run = first; run < count; run++) ends[run] += length - range.length;
    if (length > 0) {
        insert_run(self, first, range.location + length, attributes);
        join_to_previous(self, first + 1);
    }
    join_to_previous(self, first);
}

- (instancetype)init {
    _text = [NSMutableString new];
    _attributes = [NSMutableArray new];
    _ends = [NSMutableData new];
    return self;
}

- (instancetype)initWithString:(NSString *)string {
    return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
    if (!string)
        fnd_misuse((struct fnd_call){[self autorelease], _cmd}, NSInvalidArgumentException, @"nil value");
    self = [self init];
    [_text setString:string];
    replace_runs(self, NSMakeRange(0, 0), _text.length, attributes);
    return self;
}

- (instancetype)initWithAttributedString:(NSAttributedString *)string {
    self = [self init];
    if (string) [self setAttributedString:string];
    return self;
}

- (void)dealloc {
    [_text release];
    [_attributes release];
    [_ends release];
    [super dealloc];
}

- (NSString *)string {
    return [[_text retain] autorelease];
}

- (NSUInteger)length {
    return _text.length;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
    if (index >= _text.length) fnd_misuse(FND_CALL, NSRangeException, @"Out of bounds");
    size_t run = run_at(self, index), start = start_of(self, run);
    if (range) *range = NSMakeRange(start, ends_of(self)[run] - start);
    return _attributes[run];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
    fnd_string_check_range(FND_CALL, range, _text.length);
    fnd_require_argument(FND_CALL, string);
    size_t length = string.length,
           model = range.length == 0 && range.location > 0 ? range.location - 1 : range.location;
    NSDictionary *attributes = _text.length > 0 ? _attributes[run_at(self, model)] : nil;
    [_text replaceCharactersInRange:range withString:string];
    replace_runs(self, range, length, attributes);
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
    fnd_string_check_range(FND_CALL, range, _text.length);
    replace_runs(self, range, range.length, attributes);
}

@end

@interface NSConcreteAttributedString : NSAttributedString
@end

@implementation NSConcreteAttributedString {
    NSAttributedString *_contents;
    NSString *_text;
}

static id adopt(NSConcreteAttributedString *self, NSAttributedString *contents) {
    self->_contents = contents;
    self->_text = [contents.string copy];
    return self;
}

- (instancetype)init {
    return [self initWithString:@"" attributes:nil];
}

- (instancetype)initWithString:(NSString *)string {
    return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
    if (!string) [self autorelease];
    return adopt(self, [[NSMutableAttributedString alloc] initWithString:string attributes:attributes]);
}

- (instancetype)initWithAttributedString:(NSAttributedString *)string {
    return adopt(self, [[NSMutableAttributedString alloc] initWithAttributedString:string]);
}

- (void)dealloc {
    [_contents release];
    [_text release];
    [super dealloc];
}

- (NSString *)string {
    return _text;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
    return [_contents attributesAtIndex:index effectiveRange:range];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end
