// A close look at one run: what the JIT inlined and why, the code and debug info that it made, and
// what the stack kept alive.
#pragma once

#include "jit/inspection/journal.h"
#include "jit/observation.h"
#include "jit/os/process.h"

#include <map>

namespace jitquake::jit {

enum class InlineOutcome : std::uint8_t { Undecided, Inlined, Refused };

/// A call that the JIT thought of inlining.
struct InlineSite {
    std::string caller;
    std::string callee;
    MethodHandle handle = 0; ///< 0 if the JIT refused before it asked the runtime.
    InlineOutcome outcome = InlineOutcome::Undecided;
    std::string refusal;
    std::uint64_t complexity = 0;
    std::uint64_t structBytes = 0; ///< Of the callee's struct locals, parameters and result.

    /// The JIT did not know which override is called.
    [[nodiscard]] bool wasVirtual() const { return refusal == "target not direct"; }
};

struct DebugInfo {
    struct Node {
        MethodHandle method = 0;
        std::uint32_t callOffset = 0; ///< In the parent's IL.
        std::uint32_t child = 0;
        std::uint32_t sibling = 0;
    };
    struct Mapping {
        std::uint32_t ilOffset = 0;
        std::uint32_t node = 0;
        std::uint32_t nativeOffset = 0;
        std::uint8_t source = 0;
    };
    std::vector<Node> tree; ///< The root first.
    std::vector<Mapping> mappings;
};

struct InspectedCompilation {
    MethodHandle root = 0;
    std::vector<InlineSite> sites;
    /// The callee of each inline that the runtime's events report.
    std::vector<std::string> inlined;
    NativeCode code; ///< Empty unless the compilation finished, with events on.
    std::optional<DebugInfo> debugInfo;
};

struct Inspection {
    explicit Inspection(const Observation& run);

    std::vector<InspectedCompilation> compilations;
    std::vector<Census> censuses;
    bool isComplete; ///< Otherwise the journal was full or damaged.

    /// One without a name if the probe never described it.
    [[nodiscard]] const MethodInfo& method(MethodHandle handle) const;

  private:
    std::map<MethodHandle, MethodInfo> methods_;
};

/// What makes a worker write a journal.
Environment inspectionSettings(Detail detail);

/// The supervisor's work on the channel, before and after a run.
void prepareChannel(InspectionChannel& channel, const Vetoes& vetoes);
std::string journalIn(const InspectionChannel& channel);

} // namespace jitquake::jit
