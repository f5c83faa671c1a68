// Every limit of the interpreter. A game's code is untrusted, so whatever it can make grow has a bound here.
#ifndef HS_CSHARP_LIMITS_H
#define HS_CSHARP_LIMITS_H

// Past one of these, the statement, type or method is unknown, and the rest of the file still runs.
enum {
    CS_MAX_SYNTAX_DEPTH = 200,    // statements, expressions, types and #ifs within one another
    CS_MAX_BINDING_DEPTH = 400,   // the same, where each link of `a + b + c` or `a.b.c` counts too
    CS_MAX_TERM_DEPTH = 1200,     // the same again, once they are spelled out in simple terms
    CS_MAX_TYPE_DEPTH = 16,       // List<List<...>>
    CS_MAX_RESOLUTION_DEPTH = 64, // bases and constants that depend on one another
    CS_MAX_INTERFACES = 256,      // of one type
    CS_MAX_ARRAY_RANK = 32,
    CS_MAX_PARAMETERS = 64,
    CS_MAX_BINDING_WORK = 400000, // terms made and overloads tried, for one method
    CS_MAX_OPERAND = 65535,       // instructions, registers and constants of one method; fields of one type; enums
};

// Past one of these, the callback ends and the host is told.
enum {
    CS_MAX_INSTRUCTIONS = 100000000, // for one callback, with those that it sets off; a host may choose another
    CS_MAX_CALL_DEPTH = 2000,
    CS_MAX_REGISTERS = 65536, // of all the calls under way
    CS_MAX_REENTRIES = 100,   // C functions that have called back into scripts, and not yet returned
    CS_MAX_STRING_LENGTH = 16 * 1024 * 1024,
    CS_MAX_HEAP_BYTES = 256 * 1024 * 1024,    // a host may choose another
    CS_MODEST_BYTES = 64 * 1024,              // a callback that takes no more may use a reserve beyond a full heap
    CS_MAX_PROGRAM_BYTES = 512 * 1024 * 1024, // trees, types and bytecode
};

// After so many rounds of loops on assumptions in one callback, they are assumed to end.
enum { CS_MAX_ASSUMED_ROUNDS = 1000 };

// The innermost frames that an exception remembers.
enum { CS_MAX_TRACE = 32 };

#endif
