// Finds the statements and expressions in a method's flat code, from the state of its stack.
#pragma once

#include "generator/edit/draft.h"
#include "generator/il/verify/verifier.h"

namespace jitquake::generator {

class CodeShape {
  public:
    CodeShape(il::Module& module, il::MethodId method);

    [[nodiscard]] std::size_t size() const { return stacks_.size(); }
    /// Nothing where the code is unreachable.
    [[nodiscard]] const il::StackTypes& stackBefore(std::size_t index) const {
        return stacks_[index];
    }

    /// The reachable stretches from one empty stack to the next.
    [[nodiscard]] std::vector<CodeRange> statements() const;

    /// The code that ends before `end` and does nothing to the stack but push its top value.
    [[nodiscard]] std::optional<CodeRange> expressionBefore(std::size_t end) const;

    /// The shortest code from `begin` that leaves a stack of the same types, which is not empty.
    [[nodiscard]] std::optional<CodeRange> neutralFrom(std::size_t begin) const;

  private:
    std::vector<il::StackTypes> stacks_;
    std::vector<std::size_t> expressionStarts_; ///< Of the top value before each instruction.
    std::vector<il::Op> ops_;
};

/// Calls `visit(id, shape)` for each listed method that has a body.
template <class Visit> void forEachShape(il::Module& module, Visit visit) {
    forEachBody(module,
                [&](il::MethodId id, const il::Body&) { visit(id, CodeShape(module, id)); });
}

} // namespace jitquake::generator
