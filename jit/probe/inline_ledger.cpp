#include "jit/probe/inline_ledger.h"

#include "jit/probe/frame_estimate.h"

#include <algorithm>

namespace jitquake::jit::probe {

InlineLedger::InlineLedger(const Clr& clr, FunctionId root, Compilation& compilation)
    : clr_(clr), compilation_(compilation), nodes_{{root, 0, 0}}, complexity_(clr) {}

bool InlineLedger::admit(FunctionId caller, FunctionId callee, Inlining mode,
                         const Budgets& budgets) {
    enter(caller);
    const FunctionInfo function = clr_.function(callee);
    const std::uint64_t depth = nodes_[current_].depth + 1;
    const std::uint64_t complexity = complexity_.of(function);

    if (mode == Inlining::Diagnose || mode == Inlining::Enforce) {
        const std::uint64_t addedBytes = structBytesOf(clr_, function);
        const Budget passed = complexity > budgets.genericComplexity ? Budget::GenericComplexity
                              : structBytes_ + addedBytes > budgets.frameBytes ? Budget::Frame
                              : depth > budgets.inlineDepth                    ? Budget::InlineDepth
                              : compilation_.inlines >= budgets.inlines        ? Budget::Inlines
                                                                               : Budget::None;
        if (passed != Budget::None) {
            noteBreach(passed, function);
            if (mode == Inlining::Enforce) {
                return false;
            }
        }
        structBytes_ += addedBytes;
    }

    nodes_.push_back({callee, current_, depth});
    ++compilation_.inlines;
    compilation_.inlineDepth = std::max(compilation_.inlineDepth, depth);
    compilation_.genericComplexity = std::max(compilation_.genericComplexity, complexity);
    const auto [inlinee, isNew] = inlineeBytes_.try_emplace({function.module, function.token});
    if (isNew) {
        inlinee->second = clr_.body(function).codeBytes;
        compilation_.inlineeIlBytes += inlinee->second;
    }
    compilation_.importedIlBytes += inlinee->second;
    return true;
}

// The runtime names only a candidate's caller, which may stand at several depths. The JIT inlines
// depth first and in order, so it is the next candidate in that order with that name.
void InlineLedger::enter(FunctionId caller) {
    if (nodes_[current_].function == caller) {
        return;
    }
    for (std::size_t node = nodes_.size(); node > firstUnqueued_; --node) {
        waiting_.push_back(node - 1);
    }
    firstUnqueued_ = nodes_.size();
    const auto next = std::find_if(waiting_.rbegin(), waiting_.rend(), [&](std::size_t node) {
        return nodes_[node].function == caller;
    });
    if (next == waiting_.rend()) {
        current_ = 0;
        return;
    }
    current_ = *next;
    waiting_.erase(std::prev(next.base()), waiting_.end());
}

void InlineLedger::noteBreach(Budget budget, const FunctionInfo& callee) {
    if (compilation_.passedBudget != Budget::None) {
        return;
    }
    // The inlinee matters most, so a chain that is too long loses its outer end.
    std::string chain = clr_.name(callee);
    for (std::size_t node = current_; node != 0; node = nodes_[node].parent) {
        const std::string line = clr_.name(clr_.function(nodes_[node].function)) + '\n';
        if (line.size() + chain.size() > compilation_.inlineChain.characters.size()) {
            break;
        }
        chain.insert(0, line);
    }
    compilation_.inlineChain.assign(chain);
    compilation_.passedBudget = budget;
}

} // namespace jitquake::jit::probe
