#include "jit/runtimes/knobs.h"

#include <algorithm>
#include <fstream>
#include <mutex>
#include <set>
#include <sstream>

namespace jitquake::jit {
namespace {

// Numbers are hexadecimal.
std::vector<Knob> instructionSetKnobs() {
    return {{"EnableAVX512", {"0"}},     {"EnableAVX512F", {"0"}}, {"EnableAVX2", {"0"}},
            {"EnableAVX", {"0"}},        {"EnableSSE42", {"0"}},   {"EnableSSE41", {"0"}},
            {"EnableBMI1", {"0"}},       {"EnableBMI2", {"0"}},    {"EnableLZCNT", {"0"}},
            {"EnableHWIntrinsic", {"0"}}};
}

std::vector<Knob> releaseKnobs() {
    return {
        {"JitEnableStrengthReduction", {"0"}, "strength-reduction"},
        {"JitEnableInductionVariableOpts", {"0"}, "induction-variables"},
        {"JitCloneLoopsSizeLimit", {"0", "10000"}, "loop-cloning"},
        {"JitLoopInversionSizeLimit", {"0", "10000"}, "loop-inversion"},
        {"JitObjectStackAllocation", {"0"}, "stack-allocation"},
        {"JitEnablePhysicalPromotion", {"0"}, "physical-promotion"},
        {"JitEnableHeadTailMerge", {"0"}, "tail-merging"},
        {"JitEnableTailMerge", {"0"}, "tail-merging"},
        {"TailCallLoopOpt", {"0"}, "tail-recursion"},
        {"FastTailCalls", {"0"}, "tail-calls"},
        {"EnableEHWriteThru", {"0"}, "write-through"},
        {"EnableMultiRegLocals", {"0"}, "multi-register-locals"},
        {"JitEnregStructLocals", {"0"}, "struct-registers"},
        {"JitEnablePostorderLocalAssertionProp", {"0"}, "local-assertions"},
        {"JitEnableCrossBlockLocalAssertionProp", {"0"}, "cross-block-assertions"},
        {"JitNoInline", {"1"}},
        {"JitAggressiveInlining", {"1"}},
        {"JitExtDefaultPolicy", {"0"}},
        {"JitExtDefaultPolicyMaxIL", {"20", "200"}},
        {"JitExtDefaultPolicyMaxBB", {"2", "20"}},
        {"JitInlineMethodsWithEH", {"0"}},
        {"JitMaxLocalsToTrack", {"2", "6", "10"}},
        {"JitConstCSE", {"1", "3", "4"}},
        {"JitRLCSEGreedy", {"1"}},
        {"JitOptRepeat", {"*"}},
        {"JitVNMapSelBudget", {"1", "4"}},
        {"JitDisableSimdVN", {"3"}},
        {"JitAlignLoops", {"0"}},
        {"JitDoReversePostOrderLayout", {"0"}},
        {"JitEnableExactDevirtualization", {"0"}},
        {"EnableEmbeddedBroadcast", {"0"}},
        {"EnableEmbeddedMasking", {"0"}},
    };
}

/// Only a checked build has these.
std::vector<Knob> checkedKnobs() {
    return {
        {"JitDoLoopHoisting", {"0"}, "hoisting"},
        {"JitNoUnroll", {"1"}, "unrolling"},
        {"JitDoIfConversion", {"0"}, "if-conversion"},
        {"JitDoRangeAnalysis", {"0"}, "range-checks"},
        {"JitDoRedundantBranchOpts", {"0"}, "redundant-branches"},
        {"JitDoCopyProp", {"0"}, "copy-propagation"},
        {"JitNoCSE", {"1"}, "cse"},
        {"JitDoAssertionProp", {"0"}, "assertions"},
        {"JitStress", {"1", "2"}},
        {"JitStressRegs", {"1", "2", "3", "4", "8", "10", "80", "1000"}},
        {"JitRandomCSE", {"1"}},
        {"JitStressProcedureSplitting", {"1"}},
    };
}

/// Each run of word characters that a zero ends, in UTF-8 or UTF-16.
void addWords(const std::filesystem::path& library, std::set<std::string>& words) {
    constexpr std::size_t shortestName = 8;
    std::ostringstream content;
    content << std::ifstream(library, std::ios::binary).rdbuf();
    const std::string bytes = std::move(content).str();
    for (const std::size_t width : {1U, 2U}) {
        std::string word;
        for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
            const auto byte = static_cast<unsigned char>(bytes[at]);
            if ((std::isalnum(byte) != 0 || byte == '_') && (width == 1 || bytes[at + 1] == 0)) {
                word += bytes[at];
                continue;
            }
            if (byte == 0 && word.size() >= shortestName) {
                words.insert(word);
            }
            word.clear();
        }
    }
}

std::vector<Knob> readKnobs(const Runtime& runtime) {
    std::set<std::string> words;
    addWords(runtime.framework / "libclrjit.so", words);
    std::vector<Knob> knobs;
    for (const auto& group : {releaseKnobs(), checkedKnobs(), instructionSetKnobs()}) {
        std::ranges::copy_if(group, std::back_inserter(knobs),
                             [&](const Knob& each) { return words.contains(each.name); });
    }
    return knobs;
}

} // namespace

const std::vector<Knob>& knobsOf(const Runtime& runtime) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, std::vector<Knob>> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(runtime.framework);
    if (isNew) {
        entry->second = readKnobs(runtime);
    }
    return entry->second;
}

std::span<const Knob> tieringKnobs() {
    static const std::array<Knob, 3> knobs{{
        {"TC_OnStackReplacement", {"0"}, "osr"},
        {"JitEnableGuardedDevirtualization", {"0"}, "guarded-devirtualization"},
        {"TieredPGO", {"0"}, "pgo"},
    }};
    return knobs;
}

const Knob& noTrackingKnob() {
    static const Knob knob{"JitMaxLocalsToTrack", {"0"}, "tracked-locals"};
    return knob;
}

bool isInstructionSetSetting(std::string_view variable) {
    constexpr std::array<std::string_view, 14> prefixes{
        "EnableAVX",         "EnableSSE",   "EnableSSSE",   "EnableBMI",      "EnableFMA",
        "EnableAES",         "EnableLZCNT", "EnablePOPCNT", "EnablePCLMUL",   "EnableGFNI",
        "EnableHWIntrinsic", "EnableX86",   "MaxVectorT",   "PreferredVector"};
    const std::string_view name = variable.substr(variable.find('_') + 1);
    return std::ranges::any_of(prefixes, [&](auto prefix) { return name.starts_with(prefix); });
}

} // namespace jitquake::jit
