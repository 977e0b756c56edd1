// An opening parenthesis may begin a predicate or an expression, and only its contents tell which. So the
// functions that return `id` may return either, and the parser never has to go back.
#include "dynamic/predicate/parse.h"
#include "core/collection/nesting.h"
#include "dynamic/predicate/comparison.h"
#include "dynamic/predicate/functions.h"
#include "dynamic/predicate/tokens.h"
#include <Foundation/NSDate.h>

static id read_compound(struct fnd_tokens *tokens, NSCompoundPredicateType type);
static id read_operations(struct fnd_tokens *tokens, int lowest_precedence);

static bool is_predicate(id parsed) { return [parsed isKindOfClass:[NSPredicate class]]; }

static NSPredicate *as_predicate(struct fnd_tokens *tokens, id parsed) {
    if (is_predicate(parsed)) return parsed;
    fnd_tokens_refuse(tokens, fnd_tokens_take_pair(tokens, "UTI", "-") ? "type identifiers are not supported"
                                                                       : "an operator is expected");
}

static NSExpression *as_expression(struct fnd_tokens *tokens, id parsed) {
    if (is_predicate(parsed)) fnd_tokens_refuse(tokens, "a predicate is used as a value");
    return parsed;
}

static NSPredicate *read_predicate(struct fnd_tokens *tokens) {
    return as_predicate(tokens, read_compound(tokens, NSOrPredicateType));
}

static NSExpression *read_expression(struct fnd_tokens *tokens) {
    return as_expression(tokens, read_operations(tokens, 0));
}

// Every cycle of calls in the parser passes through this function. The deepest tree that is allowed has a
// leaf below its last level, and that leaf may be written as a call with an argument.
static id read_nested(struct fnd_tokens *tokens, id (*read)(struct fnd_tokens *tokens)) {
    if (++tokens->depth > FND_NESTING_LIMIT + 2) fnd_tokens_refuse(tokens, "it is nested too deeply");
    id parsed = read(tokens);
    tokens->depth--;
    return parsed;
}

static NSArray<NSExpression *> *read_list(struct fnd_tokens *tokens, const char *closing) {
    NSMutableArray *items = [NSMutableArray array];
    if (fnd_tokens_take(tokens, closing)) return items;
    do [items addObject:read_expression(tokens)];
    while (fnd_tokens_take(tokens, ","));
    fnd_tokens_expect(tokens, closing);
    return items;
}

// Stops before a dot that a variable follows.
static NSString *read_path(struct fnd_tokens *tokens) {
    NSMutableArray *names = [NSMutableArray array];
    for (;;) {
        [names addObject:fnd_tokens_key_argument(tokens) ?: fnd_tokens_name(tokens)];
        size_t end = tokens->index;
        if (fnd_tokens_take(tokens, ".") && fnd_tokens_next(tokens) != '$') continue;
        tokens->index = end;
        return [names componentsJoinedByString:@"."];
    }
}

// Returns nil unless the expression is a constant of that class.
static id constant_in(NSExpression *expression, Class cls) {
    bool is_constant = expression->_type == NSConstantValueExpressionType;
    return is_constant && [expression->_detail isKindOfClass:cls] ? expression->_detail : nil;
}

// A constant date is printed as a cast of a number, so such a cast is read as a constant.
static NSExpression *cast(NSArray<NSExpression *> *arguments) {
    NSNumber *seconds = arguments.count == 2 ? constant_in(arguments[0], [NSNumber class]) : nil;
    if (seconds && [constant_in(arguments[1], [NSString class]) isEqual:@"NSDate"])
        return fnd_expression_for([NSDate dateWithTimeIntervalSinceReferenceDate:seconds.doubleValue]);
    return [NSExpression expressionForFunction:@"castObject:toType:" arguments:arguments];
}

static NSExpression *read_cast(struct fnd_tokens *tokens) {
    NSArray *arguments = read_list(tokens, ")");
    if (arguments.count != 2) fnd_tokens_refuse(tokens, "CAST needs a value and the name of a class");
    return cast(arguments);
}

// A path with unusual keys is printed as a call of -valueForKeyPath:, so such a call is read as a path.
static NSExpression *path_of(NSExpression *receiver, NSString *path) {
    bool is_own = receiver->_type == NSEvaluatedObjectExpressionType && !fnd_syntax_is_plain_path(path);
    return is_own ? [NSExpression expressionForKeyPath:path] : fnd_expression_path_of(receiver, path);
}

