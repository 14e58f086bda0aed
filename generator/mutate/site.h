// The method that a mutator changes, with the edits and the random code that mutators share.
#pragma once

#include "generator/mutate/anatomy.h"
#include "generator/mutate/mutate.h"

#include <functional>

namespace jitquake::generator {

/// A passage must be shorter than this to be copied.
inline constexpr std::size_t longestCopy = 160;

Code operator+(Code left, const Code& right);

class Site {
  public:
    Site(il::Module& target, il::MethodId id, Choices& source, Supplies available = {})
        : module(target), method(id), choices(source), supplies(available), anatomy(target, id) {}

    il::Module& module;
    const il::MethodId method;
    Choices& choices;
    const Supplies supplies;
    /// Of the method as it was, so a mutator changes the code last, or from the bottom up.
    const Anatomy anatomy;

    /// Defining a method moves it.
    il::Body& body() { return *module.methods[method].body; }
    std::span<const il::Instruction> code(CodeRange range) {
        return std::span(body().code).subspan(range.begin, range.size());
    }
    [[nodiscard]] bool has(CodeRange range, il::Op op);

    void replace(CodeRange range, const Code& replacement);
    void insert(std::size_t index, const Code& added) { replace({index, index}, added); }
    /// Once its labels are placed, outside those of any region that it is to contain.
    void addRegion(const il::ExceptionRegion& region);

    /// An instruction that `suits`, of a statement that neither steers nor makes a bool.
    std::optional<std::size_t> drawInstruction(const std::function<bool(std::size_t)>& suits);
    /// The type on top of the stack before an instruction; `void` if there is none.
    [[nodiscard]] il::TypeId top(std::size_t index) const;
    /// A straight expression whose type `suits`, and is all that the stack tells of its value.
    std::optional<CodeRange> drawExpression(const std::function<bool(il::TypeId)>& suits,
                                            std::size_t shortest);
    /// One that may be read anywhere. To be written, it must not steer.
    std::optional<Slot> drawSlot(il::TypeId type, bool isWritten = false);

    // These make code. A `type` is a numeric type of the stack.
    Code constant(il::TypeId type);
    Code value(il::TypeId type, int depth = 1);
    /// Turns the value on top of the stack into another of its type.
    Code operation(il::TypeId type, int depth = 1);
    /// Nothing unless `type` is that of a hardware vector.
    std::optional<Code> vector(il::TypeId type, bool isConstant);
    Code jumpSometimes(il::Label target);
    /// A statement or more that can stand anywhere in the method.
    Code filler();

  private:
    Code integerOperation(il::TypeId type, int depth);
    Code selection(il::TypeId type, int depth);
};

il::Instruction integerConstant(il::TypeId type, std::int64_t value);
inline il::Instruction placed(il::Label label) { return {il::Op::Label, label}; }

/// Sets of instructions that take and leave the same, for operands that are integers.
std::span<const std::vector<il::Op>> interchangeableOps();

} // namespace jitquake::generator
