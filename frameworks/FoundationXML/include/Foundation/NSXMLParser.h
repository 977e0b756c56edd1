// Reads XML as a series of messages to a delegate.
#pragma once
#include <Foundation/NSError.h>
#include <Foundation/NSObject.h>

@class NSData, NSDictionary<KeyType, ObjectType>, NSInputStream, NSSet<ObjectType>, NSString, NSURL;
@protocol NSXMLParserDelegate;

NS_ASSUME_NONNULL_BEGIN

// Which external entities and DTDs are loaded.
typedef NS_ENUM(NSUInteger, NSXMLParserExternalEntityResolvingPolicy) {
    NSXMLParserResolveExternalEntitiesNever,
    NSXMLParserResolveExternalEntitiesNoNetwork,
    NSXMLParserResolveExternalEntitiesSameOriginOnly,  // It needs a parser that was made from a URL.
    NSXMLParserResolveExternalEntitiesAlways,
};

FOUNDATION_CLASS_EXPORT
@interface NSXMLParser : NSObject
// A file or a stream is read piece by piece during `parse`. A stream that is not yet open is opened, and
// closed afterwards.
- (nullable instancetype)initWithContentsOfURL:(NSURL *)URL;
- (instancetype)initWithData:(NSData *)data;
- (instancetype)initWithStream:(NSInputStream *)stream;

@property(nullable, assign) id<NSXMLParserDelegate> delegate;
@property BOOL shouldProcessNamespaces;
@property BOOL shouldReportNamespacePrefixes;

// The default is Never.
@property NSXMLParserExternalEntityResolvingPolicy externalEntityResolvingPolicy;
// These are loaded too, under any policy but Never.
@property(nullable, copy) NSSet<NSURL *> *allowedExternalEntityURLs;
// Whether the policy is not Never. Setting it to YES changes Never to Always.
@property BOOL shouldResolveExternalEntities;

// Stops at the first error. An exception that the delegate raises ends the parse, and comes out of here.
- (BOOL)parse;
- (void)abortParsing;
@property(nullable, readonly, copy) NSError *parserError;

// Where the parser is, or where it stopped. Both count from 1, and are 0 before the parse.
@property(readonly) NSInteger lineNumber;
@property(readonly) NSInteger columnNumber;
// The identifiers in the document type declaration, once that has been read.
@property(nullable, readonly, copy) NSString *publicID;
@property(nullable, readonly, copy) NSString *systemID;
@end

@protocol NSXMLParserDelegate <NSObject>
@optional
- (void)parserDidStartDocument:(NSXMLParser *)parser;
// This is sent only if the parse succeeded.
- (void)parserDidEndDocument:(NSXMLParser *)parser;

// Unless namespaces are processed, the name includes its prefix, the URI and the qualified name are nil, and
// the declarations of namespaces are among the attributes.
- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)elementName
       namespaceURI:(nullable NSString *)namespaceURI
      qualifiedName:(nullable NSString *)qualifiedName
         attributes:(NSDictionary<NSString *, NSString *> *)attributes;
- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)elementName
     namespaceURI:(nullable NSString *)namespaceURI
    qualifiedName:(nullable NSString *)qualifiedName;
- (void)parser:(NSXMLParser *)parser didStartMappingPrefix:(NSString *)prefix toURI:(NSString *)namespaceURI;
- (void)parser:(NSXMLParser *)parser didEndMappingPrefix:(NSString *)prefix;

// One run of text may come in several pieces.
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)string;
// A delegate that lacks one of these two methods gets the text as characters. White space is ignorable where
// the DTD allows only elements.
- (void)parser:(NSXMLParser *)parser foundIgnorableWhitespace:(NSString *)whitespace;
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)CDATABlock;
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment;
- (void)parser:(NSXMLParser *)parser
    foundProcessingInstructionWithTarget:(NSString *)target
                                    data:(nullable NSString *)data;

- (void)parser:(NSXMLParser *)parser
    foundElementDeclarationWithName:(NSString *)elementName
                              model:(NSString *)model;
- (void)parser:(NSXMLParser *)parser
    foundAttributeDeclarationWithName:(NSString *)attributeName
                           forElement:(NSString *)elementName
                                 type:(nullable NSString *)type
                         defaultValue:(nullable NSString *)defaultValue;
- (void)parser:(NSXMLParser *)parser
    foundInternalEntityDeclarationWithName:(NSString *)name
                                     value:(nullable NSString *)value;
- (void)parser:(NSXMLParser *)parser
    foundExternalEntityDeclarationWithName:(NSString *)name
                                  publicID:(nullable NSString *)publicID
                                  systemID:(nullable NSString *)systemID;
- (void)parser:(NSXMLParser *)parser
    foundUnparsedEntityDeclarationWithName:(NSString *)name
                                  publicID:(nullable NSString *)publicID
                                  systemID:(nullable NSString *)systemID
                              notationName:(nullable NSString *)notationName;
- (void)parser:(NSXMLParser *)parser
    foundNotationDeclarationWithName:(NSString *)name
                            publicID:(nullable NSString *)publicID
                            systemID:(nullable NSString *)systemID;

// Asks for the text of an entity that is external or is not declared, before anything is loaded.
- (nullable NSData *)parser:(NSXMLParser *)parser
    resolveExternalEntityName:(NSString *)name
                     systemID:(nullable NSString *)systemID;

- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)parseError;
// As on a Mac, this is never sent, because the parser does not validate.
- (void)parser:(NSXMLParser *)parser validationErrorOccurred:(NSError *)validationError;
@end

// The user info has the keys NSXMLParserErrorLineNumber, NSXMLParserErrorColumn and NSXMLParserErrorMessage.
FOUNDATION_EXPORT NSErrorDomain const NSXMLParserErrorDomain;

