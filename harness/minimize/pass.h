// A pass lists edits that would each make a module smaller or plainer. It tests nothing: the
// minimizer tries them through the gate, many at a time and then fewer.
#pragma once

#include "harness/minimize/draft.h"

#include <span>

namespace jitquake::harness {

struct Pass {
    std::string_view name;
    /// May add to the module's pools, and changes nothing else.
    std::vector<Edit> (*propose)(il::Module& module);
};

/// In the order in which they are tried: those that remove most for least come first.
std::span<const Pass> reductionPasses();
/// Those whose edits gain little or seldom pass, and are tried one by one.
std::span<const Pass> finePasses();

/// Lets go of every definition that the entry point does not lead to.
std::vector<Edit> dropUnusedDefinitions(il::Module& module);
il::Module withoutUnusedDefinitions(il::Module module);
std::vector<Edit> dropUnreachableCode(il::Module& module);
std::vector<Edit> dropLeaves(il::Module& module);
std::vector<Edit> shortenNames(il::Module& module);

Edit replacing(il::MethodId method, CodeRange range, const Code& replacement = {});
/// For each label, the index of the first instruction at or after it.
std::vector<std::size_t> landingPlaces(const il::Body& body);

} // namespace jitquake::harness
