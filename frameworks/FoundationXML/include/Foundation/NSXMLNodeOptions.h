// The options for making, reading and writing the nodes of an XML tree.
#pragma once
#include <Foundation/NSObjCRuntime.h>

typedef NS_OPTIONS(NSUInteger, NSXMLNodeOptions) {
    NSXMLNodeOptionsNone = 0,

    // For making a node. The options of empty elements and of quotes also work for writing, and then
    // override the node's own.
    NSXMLNodeIsCDATA = 1UL << 0,
    NSXMLNodeExpandEmptyElement = 1UL << 1,  // <a></a>, which is the default.
    NSXMLNodeCompactEmptyElement = 1UL << 2,
    NSXMLNodeUseSingleQuotes = 1UL << 3,
    NSXMLNodeUseDoubleQuotes = 1UL << 4,  // The default.
    NSXMLNodeNeverEscapeContents = 1UL << 5,

    // For reading.
    NSXMLDocumentTidyHTML = 1UL << 9,
    NSXMLDocumentTidyXML = 1UL << 10,
    NSXMLDocumentValidate = 1UL << 13,
    NSXMLNodeLoadExternalEntitiesAlways = 1UL << 14,
    NSXMLNodeLoadExternalEntitiesSameOriginOnly = 1UL << 15,
    NSXMLNodeLoadExternalEntitiesNever = 1UL << 19,  // The default.
    NSXMLNodePreserveCDATA = 1UL << 24,
    NSXMLNodePreserveWhitespace = 1UL << 25,
    NSXMLNodePromoteSignificantWhitespace = 1UL << 28,
    NSXMLNodePreserveEmptyElements = NSXMLNodeExpandEmptyElement | NSXMLNodeCompactEmptyElement,

    // These four things are always preserved.
    NSXMLNodePreserveNamespaceOrder = 1UL << 20,
    NSXMLNodePreserveAttributeOrder = 1UL << 21,
    NSXMLNodePreservePrefixes = 1UL << 23,
    NSXMLNodePreserveDTD = 1UL << 26,

    NSXMLNodePreserveAll = 0xFFF0001EUL,

    // For writing.
    NSXMLNodePrettyPrint = 1UL << 17,
};