static NSExpression *read_message(struct fnd_tokens *tokens) {
    NSArray<NSExpression *> *items = read_list(tokens, ")");
    NSString *name = items.count >= 2 ? constant_in(items[1], [NSString class]) : nil;
    if (!name) fnd_tokens_refuse(tokens, "FUNCTION needs a receiver, and a selector as a string");
    NSString *path = items.count == 3 ? constant_in(items[2], [NSString class]) : nil;
    if (path && [name isEqualToString:@"valueForKeyPath:"] && !fnd_syntax_is_plain_path(path))
        return path_of(items[0], path);
    return [NSExpression expressionForFunction:items[0] selectorName:name
                                     arguments:[items subarrayWithRange:NSMakeRange(2, items.count - 2)]];
}

static NSExpression *read_subquery(struct fnd_tokens *tokens) {
    NSExpression *collection = read_expression(tokens);
    fnd_tokens_expect(tokens, ",");
    fnd_tokens_expect(tokens, "$");
    NSString *variable = fnd_tokens_name(tokens);
    fnd_tokens_expect(tokens, ",");
    NSPredicate *predicate = read_predicate(tokens);
    fnd_tokens_expect(tokens, ")");
    return [NSExpression expressionForSubquery:collection usingIteratorVariable:variable predicate:predicate];
}

static NSExpression *read_conditional(struct fnd_tokens *tokens) {
    NSPredicate *predicate = read_predicate(tokens);
    fnd_tokens_expect(tokens, ",");
    NSArray<NSExpression *> *choices = read_list(tokens, ")");
    if (choices.count != 2) fnd_tokens_refuse(tokens, "TERNARY needs a predicate and two values");
    return [NSExpression expressionForConditional:predicate trueExpression:choices[0]
                                  falseExpression:choices[1]];
}

// Returns nil, and takes nothing, if no call of a built-in function comes next. The colon of a function with
// one argument may be left out.
static NSExpression *read_call(struct fnd_tokens *tokens) {
    size_t start = tokens->index;
    NSString *name = fnd_tokens_selector(tokens);
    if (!name || !fnd_tokens_take(tokens, "(")) {
        tokens->index = start;
        return nil;
    }
    NSArray *arguments = read_list(tokens, ")");
    if (arguments.count && ![name hasSuffix:@":"]) name = [name stringByAppendingString:@":"];
    if (!fnd_function_exists(name)) name = name.lowercaseString;
    if (!fnd_function_exists(name)) {
        tokens->index = start;
        fnd_tokens_refuse(tokens, "there is no such function");
    }
    if ([name isEqualToString:@"castObject:toType:"]) return cast(arguments);
    return [NSExpression expressionForFunction:name arguments:arguments];
}

static NSExpression *read_variable(struct fnd_tokens *tokens) {
    NSString *name = fnd_tokens_name(tokens);
    if (!fnd_tokens_take(tokens, ":=")) return [NSExpression expressionForVariable:name];
    return fnd_expression_make(FND_ASSIGNMENT_EXPRESSION, name, @[ read_expression(tokens) ]);
}

// Returns nil if no word comes next that is a value by itself.
static NSExpression *read_keyword(struct fnd_tokens *tokens) {
    if (fnd_tokens_take(tokens, "TRUE") || fnd_tokens_take(tokens, "YES")) return fnd_expression_for(@YES);
    if (fnd_tokens_take(tokens, "FALSE") || fnd_tokens_take(tokens, "NO")) return fnd_expression_for(@NO);
    if (fnd_tokens_take(tokens, "NIL") || fnd_tokens_take(tokens, "NULL")) return fnd_expression_for(nil);
    if (fnd_tokens_take(tokens, "SELF")) return [NSExpression expressionForEvaluatedObject];
    return fnd_tokens_take(tokens, "ANYKEY") ? [NSExpression expressionForAnyKey] : nil;
}

