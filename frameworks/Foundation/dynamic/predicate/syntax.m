#include "dynamic/predicate/syntax.h"
#include "core/string/cluster.h"
#include <unicode/uchar.h>

const struct fnd_relation fnd_relations[] = {
    {"<=", NSLessThanOrEqualToPredicateOperatorType},
    {"=<", NSLessThanOrEqualToPredicateOperatorType},
    {">=", NSGreaterThanOrEqualToPredicateOperatorType},
    {"=>", NSGreaterThanOrEqualToPredicateOperatorType},
    {"==", NSEqualToPredicateOperatorType},
    {"=", NSEqualToPredicateOperatorType},
    {"!=", NSNotEqualToPredicateOperatorType},
    {"<>", NSNotEqualToPredicateOperatorType},
    {"<", NSLessThanPredicateOperatorType},
    {">", NSGreaterThanPredicateOperatorType},
    {"BETWEEN", NSBetweenPredicateOperatorType},
    {"IN", NSInPredicateOperatorType},
    {"CONTAINS", NSContainsPredicateOperatorType},
    {"BEGINSWITH", NSBeginsWithPredicateOperatorType},
    {"ENDSWITH", NSEndsWithPredicateOperatorType},
    {"LIKE", NSLikePredicateOperatorType},
    {"MATCHES", NSMatchesPredicateOperatorType},
    {0},
};

const struct fnd_infix fnd_infixes[] = {
    {"**", 8, NSFunctionExpressionType, @"raise:toPower:"},
    {"*", 7, NSFunctionExpressionType, @"multiply:by:"},
    {"/", 7, NSFunctionExpressionType, @"divide:by:"},
    {"+", 6, NSFunctionExpressionType, @"add:to:"},
    {"-", 6, NSFunctionExpressionType, @"from:subtract:"},
    {"<<", 5, NSFunctionExpressionType, @"leftshift:by:"},
    {">>", 5, NSFunctionExpressionType, @"rightshift:by:"},
    {"&", 4, NSFunctionExpressionType, @"bitwiseAnd:with:"},
    {"^", 3, NSFunctionExpressionType, @"bitwiseXor:with:"},
    {"|", 2, NSFunctionExpressionType, @"bitwiseOr:with:"},
    {"UNION", 1, NSUnionSetExpressionType, nil},
    {"INTERSECT", 1, NSIntersectSetExpressionType, nil},
    {"MINUS", 1, NSMinusSetExpressionType, nil},
    {0},
};

const char *fnd_syntax_spelling(NSPredicateOperatorType type) {
    const struct fnd_relation *relation = fnd_relations;
    while (relation->spelling && relation->type != type) relation++;
    return relation->spelling;
}

bool fnd_syntax_is_in_name(uint16_t unit) {
    return u_isalnum(unit) || unit == '_' || unit == '@' || unit == '#';
}

// The words are those that Apple's "Predicate Format String Syntax" reserves.
bool fnd_syntax_is_reserved(NSString *name) {
    static const char words[] = " AND OR IN NOT ALL ANY SOME NONE LIKE CASEINSENSITIVE CI MATCHES CONTAINS"
                                " BEGINSWITH ENDSWITH BETWEEN NULL NIL SELF TRUE YES FALSE NO FIRST LAST SIZE"
                                " ANYKEY SUBQUERY FETCH CAST TRUEPREDICATE FALSEPREDICATE ";
    return strstr(words, [NSString stringWithFormat:@" %@ ", name.uppercaseString].UTF8String);
}

bool fnd_syntax_is_plain_path(NSString *path) {
    FND_BORROW(text, path);
    uint16_t previous = '.';
    for (size_t i = 0; i < text.length; i++) {
        uint16_t unit = fnd_text_at(text, i);
        if (unit == '.' ? previous == '.' : unit == '#' || !fnd_syntax_is_in_name(unit)) return false;
        if (i == 0 && u_isdigit(unit)) return false;
        previous = unit;
    }
    return previous != '.';
}
