#include "generator/policy.h"

namespace jitquake::generator {
namespace {

template <class Shape>
void drawShapes(Choices& choices, const std::vector<Shape>& from, WeightedShapes<Shape>& into) {
    for (Shape shape : from) {
        if (!choices.oneIn(4)) {
            shape.weight *= choices.scaled(1, 8);
            into.add(shape);
        }
    }
}

} // namespace

Policy Policy::draw(Choices& choices, std::span<const Family* const> families) {
    Policy policy;
    const std::uint64_t certain = choices.below(families.size());
    for (std::size_t index = 0; index < families.size(); ++index) {
        if (index == certain || !choices.oneIn(3)) {
            drawShapes(choices, families[index]->statements, policy.statements);
            drawShapes(choices, families[index]->expressions, policy.expressions);
        }
    }
    policy.isExtreme = choices.oneIn(32);
    policy.hasHugeStructs = choices.oneIn(policy.isExtreme ? 2 : 8);
    policy.instructions = choices.scaled(256, 2047);
    policy.expressionDepth = choices.between(1, 4);
    policy.oneInt64In = choices.among({1, 2, 4, 16, 1000});
    return policy;
}

} // namespace jitquake::generator