static id read_primary(struct fnd_tokens *tokens) {
    id literal = (id)fnd_tokens_string(tokens) ?: fnd_tokens_number(tokens);
    if (literal) return fnd_expression_for(literal);
    if (fnd_tokens_take(tokens, "(")) {
        id inner = read_compound(tokens, NSOrPredicateType);
        fnd_tokens_expect(tokens, ")");
        return inner;
    }
    if (fnd_tokens_take(tokens, "{")) return [NSExpression expressionForAggregate:read_list(tokens, "}")];
    if (fnd_tokens_take(tokens, "$")) return read_variable(tokens);
    if ((fnd_text_peek(tokens->text, tokens->index + 1) | 0x20) != 'k' && fnd_tokens_take(tokens, "%"))
        return fnd_expression_for(fnd_tokens_argument(tokens));
    if (fnd_tokens_take_pair(tokens, "CAST", "(")) return read_cast(tokens);
    if (fnd_tokens_take_pair(tokens, "FUNCTION", "(")) return read_message(tokens);
    if (fnd_tokens_take_pair(tokens, "SUBQUERY", "(")) return read_subquery(tokens);
    if (fnd_tokens_take_pair(tokens, "TERNARY", "(")) return read_conditional(tokens);
    return read_keyword(tokens) ?: read_call(tokens) ?: [NSExpression expressionForKeyPath:read_path(tokens)];
}

// Reads what follows an opening bracket.
static NSExpression *read_index(struct fnd_tokens *tokens) {
    for (NSString *symbol in @[ @"FIRST", @"LAST", @"SIZE" ])
        if (fnd_tokens_take_pair(tokens, symbol.UTF8String, "]"))
            return fnd_expression_make(FND_SYMBOL_EXPRESSION, symbol, nil);
    NSExpression *index = read_expression(tokens);
    fnd_tokens_expect(tokens, "]");
    return index;
}

static id read_postfixes(struct fnd_tokens *tokens, id operand) {
    while (!is_predicate(operand)) {
        if (fnd_tokens_take(tokens, "["))
            operand = [NSExpression expressionForFunction:@"objectFrom:withIndex:"
                                                arguments:@[ operand, read_index(tokens) ]];
        else if (fnd_tokens_take_pair(tokens, ".", "$"))
            operand = [NSExpression
                expressionForFunction:operand
                         selectorName:@"valueForKeyPath:"
                            arguments:@[ [NSExpression expressionForVariable:fnd_tokens_name(tokens)] ]];
        else if (fnd_tokens_take(tokens, "."))
            operand = path_of(operand, read_path(tokens));
        else
            break;
    }
    return operand;
}

// A sign directly before a decimal number is a part of that number.
static id read_unary(struct fnd_tokens *tokens) {
    uint16_t sign = fnd_tokens_next(tokens);
    if (sign != '-' && sign != '+' && sign != '~') return read_postfixes(tokens, read_primary(tokens));
    NSNumber *number = fnd_tokens_number(tokens);
    if (number) return read_postfixes(tokens, fnd_expression_for(number));
    tokens->index++;
    NSExpression *operand = as_expression(tokens, read_nested(tokens, read_unary));
    if (sign == '~') return [NSExpression expressionForFunction:@"onesComplement:" arguments:@[ operand ]];
    return sign == '+' ? operand
                       : [NSExpression expressionForFunction:@"from:subtract:" arguments:@[ @0, operand ]];
}

// Returns NULL, and takes nothing, unless an operator of at least that precedence comes next.
static const struct fnd_infix *take_infix(struct fnd_tokens *tokens, int lowest_precedence) {
    size_t start = tokens->index;
    const struct fnd_infix *infix = fnd_infixes;
    bool is_logical = fnd_tokens_take(tokens, "&&") || fnd_tokens_take(tokens, "||");
    while (infix->spelling && (is_logical || !fnd_tokens_take(tokens, infix->spelling))) infix++;
    if (infix->spelling && infix->precedence >= lowest_precedence) return infix;
    tokens->index = start;
    return NULL;
}

static id read_operations(struct fnd_tokens *tokens, int lowest_precedence) {
    id left = read_nested(tokens, read_unary);
    for (const struct fnd_infix *infix; (infix = take_infix(tokens, lowest_precedence));) {
        NSArray *operands = @[
            as_expression(tokens, left), as_expression(tokens, read_operations(tokens, infix->precedence + 1))
        ];
        left = infix->function ? [NSExpression expressionForFunction:infix->function arguments:operands]
                               : fnd_expression_make(infix->type, nil, operands);
    }
    return left;
}

static NSComparisonPredicateOptions read_options(struct fnd_tokens *tokens) {
    static const char letters[] = FND_OPTION_LETTERS;
    NSComparisonPredicateOptions options = 0;
    if (!fnd_tokens_take(tokens, "[")) return 0;
    for (; !fnd_tokens_take(tokens, "]"); tokens->index++) {
        uint16_t unit = fnd_tokens_next(tokens);
        const char *letter = fnd_unit_is_letter(unit) ? strchr(letters, unit | 0x20) : NULL;
        if (!letter) fnd_tokens_refuse(tokens, "only the options c, d, n and l are supported");
        options |= 1U << (letter - letters);
    }
    return options;
}

