// A method's arguments and locals, as the instructions that use them name them.
#pragma once

#include "generator/il/module.h"

namespace jitquake::generator {

struct Slot {
    bool isArgument = false;
    std::int64_t index = 0;

    /// The one that the instruction loads, stores or takes the address of.
    static std::optional<Slot> of(const il::Instruction& instruction);
    static Slot addLocal(il::Body& body, il::TypeId type);

    [[nodiscard]] il::Instruction load() const;
    [[nodiscard]] il::Instruction store() const;
    [[nodiscard]] il::Instruction address() const;
    /// Does to this one what `access` does to its own.
    [[nodiscard]] il::Instruction like(const il::Instruction& access) const;

    /// Nothing for `this`, whose type is not written anywhere.
    [[nodiscard]] std::optional<il::TypeId> declaredType(const il::Method& method) const;

    auto operator<=>(const Slot&) const = default;
};

inline bool loadsSlot(il::Op op) { return op == il::Op::Ldarg || op == il::Op::Ldloc; }
inline bool storesSlot(il::Op op) { return op == il::Op::Starg || op == il::Op::Stloc; }

/// The class as its own code names it: instantiated over its own type parameters.
il::TypeId ownType(il::Module& module, il::ClassId owner);
il::TypeId typeOfSlot(il::Module& module, il::MethodId method, Slot slot);

} // namespace jitquake::generator
