// Foundation's classes that a keyed coder can encode and decode. An NSValue must hold only numbers. A pointer
// collection must hold only objects. A sort descriptor, a predicate or an expression must not use a block.
#pragma once
#include <Foundation/NSArray.h>
#include <Foundation/NSAttributedString.h>
#include <Foundation/NSCalendar.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDateFormatter.h>
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSException.h>
#include <Foundation/NSExpression.h>
#include <Foundation/NSFormatter.h>
#include <Foundation/NSHashTable.h>
#include <Foundation/NSISO8601DateFormatter.h>
#include <Foundation/NSIndexPath.h>
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSMapTable.h>
#include <Foundation/NSNotification.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSNumberFormatter.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSPointerArray.h>
#include <Foundation/NSPredicate.h>
#include <Foundation/NSRegularExpression.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSSortDescriptor.h>
#include <Foundation/NSString.h>
#include <Foundation/NSTextCheckingResult.h>
#include <Foundation/NSTimeZone.h>
#include <Foundation/NSURL.h>
#include <Foundation/NSURLResponse.h>
#include <Foundation/NSUUID.h>
#include <Foundation/NSValue.h>

// clang-format off
@interface NSArray (NSCoding) <NSSecureCoding> @end
@interface NSAttributedString (NSCoding) <NSSecureCoding> @end
@interface NSCalendar (NSCoding) <NSSecureCoding> @end
@interface NSCharacterSet (NSCoding) <NSSecureCoding> @end
@interface NSData (NSCoding) <NSSecureCoding> @end
@interface NSDate (NSCoding) <NSSecureCoding> @end
@interface NSDateComponents (NSCoding) <NSSecureCoding> @end
@interface NSDateFormatter (NSCoding) <NSSecureCoding> @end
@interface NSDecimalNumber (NSCoding) <NSSecureCoding> @end
@interface NSDecimalNumberHandler (NSCoding) <NSSecureCoding> @end
@interface NSDictionary (NSCoding) <NSSecureCoding> @end
@interface NSError (NSCoding) <NSSecureCoding> @end
@interface NSException (NSCoding) <NSSecureCoding> @end
@interface NSExpression (NSCoding) <NSSecureCoding> @end
@interface NSFormatter (NSCoding) <NSCoding> @end
@interface NSHashTable (NSCoding) <NSSecureCoding> @end
@interface NSISO8601DateFormatter (NSCoding) <NSSecureCoding> @end
@interface NSIndexPath (NSCoding) <NSSecureCoding> @end
@interface NSIndexSet (NSCoding) <NSSecureCoding> @end
@interface NSLocale (NSCoding) <NSSecureCoding> @end
@interface NSMapTable (NSCoding) <NSSecureCoding> @end
@interface NSNotification (NSCoding) <NSCoding> @end
@interface NSNull (NSCoding) <NSSecureCoding> @end
@interface NSNumberFormatter (NSCoding) <NSSecureCoding> @end
@interface NSOrderedSet (NSCoding) <NSSecureCoding> @end
@interface NSPointerArray (NSCoding) <NSSecureCoding> @end
@interface NSPredicate (NSCoding) <NSSecureCoding> @end
@interface NSRegularExpression (NSCoding) <NSSecureCoding> @end
@interface NSSet (NSCoding) <NSSecureCoding> @end
@interface NSSortDescriptor (NSCoding) <NSSecureCoding> @end
@interface NSString (NSCoding) <NSSecureCoding> @end
@interface NSTextCheckingResult (NSCoding) <NSSecureCoding> @end
@interface NSTimeZone (NSCoding) <NSSecureCoding> @end
@interface NSURL (NSCoding) <NSSecureCoding> @end
@interface NSURLQueryItem (NSCoding) <NSSecureCoding> @end
@interface NSURLResponse (NSCoding) <NSSecureCoding> @end
@interface NSUUID (NSCoding) <NSSecureCoding> @end
@interface NSValue (NSCoding) <NSSecureCoding> @end
// clang-format on
