// What is known of one value on the stack, and stacks of such values.
#pragma once

#include "generator/il/verify/type_system.h"

namespace jitquake::il::verification {

struct Value {
    static constexpr std::uint8_t allBits = 64;
    static constexpr std::uint32_t noLocal = ~0U;

    Kind kind = Kind::Unknown;
    /// The class of a reference (`unknownType` for null), the target of a byref, or a value type.
    TypeId type = unknownType;
    /// The local whose own address this is, in a body that does not zero its locals.
    std::uint32_t local = noLocal;
    /// Above these, an integer's bits are zero.
    std::uint8_t bits = allBits;
    bool isNonBoolConstant = false;
    /// A reference of several classes: they may share interfaces that their base `type` lacks.
    bool isMerged = false;
    bool pointsIntoFrame = false;
    bool pointsIntoInitOnly = false;

    bool operator==(const Value&) const = default;
};

/// Names one immutable stack.
enum class Stack : std::uint32_t { Empty };

/// Stacks share what lies below their tops, so keeping one for each block costs no copy.
class Stacks {
  public:
    explicit Stacks(std::size_t expectedPushes) {
        nodes_.reserve(expectedPushes + 1);
        nodes_.emplace_back();
    }

    Stack push(Stack below, const Value& value) {
        nodes_.push_back({value, below, depth(below) + 1});
        return static_cast<Stack>(nodes_.size() - 1);
    }
    /// The empty stack has an unknown value on top of itself.
    [[nodiscard]] const Value& top(Stack stack) const { return nodes_[indexOf(stack)].value; }
    [[nodiscard]] Stack below(Stack stack) const { return nodes_[indexOf(stack)].below; }
    [[nodiscard]] std::uint32_t depth(Stack stack) const { return nodes_[indexOf(stack)].depth; }

  private:
    struct Node {
        Value value;
        Stack below = Stack::Empty;
        std::uint32_t depth = 0;
    };
    std::vector<Node> nodes_;
};

} // namespace jitquake::il::verification
