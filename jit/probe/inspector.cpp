#include "jit/probe/inspector.h"

#include "jit/probe/frame_estimate.h"
#include "jit/probe/generic_complexity.h"
#include "jit/probe/probe.h"

#include <algorithm>
#include <list>

namespace jitquake::jit::probe {
namespace {

struct InProgress {
    FunctionId function = 0;
    std::uint64_t id = 0; ///< 0 if it is not inspected.
    std::uint64_t definition = 0;
    std::optional<GenericComplexity> complexity;
};
thread_local std::list<InProgress> nested;

bool isVetoed(InlineKey key) {
    const InspectionChannel& channel = sharedRecord()->inspection;
    const auto keys = std::span(channel.vetoKeys).first(channel.vetoCount);
    return std::ranges::binary_search(keys, key) != channel.sparesKeys;
}

} // namespace

Detail Inspector::wantedDetail() {
    const char* digit = std::getenv(inspectionVariable);
    return digit == nullptr ? Detail::None : static_cast<Detail>(*digit - '0');
}

Inspector::Inspector(const Clr& clr, Detail detail)
    : clr_(clr), detail_(detail), journal_(clr_), heap_(clr_, journal_) {
    if (detail >= Detail::Events) {
        subscribeToEvents(clr_);
    }
}

bool Inspector::isFirstCompilation(FunctionId function) {
    const std::scoped_lock lock(mutex_);
    return compiled_.insert(function).second;
}

void Inspector::compilationStarted(FunctionId function) {
    const MethodInfo root = journal_.describe(function);
    if (detail_ == Detail::Heap && !root.inFramework && nested.empty() &&
        isFirstCompilation(function)) {
        heap_.takeBefore(function);
    }
    nested.push_back({function, ++compilationCount_, root.definition, GenericComplexity(clr_)});
    journal_.write({nested.back().id, journal::Start{function}});
}

void Inspector::dynamicCompilationStarted(FunctionId function) { nested.push_back({function}); }

void Inspector::compilationEnded(std::optional<FunctionId> function) {
    if (!nested.empty() && (!function || nested.back().function == function)) {
        nested.pop_back();
    }
}

bool Inspector::mayInline(FunctionId caller, FunctionId callee) {
    if (nested.empty() || nested.back().id == 0) {
        return true;
    }
    InProgress& compilation = nested.back();
    journal_.describe(caller);
    const InlineKey key = inlineKey(compilation.definition, journal_.describe(callee).definition);
    const FunctionInfo function = clr_.function(callee);
    const std::uint64_t complexity = compilation.complexity->of(function);
    const bool isRefused =
        isVetoed(key) || (detail_ >= Detail::Events && complexity > mostComplexityWithEvents);
    journal_.write({compilation.id, journal::Candidate{caller, callee, complexity,
                                                       structBytesOf(clr_, function), isRefused}});
    return !isRefused;
}

void Inspector::eventDelivered(const Event& event) {
    if (!nested.empty() && nested.back().id != 0) {
        recordEvent(clr_, journal_, nested.back().id, event);
    }
}

} // namespace jitquake::jit::probe
