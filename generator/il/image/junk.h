// What stands in the model for the undecodable code that obfuscators leave where it never runs.
//
// The JIT scans a whole method for its blocks, and then imports only those that it can reach. So a
// bad header, branch or instruction length fails the method, while an unused opcode or a token that
// names nothing fails it only from a reachable place.
#pragma once

#include "generator/il/image/limits.h"

#include <optional>

namespace jitquake::il::image {

/// Passes the scan and fails the import, since no method can have this local.
inline Instruction invalidIfReached() { return Instruction(Op::Ldloc, 0xFFFF); }

inline Body invalidBody() { return {.code = {invalidIfReached(), Instruction(Op::Throw)}}; }

/// What `read` gives, unless it finds junk. What passes a limit may be valid, and is still refused.
template <class Read> auto unlessJunk(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const LimitError&) {
        throw;
    } catch (const FormatError&) {
        return std::nullopt;
    }
}

} // namespace jitquake::il::image
