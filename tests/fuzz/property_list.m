// Property lists: what is read can be written in the binary format, and that text is stable.
// flags: -fobjc-arc
#include "support/target.h"

static NSData *written(id list, NSPropertyListFormat format) {
    return [NSPropertyListSerialization dataWithPropertyList:list format:format options:0 error:NULL];
}

static id read_list(NSData *data) {
    NSError *error;
    id list = [NSPropertyListSerialization propertyListWithData:data options:data.length % 3 format:NULL
                                                          error:&error];
    CHECK(list || error.code == NSPropertyListReadCorruptError);
    return list;
}

void fuzz(NSData *input, const char *text) {
    id list = read_list(input);
    if (!list) return;
    // A bookmark is a property list with a prefix.
    NSMutableData *bookmark = [NSMutableData dataWithBytes:"bookisa1" length:8];
    [bookmark appendData:input];
    CHECK(![NSURL resourceValuesForKeys:@[ NSURLNameKey ] fromBookmarkData:bookmark] ||
          [list objectForKey:@"URL"]);
    NSData *binary = written(list, NSPropertyListBinaryFormat_v1_0),
           *xml = written(list, NSPropertyListXMLFormat_v1_0);
    CHECK([written(read_list(binary), NSPropertyListBinaryFormat_v1_0) isEqual:binary]);
    CHECK(!xml || read_list(xml));
}
