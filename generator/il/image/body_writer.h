// Writes a method's header, code and exception clauses (ECMA-335 II.25.4).
#pragma once

#include "generator/il/image/token_writer.h"

namespace jitquake::il::image {

/// Appends the body of `method` to `code`, and gives the offset at which it begins.
std::uint32_t writeBody(const Module& module, const Method& method, TokenWriter& tokens,
                        Bytes& code);

} // namespace jitquake::il::image
