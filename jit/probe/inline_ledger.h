// Follows the inlines of one compilation, and holds them to the budgets.
#pragma once

#include "jit/measures.h"
#include "jit/probe/generic_complexity.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace jitquake::jit::probe {

class InlineLedger {
  public:
    InlineLedger(const Clr& clr, FunctionId root, Compilation& compilation);

    /// Measures a candidate, and says whether the JIT may inline it.
    bool admit(FunctionId caller, FunctionId callee, Inlining mode, const Budgets& budgets);

  private:
    struct Node {
        FunctionId function;
        std::size_t parent;
        std::uint64_t depth;
    };

    void enter(FunctionId caller);
    void noteBreach(Budget budget, const FunctionInfo& callee);

    const Clr& clr_;
    Compilation& compilation_;
    std::vector<Node> nodes_;
    std::size_t current_ = 0;
    std::size_t firstUnqueued_ = 1;
    std::vector<std::size_t> waiting_;
    std::uint64_t structBytes_ = 0;
    GenericComplexity complexity_;
    boost::unordered_flat_map<std::pair<ModuleId, Token>, std::uint64_t> inlineeBytes_;
};

} // namespace jitquake::jit::probe
