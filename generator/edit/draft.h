// A module in the making. Several edits, all worked out on the same module, go into one draft.
#pragma once

#include "generator/edit/repeat.h"
#include "generator/il/module.h"

#include <map>

namespace jitquake::generator {

using Code = std::vector<il::Instruction>;

class Draft {
  public:
    explicit Draft(il::Module base) : module(std::move(base)) {}

    /// Edit anything here but the order of a body's code, which other edits count on.
    il::Module module;

    /// Takes effect in `finish`. The range's labels stay. Does nothing, and returns false, if an
    /// earlier replacement overlaps.
    bool replace(il::MethodId method, CodeRange range, Code replacement = {});
    [[nodiscard]] bool isFree(il::MethodId method, CodeRange range) const;

    il::Module finish() &&;

  private:
    std::map<il::MethodId, std::map<CodeRange, Code>> replacements_;
};

/// Code that pushes the zero of `type`, for which it may add a local to `body`.
Code zeroOf(const il::Module& module, il::Body& body, il::TypeId type);

/// Calls `visit(id, body)` for each listed method that has a body.
template <class Visit> void forEachBody(const il::Module& module, Visit visit) {
    for (const il::MethodId id : module.definedMethods()) {
        if (module.methods[id].body) {
            visit(id, *module.methods[id].body);
        }
    }
}

} // namespace jitquake::generator