// All but the last are libxml2's codes. It has some more, which have no name here.
typedef NS_ENUM(NSInteger, NSXMLParserError) {
    NSXMLParserInternalError = 1,
    NSXMLParserOutOfMemoryError = 2,
    NSXMLParserDocumentStartError = 3,
    NSXMLParserEmptyDocumentError = 4,
    NSXMLParserPrematureDocumentEndError = 5,
    NSXMLParserInvalidHexCharacterRefError = 6,
    NSXMLParserInvalidDecimalCharacterRefError = 7,
    NSXMLParserInvalidCharacterRefError = 8,
    NSXMLParserInvalidCharacterError = 9,
    NSXMLParserCharacterRefAtEOFError = 10,
    NSXMLParserCharacterRefInPrologError = 11,
    NSXMLParserCharacterRefInEpilogError = 12,
    NSXMLParserCharacterRefInDTDError = 13,
    NSXMLParserEntityRefAtEOFError = 14,
    NSXMLParserEntityRefInPrologError = 15,
    NSXMLParserEntityRefInEpilogError = 16,
    NSXMLParserEntityRefInDTDError = 17,
    NSXMLParserParsedEntityRefAtEOFError = 18,
    NSXMLParserParsedEntityRefInPrologError = 19,
    NSXMLParserParsedEntityRefInEpilogError = 20,
    NSXMLParserParsedEntityRefInInternalSubsetError = 21,
    NSXMLParserEntityReferenceWithoutNameError = 22,
    NSXMLParserEntityReferenceMissingSemiError = 23,
    NSXMLParserParsedEntityRefNoNameError = 24,
    NSXMLParserParsedEntityRefMissingSemiError = 25,
    NSXMLParserUndeclaredEntityError = 26,
    NSXMLParserUnparsedEntityError = 28,
    NSXMLParserEntityIsExternalError = 29,
    NSXMLParserEntityIsParameterError = 30,
    NSXMLParserUnknownEncodingError = 31,
    NSXMLParserEncodingNotSupportedError = 32,
    NSXMLParserStringNotStartedError = 33,
    NSXMLParserStringNotClosedError = 34,
    NSXMLParserNamespaceDeclarationError = 35,
    NSXMLParserEntityNotStartedError = 36,
    NSXMLParserEntityNotFinishedError = 37,
    NSXMLParserLessThanSymbolInAttributeError = 38,
    NSXMLParserAttributeNotStartedError = 39,
    NSXMLParserAttributeNotFinishedError = 40,
    NSXMLParserAttributeHasNoValueError = 41,
    NSXMLParserAttributeRedefinedError = 42,
    NSXMLParserLiteralNotStartedError = 43,
    NSXMLParserLiteralNotFinishedError = 44,
    NSXMLParserCommentNotFinishedError = 45,
    NSXMLParserProcessingInstructionNotStartedError = 46,
    NSXMLParserProcessingInstructionNotFinishedError = 47,
    NSXMLParserNotationNotStartedError = 48,
    NSXMLParserNotationNotFinishedError = 49,
    NSXMLParserAttributeListNotStartedError = 50,
    NSXMLParserAttributeListNotFinishedError = 51,
    NSXMLParserMixedContentDeclNotStartedError = 52,
    NSXMLParserMixedContentDeclNotFinishedError = 53,
    NSXMLParserElementContentDeclNotStartedError = 54,
    NSXMLParserElementContentDeclNotFinishedError = 55,
    NSXMLParserXMLDeclNotStartedError = 56,
    NSXMLParserXMLDeclNotFinishedError = 57,
    NSXMLParserConditionalSectionNotStartedError = 58,
    NSXMLParserConditionalSectionNotFinishedError = 59,
    NSXMLParserExternalSubsetNotFinishedError = 60,
    NSXMLParserDOCTYPEDeclNotFinishedError = 61,
    NSXMLParserMisplacedCDATAEndStringError = 62,
    NSXMLParserCDATANotFinishedError = 63,
    NSXMLParserMisplacedXMLDeclarationError = 64,
    NSXMLParserSpaceRequiredError = 65,
    NSXMLParserSeparatorRequiredError = 66,
    NSXMLParserNMTOKENRequiredError = 67,
    NSXMLParserNAMERequiredError = 68,
    NSXMLParserPCDATARequiredError = 69,
    NSXMLParserURIRequiredError = 70,
    NSXMLParserPublicIdentifierRequiredError = 71,
    NSXMLParserLTRequiredError = 72,
    NSXMLParserGTRequiredError = 73,
    NSXMLParserLTSlashRequiredError = 74,
    NSXMLParserEqualExpectedError = 75,
    NSXMLParserTagNameMismatchError = 76,
    NSXMLParserUnfinishedTagError = 77,
    NSXMLParserStandaloneValueError = 78,
    NSXMLParserInvalidEncodingNameError = 79,
    NSXMLParserCommentContainsDoubleHyphenError = 80,
    NSXMLParserInvalidEncodingError = 81,
    NSXMLParserExternalStandaloneEntityError = 82,
    NSXMLParserInvalidConditionalSectionError = 83,
    NSXMLParserEntityValueRequiredError = 84,
    NSXMLParserNotWellBalancedError = 85,
    NSXMLParserExtraContentError = 86,
    NSXMLParserInvalidCharacterInEntityError = 87,
    NSXMLParserParsedEntityRefInInternalError = 88,
    NSXMLParserEntityRefLoopError = 89,
    NSXMLParserEntityBoundaryError = 90,
    NSXMLParserInvalidURIError = 91,
    NSXMLParserURIFragmentError = 92,
    NSXMLParserNoDTDError = 94,
    NSXMLParserDelegateAbortedParseError = 512,
};

NS_ASSUME_NONNULL_END
