// The typed builder: writes one method's body, drawing statements and expressions from the
// program's shapes. Shapes use it in turn for their own parts, which is how families mix.
#pragma once

#include "generator/cost_meter.h"

#include <functional>

namespace jitquake::generator {

struct Variable {
    bool isArgument = false;
    std::uint32_t index = 0;
    il::TypeId type{};
};

class MethodBuilder {
  public:
    using Code = std::function<void()>;

    /// The method's integer parameters become variables, except the first `reserved`.
    MethodBuilder(ProgramBuilder& owner, il::MethodId method, Cost limit, int callDepth = 0,
                  std::uint32_t reserved = 0);
    /// For a method that `caller` is about to call.
    MethodBuilder(MethodBuilder& caller, il::MethodId method, std::uint32_t reserved = 0);

    ProgramBuilder& program;
    Choices& choices;
    CostMeter meter;

    // Instructions.
    template <class... Operand> void emit(il::Op op, Operand... operand) {
        body_.code.emplace_back(op, operand...);
        meter.addInstruction();
        --program.instructionsLeft;
    }
    il::Label newLabel() { return body_.newLabel(); }
    void place(il::Label label) { body_.code.emplace_back(il::Op::Label, label); }
    void emitSwitch(std::vector<il::Label> targets);
    void emitToken(il::MethodRefId method);
    void constant(il::TypeId type, std::int64_t value);
    /// Between `int32` and `int64`.
    void convert(il::TypeId from, il::TypeId to);

    // Variables.
    /// For the caller's use alone, who must write it before reading it.
    Variable newLocal(il::TypeId type);
    /// An integer that any code may read and write.
    Variable variable(il::TypeId type);
    void load(Variable variable);
    void store(Variable variable);
    void address(Variable variable);
    [[nodiscard]] bool zeroesLocals() const { return body_.zeroLocals; }

    // Drawn code.
    void expression(il::TypeId type);
    void leaf(il::TypeId type);
    std::int64_t number(il::TypeId type);
    void jumpIf(il::Label target);
    void statement();
    /// From one to `most` statements.
    void block(int most = 3);
    /// Takes an integer off the stack, and lets it matter.
    void consume(il::TypeId type);
    void addToChecksum(il::TypeId type);
    /// Returns something that depends on the variables.
    void returnValue();

    // Structure.
    /// Jumps when `Zero` is 0, which is always, or else when it is not, which is never.
    void jumpOnZero(bool taken, il::Label target);
    /// Writes `code` behind a guard that never opens. There anything goes, even an endless loop.
    void never(const Code& code);
    /// Writes `code`, which the caller will make run up to `times` times and may read `counter`.
    void looping(std::uint64_t times, std::optional<Variable> counter, const Code& code);
    /// Writes `code` up to `times` times over, fewer if that would be very long.
    void repeated(int times, const Code& code);
    /// Pushes drawn arguments and calls. The caller has checked `meter.canCall`.
    void call(const Callee& callee);
    void callWithPushedArguments(const Callee& callee);
    /// Whether a shape may define further methods from here.
    [[nodiscard]] bool mayDefineMethods() const;

    /// Gives the method its body.
    Cost finish();

  private:
    void assignment();

    il::MethodId method_;
    il::Body body_;
    std::vector<il::Instruction> prologue_;
    std::vector<Variable> variables_;
    std::vector<Variable> counters_;
    int callDepth_;
    int statementDepth_ = 0;
    int expressionDepth_ = 0;
};

} // namespace jitquake::generator
