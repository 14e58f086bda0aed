#include "jit/phases.h"

#include "jit/coverage/code_map.h"
#include "jit/record.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace jitquake::jit {
namespace {

/// They only transform. An analysis, such as value numbering, is needed by what follows it.
constexpr std::array optionalNames{
    "Remove empty try",
    "Remove empty try/catch/fault",
    "Remove empty finally",
    "Merge callfinally chains",
    "Clone finally",
    "Tail merge",
    "Head and tail merge",
    "Merge throw blocks",
    "Morph - Promote Structs",
    "Optimize mask conversions",
    "Forward Substitution",
    "Physical promotion",
    "Identify candidates for implicit byref copy omission",
    "Optimize control flow",
    "Post-morph head and tail merge",
    "Invert loops",
    "Clone loops",
    "Unroll loops",
    "Early Value Propagation",
    "Hoist loop code",
    "VN based copy prop",
    "Redundant branch opts",
    "Optimize Valnum CSEs",
    "Assertion prop",
    "Optimize index checks",
    "Optimize Induction Variables",
    "VN-based dead store removal",
    "Clone blocks with range checks",
    "VN based intrinsic expansion",
    "Optimize bools",
    "If conversion",
    "Recognize Switch",
    "Optimize pre-layout",
    "Optimize layout",
    "Optimize post-layout",
};
static_assert(optionalNames.size() <= SkippedPhases().size());

bool isOptional(const std::string& name) { return std::ranges::contains(optionalNames, name); }

// The compile driver loads a phase's name, and then the address of its function. A phase that is a
// lambda is called instead; but a call follows other strings too, so its name must be known.
std::vector<Phase> phasesIn(const std::vector<CodeMap::Mention>& driver) {
    std::vector<Phase> phases;
    // Before .NET 8, the call that follows a lambda's name is one that every phase makes.
    std::uint32_t preamble = 0;
    for (std::size_t index = 1; index < driver.size(); ++index) {
        const std::string& name = driver[index - 1].text;
        const CodeMap::Mention& next = driver[index];
        preamble = name == "Pre-import" ? next.function : preamble;
        if (!name.empty() && next.function != 0 && (!next.isJump || isOptional(name))) {
            phases.push_back({name, next.function});
        }
    }
    std::erase_if(phases, [&](const Phase& each) { return each.function == preamble; });
    return phases;
}

std::vector<Phase> readPhases(const Runtime& runtime) {
    const CodeMap map(runtime.framework / "libclrjit.so");
    for (const CodeMap::Function function : map.functions()) {
        const std::vector<CodeMap::Mention> mentions = map.mentionsIn(function);
        if (std::ranges::contains(mentions, "Pre-import", &CodeMap::Mention::text) &&
            std::ranges::contains(mentions, "Hoist loop code", &CodeMap::Mention::text)) {
            return phasesIn(mentions);
        }
    }
    return {};
}

const std::vector<Phase>& phasesOf(const Runtime& runtime) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, std::vector<Phase>> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(runtime.framework);
    if (isNew) {
        entry->second = readPhases(runtime);
    }
    return entry->second;
}

} // namespace

std::vector<Phase> optionalPhasesOf(const Runtime& runtime) {
    const std::vector<Phase>& all = phasesOf(runtime);
    std::vector<Phase> optional;
    for (const std::string_view name : optionalNames) {
        // .NET 9 relies on that one to discard its spanning tree of the flow graph.
        const bool isNeeded = runtime.major() == 9 && name == "Redundant branch opts";
        if (const auto phase = std::ranges::find(all, name, &Phase::name);
            phase != all.end() && !isNeeded) {
            optional.push_back(*phase);
        }
    }
    return optional;
}

std::string phaseNameOf(const Runtime& runtime, std::uint32_t function) {
    const std::vector<Phase>& all = phasesOf(runtime);
    const auto phase = std::ranges::find(all, function, &Phase::function);
    return phase == all.end() ? "" : phase->name;
}

} // namespace jitquake::jit
