// The state of one program while it is being generated, and the ways to declare things in it.
#pragma once

#include "generator/il/module.h"
#include "generator/palette.h"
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

/// A finished method whose parameters and result are in the palette.
struct Callee {
    il::MethodRefId method{};
    Cost cost;
};

struct Intrinsics;

class ProgramBuilder {
  public:
    ProgramBuilder(std::uint64_t seed, std::span<const Family* const> families,
                   const Intrinsics* available);

    Choices choices;
    const Policy policy;
    const Intrinsics* intrinsics; ///< Of the runtime that the program is for, if any.
    il::Module module;
    Palette palette;
    il::ClassId mainClass;
    il::FieldRefId zero{};       ///< Always 0, which the JIT cannot know.
    il::FieldRefId checksum{};   ///< All that the program observes is folded into this.
    std::vector<Callee> callees; ///< Static ones.
    /// Static fields that any code may read and write. Each test sets them first.
    std::vector<il::FieldRefId> globals;
    /// Methods that are too costly to run, which `Main` only has compiled.
    std::vector<il::MethodRefId> compiledOnly;
    int instructionsLeft;

    /// A count or size up to `usual`, or in an extreme program up to `extreme`.
    int extent(int least, int usual, int extreme);
    /// `int32` or `int64`.
    il::TypeId integerType();
    /// For a field, an element or a result.
    il::TypeId storableType();
    /// For a variable or a parameter.
    il::TypeId variableType();
    /// The byref to a known type, which becomes known too.
    il::TypeId addressType(il::TypeId target);
    /// Mostly small or near a landmark.
    std::int64_t integer(il::TypeId type);
    /// The least or the greatest of its width, signed; or all ones.
    std::int64_t limit(il::TypeId type);
    double real();
    /// `aggressiveinlining`, `noinlining` or neither.
    std::uint16_t inliningHint();

    il::ClassId defineClass(std::string_view prefix, std::uint32_t genericArity = 0);
    il::ClassId defineStruct(std::string_view prefix, std::uint32_t genericArity = 0);
    il::ClassId defineInterface();
    il::FieldId defineField(il::ClassId owner, il::TypeId type);
    il::FieldRefId defineStatic(il::ClassId owner, il::TypeId type);
    /// Public, and static unless the signature has `this`. It has no body yet.
    il::MethodId defineMethod(il::ClassId owner, const il::Signature& signature,
                              std::uint16_t implFlags);
    il::MethodId declareConstructor(il::ClassId owner, std::vector<il::TypeId> parameters,
                                    std::uint16_t implFlags);
    /// Of a class that derives from `object`.
    il::MethodId defineDefaultConstructor(il::ClassId owner);
    /// Of a member that is not generic, in a class that is not.
    il::MethodRefId reference(il::MethodId method);
    il::FieldRefId reference(il::FieldId field);
    /// A copy, since defining a method moves the others.
    [[nodiscard]] il::Signature signatureOf(il::MethodRefId method) const;
    /// Of a field of a class that is not generic.
    [[nodiscard]] il::TypeId typeOf(il::FieldRefId field) const;

    /// A class or struct of the framework.
    il::TypeId libraryClass(std::string_view fullName,
                            std::string_view assembly = "System.Runtime");
    il::TypeId libraryStruct(std::string_view fullName, std::vector<il::TypeId> arguments = {});
    il::MethodRefId libraryMethod(il::TypeId owner, std::string_view name,
                                  const il::Signature& signature,
                                  std::vector<il::TypeId> typeArguments = {});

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

/// The signature of an instance method.
inline il::Signature withThis(il::TypeId result, std::vector<il::TypeId> parameters = {}) {
    return {.convention = il::convention::hasThis,
            .result = result,
            .parameters = std::move(parameters)};
}

} // namespace jitquake::generator
