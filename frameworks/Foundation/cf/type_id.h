// What CFGetTypeID answers. The numbers are a Mac's, though programs may only compare them.
#pragma once

enum {
    FND_TYPE_ID_OBJECT = 1,
    FND_TYPE_ID_ALLOCATOR = 2,
    FND_TYPE_ID_STRING = 7,
    FND_TYPE_ID_NULL = 16,
    FND_TYPE_ID_SET = 17,
    FND_TYPE_ID_DICTIONARY = 18,
    FND_TYPE_ID_ARRAY = 19,
    FND_TYPE_ID_DATA = 20,
    FND_TYPE_ID_BOOLEAN = 21,
    FND_TYPE_ID_NUMBER = 22,
    FND_TYPE_ID_BINARY_HEAP = 23,
    FND_TYPE_ID_CHARACTER_SET = 25,
    FND_TYPE_ID_URL = 29,
    FND_TYPE_ID_ERROR = 30,
    FND_TYPE_ID_BUNDLE = 31,
    FND_TYPE_ID_LOCALE = 38,
    FND_TYPE_ID_STRING_TOKENIZER = 39,
    FND_TYPE_ID_DATE = 42,
    FND_TYPE_ID_RUN_LOOP = 43,
    FND_TYPE_ID_RUN_LOOP_SOURCE = 44,
    FND_TYPE_ID_RUN_LOOP_OBSERVER = 45,
    FND_TYPE_ID_RUN_LOOP_TIMER = 46,
    FND_TYPE_ID_COLOR = 256,  // A Mac numbers the types of CoreGraphics as it runs.
};
