// What one program is like: its own subset of the shapes, their weights, and how far it goes.
#pragma once

#include "generator/choices.h"
#include "generator/family.h"

namespace jitquake::generator {

template <class Shape> class WeightedShapes {
  public:
    void add(Shape shape) {
        total_ += static_cast<std::uint64_t>(shape.weight);
        shapes_.push_back(shape);
    }

    /// Null if there are none.
    const Shape* draw(Choices& choices) const {
        auto ticket = static_cast<int>(choices.below(total_));
        for (const Shape& shape : shapes_) {
            ticket -= shape.weight;
            if (ticket < 0) {
                return &shape;
            }
        }
        return nullptr;
    }

  private:
    std::vector<Shape> shapes_;
    std::uint64_t total_ = 0;
};

struct Policy {
    WeightedShapes<StatementShape> statements;
    std::array<WeightedShapes<ExpressionShape>, sortCount> expressions; ///< By `Sort`.
    WeightedShapes<PlaceShape> places;
    std::vector<TypeShape> types; ///< To be defined in this order.
    /// An extreme program has the long rings and wide fans. They are rare because
    /// each is likely to hit a fault that is known already, at the price of many other programs.
    bool isExtreme = false;
    bool hasHugeStructs = false; ///< More common, since an overflow is cheap to recognize.
    int instructions = 0;        ///< A target, not a limit.
    int expressionDepth = 0;
    int longestRoot = 0;
    int oneInt64In = 1;
    int onePlaceIn = 1;  ///< How often an operand or a target is other than a variable.
    int oneDaringIn = 1; ///< How often an operation that could throw is left unguarded.
    /// Leaves it to stores and calls to narrow a value, as only IL can.
    bool narrowsImplicitly = false;
    bool wastesBytes = false; ///< Sometimes spells an instruction in its long form.
    /// Constants and inputs cluster around these, so that comparisons come out close.
    std::vector<std::int64_t> landmarks;

    /// What `draw` does first.
    static std::vector<const Family*> drawFamilies(Choices& choices,
                                                   std::span<const Family* const> families);
    static Policy draw(Choices& choices, std::span<const Family* const> families);
};

} // namespace jitquake::generator
