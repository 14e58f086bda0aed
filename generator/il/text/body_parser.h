// Reads a method's locals, instructions and exception regions.
#pragma once

#include "generator/il/text/parsing.h"

#include <functional>

namespace jitquake::il::text {

/// Reads the braces after the head of `method`, and gives nothing if they hold no instruction.
/// `acceptDirective` reads what is about the method and not its code, such as `.custom`.
std::optional<Body> parseBody(Parsing& in, const Method& method,
                              const std::function<bool()>& acceptDirective);

} // namespace jitquake::il::text
