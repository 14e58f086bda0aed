// The refusal of what is nested too deeply.
#include "generator/il/image/nesting.h"

#include "generator/il/module.h"

#include <fmt/core.h>

namespace jitquake::il::image {

void checkNesting(std::size_t depth) {
    if (depth > maxNesting) {
        throw FormatError(fmt::format(
            "a type contains itself, or is nested past the limit of {} levels", maxNesting));
    }
}

} // namespace jitquake::il::image
