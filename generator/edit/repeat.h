// Repeats or nests a stretch of code.
#pragma once

#include "generator/il/body.h"

namespace jitquake::generator {

/// Elements of `Body::code`; `end` is excluded.
struct CodeRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
    auto operator<=>(const CodeRange&) const = default;
};

/// The code of `range`, with labels of its own in `to`, which also gets its switch tables and
/// exception regions. The two may be one body. No jump may leave the range.
std::vector<il::Instruction> copyRange(il::Body& to, const il::Body& from, CodeRange range);

/// Inserts `extra` copies after `range`. Each copy has its own labels for those placed in it, and
/// its own exception regions for those wholly inside; jumps out of it keep their targets.
void repeatRange(il::Body& body, CodeRange range, std::size_t extra);

/// Puts a copy of `range` in the place of `core`, which lies in it, and so on `extra` times. The
/// original stays outermost, and the core's jumps lead into the copy that is around it.
void nestRange(il::Body& body, CodeRange range, CodeRange core, std::size_t extra);

} // namespace jitquake::generator
