// Who calls whom.
#pragma once

#include "generator/edit/draft.h"

namespace jitquake::generator {

struct CallSite {
    il::MethodId caller{};
    std::size_t index = 0;
};

/// For each method with a body that is only ever called directly, and is not virtual: its calls.
std::map<il::MethodId, std::vector<CallSite>> directCalls(const il::Module& module);

/// Two methods of which the first calls the second, and either's body would fit the other: links
/// of a ring, or levels of a call tree.
struct LikeLinks {
    il::MethodId caller{};
    il::MethodId callee{};
};
std::vector<LikeLinks> likeLinks(const il::Module& module);

} // namespace jitquake::generator
