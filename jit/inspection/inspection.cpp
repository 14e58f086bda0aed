#include "jit/inspection/inspection.h"

#include <algorithm>

namespace jitquake::jit {
namespace {

/// Pairs the JIT's decisions, which have names only, with the candidates that they are about.
class CompilationReader {
  public:
    CompilationReader(const Inspection& inspection, MethodHandle root) : inspection_(inspection) {
        result_.root = root;
    }

    void add(const journal::Candidate& candidate) {
        result_.sites.push_back(
            {.caller = inspection_.method(candidate.caller).name,
             .callee = inspection_.method(candidate.callee).name,
             .handle = candidate.callee,
             .outcome = candidate.isVetoed ? InlineOutcome::Refused : InlineOutcome::Undecided,
             .refusal = candidate.isVetoed ? "vetoed by jitquake" : "",
             .complexity = candidate.complexity,
             .structBytes = candidate.structBytes});
        followsVeto_ = candidate.isVetoed;
        if (!candidate.isVetoed) {
            undecided_.push_back(result_.sites.size() - 1);
        }
    }

    // The JIT works depth first, so a decision is about the latest candidate of that name.
    void add(const journal::Decision& decision) {
        const bool isInlined = decision.refusal.empty();
        if (isInlined) {
            result_.inlined.push_back(decision.callee);
        } else if (followsVeto_ && result_.sites.back().callee == decision.callee) {
            return;
        }
        followsVeto_ = false;
        InlineSite decided{.caller = decision.caller,
                           .callee = decision.callee,
                           .outcome = isInlined ? InlineOutcome::Inlined : InlineOutcome::Refused,
                           .refusal = decision.refusal};
        const auto candidate =
            std::find_if(undecided_.rbegin(), undecided_.rend(), [&](std::size_t index) {
                return result_.sites[index].callee == decision.callee;
            });
        if (candidate == undecided_.rend() || decided.wasVirtual()) {
            result_.sites.push_back(std::move(decided));
            return;
        }
        const std::size_t index = *candidate;
        undecided_.erase(std::prev(candidate.base()));
        result_.sites[index].outcome = decided.outcome;
        result_.sites[index].refusal = decided.refusal;
        if (!isInlined) {
            forgetCallsOf(index);
        }
        firstOfImport_ = result_.sites.size();
    }

    void add(const NativeCode& code) { result_.code = code; }
    void add(const journal::DebugInfoChunk& chunk) { debugInfo_ += chunk.bytes; }

    InspectedCompilation finish() {
        if (std::string_view in = debugInfo_; !in.empty()) {
            std::uint32_t nodes = 0;
            std::uint32_t mappings = 0;
            journal::decode(in, nodes);
            journal::decode(in, mappings);
            DebugInfo info;
            for (; nodes > 0; --nodes) {
                journal::decode(in, info.tree.emplace_back());
            }
            for (; mappings > 0; --mappings) {
                journal::decode(in, info.mappings.emplace_back());
            }
            result_.debugInfo = std::move(info);
        }
        return std::move(result_);
    }

  private:
    /// An inline can fail halfway through its import, and the calls seen in it go with it.
    void forgetCallsOf(std::size_t failed) {
        std::vector<InlineSite>& sites = result_.sites;
        while (sites.size() > std::max(failed + 1, firstOfImport_) &&
               sites.back().caller == sites[failed].callee) {
            sites.pop_back();
        }
        std::erase_if(undecided_, [&](std::size_t index) { return index >= sites.size(); });
    }

    const Inspection& inspection_;
    InspectedCompilation result_;
    std::vector<std::size_t> undecided_;
    std::size_t firstOfImport_ = 0;
    bool followsVeto_ = false;
    std::string debugInfo_;
};

} // namespace

Inspection::Inspection(const Observation& run) : isComplete(!run.isJournalFull) {
    std::map<std::uint64_t, CompilationReader> readers;
    try {
        for (std::string_view in = run.journal; !in.empty();) {
            journal::Entry entry;
            journal::decode(in, entry);
            const auto take = [&]<class Fact>(const Fact& fact) {
                if constexpr (std::is_same_v<Fact, MethodInfo>) {
                    methods_[fact.handle] = fact;
                } else if constexpr (std::is_same_v<Fact, Census>) {
                    censuses.push_back(fact);
                } else if constexpr (std::is_same_v<Fact, journal::Start>) {
                    readers.try_emplace(entry.compilation, *this, fact.root);
                } else if (const auto reader = readers.find(entry.compilation);
                           reader != readers.end()) {
                    reader->second.add(fact);
                }
            };
            std::visit(take, entry.fact);
        }
        for (auto& [id, reader] : readers) {
            compilations.push_back(reader.finish());
        }
    } catch (const std::out_of_range&) {
        censuses.clear();
        isComplete = false;
    }
}

const MethodInfo& Inspection::method(MethodHandle handle) const {
    static const MethodInfo unknown;
    const auto found = methods_.find(handle);
    return found == methods_.end() ? unknown : found->second;
}

Environment inspectionSettings(Detail detail) {
    Environment settings{{inspectionVariable, std::to_string(static_cast<int>(detail))}};
    if (detail >= Detail::Events) {
        settings["DOTNET_RichDebugInfo"] = "1";
    }
    return settings;
}

void prepareChannel(InspectionChannel& channel, const Vetoes& vetoes) {
    const auto end = std::partial_sort_copy(vetoes.keys.begin(), vetoes.keys.end(),
                                            channel.vetoKeys.begin(), channel.vetoKeys.end());
    channel.vetoCount = static_cast<std::uint32_t>(end - channel.vetoKeys.begin());
    channel.sparesKeys = vetoes.sparesKeys;
    channel.journalBytes = 0;
    channel.isJournalFull = false;
}

std::string journalIn(const InspectionChannel& channel) {
    return {channel.journal.data(),
            std::min<std::size_t>(channel.journalBytes, channel.journal.size())};
}

} // namespace jitquake::jit
