// The state that instructions act on while a body is checked, and the checks that they share.
#pragma once

#include "generator/il/verify/context.h"
#include "generator/il/verify/flow_graph.h"
#include "generator/il/verify/unwritten_locals.h"
#include "generator/il/verify/value.h"

namespace jitquake::il::verification {

/// The kinds of value that an instruction takes in one place.
struct Expectation {
    unsigned kinds;
    std::string_view name;

    template <class... Kinds> static constexpr Expectation of(std::string_view name, Kinds... all) {
        return {((1U << indexOf(all)) | ... | (1U << indexOf(Kind::Unknown))), name};
    }
};

namespace expect {
using enum Kind;
inline constexpr auto integer = Expectation::of("an integer", Int32, Int64, NativeInt, MaybeEnum);
inline constexpr auto number =
    Expectation::of("a number", Int32, Int64, NativeInt, MaybeEnum, Float);
inline constexpr auto numberOrByRef =
    Expectation::of("a number or a byref", Int32, Int64, NativeInt, MaybeEnum, Float, ByRef);
inline constexpr auto count = Expectation::of("int32 or native int", Int32, NativeInt, MaybeEnum);
inline constexpr auto address = Expectation::of("an address", ByRef, NativeInt);
inline constexpr auto reference = Expectation::of("a reference", Reference);
} // namespace expect

/// An argument or a local.
struct Variable {
    TypeId type = unknownType;
    Value value; ///< What loading it gives, anywhere in the body.
    boost::container::small_vector<BlockIndex, 4> pointerLoads;
};

class Machine {
  public:
    Machine(Context& shared, const Method& checked);

    void fail(Rule rule, std::string_view finding) { context.report.add(rule, finding); }

    void push(const Value& value) { stack = stacks.push(stack, value); }
    void push(Kind kind) { push({.kind = kind}); }
    void pushValueOf(TypeId type) { push(valueOf(type)); }
    /// If the value is a local's address, the caller must say what becomes of the local.
    Value popWithoutEscape();
    Value pop();
    Value pop(const Expectation& expected);
    void popInto(TypeId destination) { assign(pop(), destination); }
    void requireEmptyStack();

    Value valueOf(TypeId type);
    bool require(const Value& value, const Expectation& expected);
    /// Whether the kinds can meet in one operation. Reports those that can, but only undefinedly.
    bool canMeet(Kind left, Kind right);
    void assign(const Value& value, TypeId destination);
    /// Checks that `address` may be taken for the address of an `accessed`.
    void checkTarget(const Value& address, TypeId accessed);
    void checkWritable(const Value& address);
    /// Records an access to all or one field of the local that `address` names, if any.
    void noteAccess(const Value& address, Access access, std::optional<FieldId> field = {});
    [[nodiscard]] std::string describe(const Value& value) const;

    Context& context;
    TypeSystem& types;
    const Method& method;
    const Callee own; ///< The signature of `method`.
    std::vector<Variable> arguments;
    std::vector<Variable> locals;

    Stacks stacks;
    Stack stack = Stack::Empty;
    BlockIndex block = 0;
    /// The prefixes of the next instruction.
    std::optional<TypeId> constrainedTo;
    bool isTailCall = false;

    std::vector<LocalAccess> localAccesses;
    /// Blocks that loaded a variable of which less is known by now.
    std::vector<BlockIndex> staleBlocks;

  private:
    bool isAssignableReference(const Value& value, TypeId destination);
};

/// Each of these runs the instructions of one family, and returns false for any other.
bool runVariableAccess(Machine& machine, const Instruction& instruction);
bool runArithmetic(Machine& machine, const Instruction& instruction);
bool runMemoryAccess(Machine& machine, const Instruction& instruction);
bool runCall(Machine& machine, const Instruction& instruction);
bool runObjectOperation(Machine& machine, const Instruction& instruction);

} // namespace jitquake::il::verification