// Returns false, and takes nothing, if no relation comes next.
static bool read_operator(struct fnd_tokens *tokens, struct fnd_operator *operation) {
    fnd_tokens_next(tokens);
    size_t start = tokens->index;
    NSString *selector = fnd_tokens_selector(tokens);
    if ([selector hasSuffix:@":"]) {
        operation->type = NSCustomSelectorPredicateOperatorType;
        operation->selector = NSSelectorFromString(selector);
        return true;
    }
    tokens->index = start;
    for (const struct fnd_relation *relation = fnd_relations; relation->spelling; relation++) {
        if (!fnd_tokens_take(tokens, relation->spelling)) continue;
        operation->type = relation->type;
        operation->options = read_options(tokens);
        return true;
    }
    return false;
}

static id read_comparison(struct fnd_tokens *tokens) {
    struct fnd_operator operation = {0};
    bool is_none = fnd_tokens_take(tokens, "NONE");
    if (is_none || fnd_tokens_take(tokens, "ANY") || fnd_tokens_take(tokens, "SOME"))
        operation.modifier = NSAnyPredicateModifier;
    else if (fnd_tokens_take(tokens, "ALL"))
        operation.modifier = NSAllPredicateModifier;
    id left = read_operations(tokens, 0);
    if (operation.modifier) as_expression(tokens, left);
    if (is_predicate(left) || !read_operator(tokens, &operation))
        return operation.modifier ? as_predicate(tokens, left) : left;
    NSPredicate *predicate = fnd_comparison_make(left, operation, read_expression(tokens));
    return is_none ? [NSCompoundPredicate notPredicateWithSubpredicate:predicate] : predicate;
}

// "NOT (" is one level of nesting, as it is one level of the tree.
static id read_factor(struct fnd_tokens *tokens) {
    if (fnd_tokens_take(tokens, "TRUEPREDICATE")) return [NSPredicate predicateWithValue:YES];
    if (fnd_tokens_take(tokens, "FALSEPREDICATE")) return [NSPredicate predicateWithValue:NO];
    if (!fnd_tokens_take(tokens, "NOT") && !fnd_tokens_take(tokens, "!")) return read_comparison(tokens);
    id inner = fnd_tokens_next(tokens) == '(' ? read_comparison(tokens) : read_nested(tokens, read_factor);
    return [NSCompoundPredicate notPredicateWithSubpredicate:as_predicate(tokens, inner)];
}

static id read_compound(struct fnd_tokens *tokens, NSCompoundPredicateType type) {
    bool is_or = type == NSOrPredicateType;
    NSMutableArray *parts = [NSMutableArray array];
    do {
        id part = is_or ? read_compound(tokens, NSAndPredicateType) : read_factor(tokens);
        if (!parts.count && !is_predicate(part)) return part;
        [parts addObject:as_predicate(tokens, part)];
    } while (fnd_tokens_take(tokens, is_or ? "OR" : "AND") || fnd_tokens_take(tokens, is_or ? "||" : "&&"));
    return parts.count == 1
               ? parts[0]
               : [[[NSCompoundPredicate alloc] initWithType:type subpredicates:parts] autorelease];
}

static id parse(NSString *format, va_list *list, NSArray *array, id (*read)(struct fnd_tokens *tokens)) {
    format = [NSString stringWithString:format];
    FND_BORROW(text, format);
    struct fnd_tokens tokens = {
        .format = format, .text = text, .list = list, .array = array.objectEnumerator};
    id parsed = read(&tokens);
    fnd_tokens_next(&tokens);
    if (tokens.index < text.length)
        fnd_tokens_refuse(&tokens,
                          is_predicate(parsed) ? "AND, OR or the end is expected" : "the end is expected");
    return parsed;
}

NSPredicate *fnd_predicate_parse(NSString *format, va_list *list, NSArray *array) {
    return parse(format, list, array, read_predicate);
}

NSExpression *fnd_expression_parse(NSString *format, va_list *list, NSArray *array) {
    return parse(format, list, array, read_expression);
}

NSNumber *fnd_predicate_parse_number(NSString *string) {
    FND_BORROW(text, string);
    struct fnd_tokens tokens = {.format = string, .text = text};
    NSNumber *number = fnd_tokens_decimal(&tokens);
    return tokens.index == text.length ? number : nil;
}
