// What the supervisor sends to a worker. The worker answers with one byte when it is ready, and
// with another after each program; everything else is in the shared record.
#pragma once

#include <cstdint>

namespace jitquake::jit {

/// Rows of the MethodDef table, both included.
struct MethodRows {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    /// The image is System.Private.CoreLib, of which a process can only have its own.
    bool ofCoreLibrary = false;
};

/// Followed by the image, then by the arguments, each ending in a zero byte.
struct RequestHeader {
    std::uint32_t imageBytes = 0;
    std::uint32_t argumentBytes = 0;
    MethodRows compileOnly; ///< Row 0 stands for running `Main`.
    bool warmsUp = false;
    bool isTiering = false;
};

} // namespace jitquake::jit
