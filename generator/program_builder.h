// The state of one program while it is being generated, and the ways to declare things in it.
#pragma once

#include "generator/il/module.h"
#include "generator/policy.h"

#include <any>
#include <list>

namespace jitquake::generator {

/// Upper bounds on what unoptimized code needs. Holding every program to small ones is what makes
/// a time-out or an overflow the JIT's doing.
struct Cost {
    std::uint64_t steps = 0;
    std::uint64_t stackBytes = 0;
};

/// A finished static method of integers.
struct Callee {
    il::MethodRefId method{};
    Cost cost;
};

class ProgramBuilder {
  public:
    ProgramBuilder(std::uint64_t seed, std::span<const Family* const> families);

    Choices choices;
    const Policy policy;
    il::Module module;
    il::ClassId mainClass{};
    il::FieldRefId zero{};     ///< Always 0, which the JIT cannot know.
    il::FieldRefId checksum{}; ///< All that the program observes is folded into this.
    std::vector<Callee> callees;
    /// Methods that are too costly to run, which `Main` only has compiled.
    std::vector<il::MethodRefId> compiledOnly;
    int instructionsLeft;

    /// A count or size up to `usual`, or in an extreme program up to `extreme`.
    int extent(int least, int usual, int extreme);
    il::TypeId integerType();
    /// `aggressiveinlining`, `noinlining` or neither.
    std::uint16_t inliningHint();

    il::ClassId defineClass(std::string_view prefix, std::uint32_t genericArity = 0);
    il::ClassId defineStruct(std::string_view prefix, std::uint32_t genericArity = 0);
    il::FieldId defineField(il::ClassId owner, il::TypeId type);
    /// Public, and static unless the signature has `this`. It has no body yet.
    il::MethodId defineMethod(il::ClassId owner, const il::Signature& signature,
                              std::uint16_t implFlags);
    /// Of a method that is not generic, in a class that is not.
    il::MethodRefId reference(il::MethodId method);

    /// What a family keeps for the length of one program.
    template <class State> State& state() {
        for (std::any& each : states_) {
            if (auto* found = std::any_cast<State>(&each)) {
                return *found;
            }
        }
        return states_.emplace_back().emplace<State>();
    }

  private:
    il::ClassId defineType(std::string_view prefix, std::uint32_t genericArity,
                           il::Class definition, std::string_view base);

    std::list<std::any> states_;
};

} // namespace jitquake::generator
