// What passes between the isa command and the library in the program. Both include this file.
//
// To the program: ISA_INSPECT holds lines. The first names the tool, and each other is NAME=VALUE.
// To the command: records, over a socket. A record is its size in a uint32_t, then fields, of which the
// first is a text that names its kind. A field is a letter for its type, then its value.
#pragma once

#define WIRE_VARIABLE "ISA_INSPECT"

// A setting that is there if the command's output and the program's go to one file, so that order shows.
#define WIRE_SHARED_OUTPUT "shared-output"

enum {
    WIRE_TEXT = 's',    // Bytes, then a NUL.
    WIRE_NUMBER = 'u',  // A uint64_t.
    WIRE_BYTES = 'b',   // A number field that gives a size, then that many bytes.
    WIRE_LONGEST_TEXT = 1 << 20,
    WIRE_LARGEST_RECORD = 8 << 20,
};

// The records that belong to no tool.
#define WIRE_STARTED "started"    // The tool is running.
#define WIRE_WAITING "waiting"    // The program waits for one byte in answer.
#define WIRE_ENDING "ending"      // An enum wire_cause and its number. The tool's last look follows.
#define WIRE_KNOWN "known"        // The name of a class. Sent for each, at the end, if there are patterns.
#define WIRE_FINISHED "finished"  // The last look is over.

enum wire_cause {
    WIRE_EXIT,        // exit, or a return from main. The number is the status.
    WIRE_QUICK_EXIT,  // _exit, _Exit or quick_exit. The number is the status.
    WIRE_SIGNAL,      // The number is the signal's.
    WIRE_SANITIZER,   // A sanitizer has reported an error.
    WIRE_MAIN,        // main is next, and the command asked to stop there.
};
