// The refusal of what is nested too deeply.
#include "generator/il/image/nesting.h"

#include <fmt/core.h>

namespace jitquake::il::image {

void checkNesting(std::size_t depth) {
    if (depth > maxNesting) {
        throw LimitError(fmt::format(
            "a type contains itself, or is nested past the limit of {} levels", maxNesting));
    }
}

} // namespace jitquake::il::image
