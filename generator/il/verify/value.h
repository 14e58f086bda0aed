// What is known of one value on the stack, and stacks of such values.
#pragma once

#include "generator/il/verify/type_system.h"

#include <cmath>
#include <limits>

namespace jitquake::il::verification {

/// Of a signed integer, or of a float. A float whose range is bounded is no NaN.
struct Range {
    /// The largest size that counts as small.
    static constexpr std::uint32_t modest = 1 << 16;

    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    static Range exactly(double value) {
        return std::isfinite(value) ? Range{value, value} : Range{};
    }
    [[nodiscard]] bool isBounded() const { return std::isfinite(low) && std::isfinite(high); }
    bool operator==(const Range&) const = default;
};

/// Of a float. Where they meet, the later one wins.
enum class Precision : std::uint8_t { Single, WidenedSingle, Double };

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
    bool isPinned = false;
    Precision precision = Precision::Single;
    /// An integer whose set bits lie within 53 places, so that a `float64` holds it exactly.
    bool fitsFloat64 = false;
    /// Of an address whose target has no known type: see `roomAt`.
    std::uint32_t room = 0;
    /// Names the variable that an address certainly points into; 0 for none.
    std::uint32_t origin = 0;
    std::optional<MethodRefId> function;
    Range range;

    [[nodiscard]] bool isNullPointer() const {
        return kind == Kind::NativeInt && range == Range{0, 0};
    }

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
