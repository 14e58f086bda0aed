// The typed builder: writes one method's body, drawing statements, expressions and places from the
// program's shapes. Shapes use it in turn for their own parts, which is how families mix.
#pragma once

#include "generator/body_writer.h"

namespace jitquake::generator {

/// What the code being written is a part of.
enum class Region : std::uint8_t { Try, Catch, Finally };

struct Loop {
    std::optional<Variable> counter;
    bool isCounterAnIndex = false; ///< It is small and not negative, as a rule.
    std::vector<il::Label> exits;  ///< Where the body may jump: to its next round, or out.
};

class MethodBuilder : public BodyWriter {
  public:
    /// The parameters that are in the palette become variables, except the first `reserved`.
    MethodBuilder(ProgramBuilder& owner, il::MethodId method, Cost limit, int callDepth = 0,
                  std::uint32_t reserved = 0);
    /// For a method that `caller` is about to call.
    MethodBuilder(MethodBuilder& caller, il::MethodId method, std::uint32_t reserved = 0);

    // Variables, in method_variables.cpp.
    /// One that any code may read and write.
    Variable variable(il::TypeId type);
    /// An existing variable or constant whose type passes.
    std::optional<Variable> readable(const TypeFilter& accepts);
    /// Lets any code read it, as `this`.
    void shareConstant(Variable constant) { constants_.push_back(constant); }
    /// Lets any code read and write it.
    void shareVariable(Variable variable) { variables_.push_back(variable); }
    /// The innermost loop, as a rule.
    const Loop* countingLoop();
    /// Pushes a value that depends on no variable's.
    void fresh(il::TypeId type);
    /// Replaces a small `int32` with a value.
    void make(il::TypeId type);
    /// Replaces a value with an `int64` that depends on all of it.
    void digest(il::TypeId type);
    /// Takes a value off the stack, and lets it matter.
    void consume(il::TypeId type);
    void addToChecksum(il::TypeId type);
    /// Each prints a line for the value on the stack.
    void print(il::TypeId type);
    void printClass();
    /// Returns something that depends on the variables. Not in a `finally`.
    void returnValue();

    // Drawn code, in method_drawing.cpp.
    void expression(il::TypeId type);
    void leaf(il::TypeId type);
    /// Pushes again an expression that this method had before. False if there is none.
    bool repeatExpression(il::TypeId type);
    /// Pushes the operands of a place other than a variable, if one can be had.
    std::optional<Place> drawPlace(const PlaceWish& wish);
    /// Of a place or a variable that holds exactly this type.
    void addressOf(il::TypeId type);
    void takeAddress(const Place& place);
    /// Writes a drawn value to the place, or updates it.
    void assign(const Place& place);
    /// A store or an update. Unlike a statement it may stand where the stack is not empty.
    void effect();
    void jumpIf(il::Label target);
    il::Op comparingBranch();
    void statement();
    /// From one to `most` statements.
    void block(int most = 3);
    /// Whether to leave unguarded an operation that may throw.
    bool dares();
    /// Writes `code`, in which `source` gives half of the leaves, and half of all operations dare.
    void recklessly(std::function<void(il::TypeId)> source, const Code& code);
    /// Pushes drawn arguments and calls. The caller has checked `meter.canCall`.
    void call(const Callee& callee, il::Op op = il::Op::Call);

    // Structure.
    /// Writes `code` behind a guard that never opens. There anything goes, even an endless loop.
    void never(const Code& code);
    /// How many rounds of a loop the method can still afford, up to `wanted`.
    [[nodiscard]] int affordableRounds(int wanted) const;
    /// Writes `code`, which the caller will make run up to `times` times.
    void looping(std::uint64_t times, Loop loop, const Code& code);
    /// Writes `code` up to `times` times over, fewer if that would be very long.
    void repeated(int times, const Code& code);
    /// Writes `code`, which the caller will make a region.
    void inside(Region region, const Code& code);
    [[nodiscard]] bool isInside(Region region) const;
    /// Sometimes jumps to an exit of a loop around here. False if there is none in reach.
    bool mayExitLoop();
    /// Whether a shape may define further methods from here.
    [[nodiscard]] bool mayDefineMethods() const;
    /// Defines a static method whose code, its `ret` too, `write` gives.
    Callee defineCallee(const il::Signature& signature, std::uint16_t implFlags,
                        const std::function<void(MethodBuilder&)>& write,
                        std::uint32_t reserved = 0);

    /// Gives the method its body.
    Cost finish();

  private:
    struct OpenLoop : Loop {
        std::size_t regionDepth = 0;
    };
    struct Remembered {
        il::TypeId type{};
        std::vector<il::Instruction> code;
    };

    bool writeShape(il::TypeId type);
    bool loadPlace(il::TypeId type);
    void remember(il::TypeId type, std::size_t begin);
    void freshFromInlinee(const ValueType& type);
    void pushResult(il::TypeId result);

    std::vector<il::Instruction> prologue_;
    std::vector<il::Instruction> epilogue_;
    std::vector<Variable> variables_;
    std::vector<Variable> constants_;
    std::vector<OpenLoop> loops_;
    std::vector<Region> regions_;
    std::vector<Remembered> remembered_;
    std::function<void(il::TypeId)> recklessLeaf_;
    int callDepth_;
    int statementDepth_ = 0;
    int expressionDepth_ = 0;
};

/// Code that calls a method which is defined at its first use. The JIT does not optimize it, so
/// it costs little to compile and hides what it does.
ValueType::Code plainHelper(il::TypeId parameter, il::TypeId result, ValueType::Code write);

} // namespace jitquake::generator
