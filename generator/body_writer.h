// Writes the instructions of one method's body, and keeps count of what they cost. It makes no
// choice of shapes: that is `MethodBuilder`'s part.
#pragma once

#include "generator/cost_meter.h"

namespace jitquake::generator {

struct Variable {
    bool isArgument = false;
    std::uint32_t index = 0;
    il::TypeId type{};

    bool operator==(const Variable&) const = default;
};

class BodyWriter {
  public:
    using Code = std::function<void()>;

    BodyWriter(ProgramBuilder& owner, il::MethodId method, Cost limit);

    ProgramBuilder& program;
    Choices& choices;
    CostMeter meter;
    const il::MethodId id;

    void emit(il::Instruction instruction);
    template <class... Operand> void emit(il::Op op, Operand... operand) {
        emit(il::Instruction(op, operand...));
    }
    il::Label newLabel() { return body.newLabel(); }
    void place(il::Label label) { body.code.emplace_back(il::Op::Label, label); }
    void emitSwitch(std::vector<il::Label> targets);
    /// Calls a method of the framework, virtually if it belongs to an instance of a class.
    void callLibrary(il::TypeId owner, std::string_view name, const il::Signature& signature,
                     std::vector<il::TypeId> typeArguments = {});
    void callWithPushedArguments(const Callee& callee, il::Op op = il::Op::Call);

    /// Of any number's type.
    void constant(il::TypeId type, std::int64_t value);
    void realConstant(il::TypeId type, double value);
    /// Between numbers, with the same result on every runtime. From a float to an integer it throws
    /// unless the float is finite.
    void convert(il::TypeId from, il::TypeId to);

    /// For the caller's use alone, who must write it before reading it.
    Variable newLocal(il::TypeId type);
    /// Takes the value off the stack into a new local.
    Variable spill(il::TypeId type);
    void load(Variable variable) { emit(placeOf(variable).load); }
    void store(Variable variable) { emit(placeOf(variable).store); }
    void address(Variable variable) { emit(placeOf(variable).address); }
    void increase(Variable variable, std::int64_t amount);
    [[nodiscard]] bool zeroesLocals() const { return body.zeroLocals; }

    static Place placeOf(Variable variable);
    /// What the address on the stack points to.
    Place placeAt(il::TypeId type);
    Place placeOf(il::FieldRefId field);

    /// Pushes what may stand for any address, and throws when it is used.
    void nullAddress();

    /// Writes `taken` if the branch `op` is, and otherwise `notTaken`. Both may push values.
    void either(il::Op op, const Code& taken, const Code& notTaken);
    /// Jumps when `Zero` is 0, which is always, or else when it is not, which is never.
    void jumpOnZero(bool taken, il::Label target);
    /// Inner regions come first.
    void addRegion(const il::ExceptionRegion& region) { body.regions.push_back(region); }

  protected:
    il::Body body;

  private:
    void convertToFloat(const Number& from, const Number& to);
    void convertFromFloat(const Number& from, const Number& to);
};

} // namespace jitquake::generator
