// JSON both ways. An operation is one record of about 140 bytes.
#import "data.h"

static NSData *document;
static NSArray *records;

static NSArray *read_records(NSData *data) {
    NSArray *read = [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL];
    CHECK((long)[read count] == case_size);
    CHECK([[[read lastObject] objectForKey:@"id"] longValue] == case_size - 1);
    return read;
}

static NSData *write_records(void) {
    return [NSJSONSerialization dataWithJSONObject:records options:0 error:NULL];
}

static NSUInteger written_length;

static void make_document(void) {
    NSMutableString *text = [NSMutableString string];
    EACH_ITEM(i) {
        [text appendFormat:
                  @"%s{\"id\":%ld,\"name\":\"Customer number %ld\",\"active\":%s,\"score\":%ld.5,"
                  @"\"tags\":[\"new\",\"caf\\u00e9\"],\"address\":{\"city\":\"Amsterdam\",\"floor\":null}}",
                  i ? "," : "[", i, i, i % 3 ? "true" : "false", i % 100];
    }
    [text appendString:@"]"];
    document = [[text dataUsingEncoding:NSUTF8StringEncoding] retain];
    records = [read_records(document) retain];
    NSData *written = write_records();
    CHECK([read_records(written) isEqual:records]);
    written_length = [written length];
}

CASE(json_read, .setup = make_document) {
    EACH_ROUND(n) read_records(document);
}

CASE(json_write, .setup = make_document) {
    EACH_ROUND(n) CHECK([write_records() length] == written_length);
}
