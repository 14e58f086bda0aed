#include "generator/policy.h"

namespace jitquake::generator {
namespace {

/// Calls `add` with most of `shapes`, each with a weight of this program's own.
template <class Shape, class Add>
void drawShapes(Choices& choices, const std::vector<Shape>& shapes, Add add) {
    for (Shape shape : shapes) {
        if (!choices.oneIn(4)) {
            shape.weight *= choices.scaled(1, 8);
            add(shape);
        }
    }
}

void addFamily(Choices& choices, const Family& family, Policy& policy) {
    drawShapes(choices, family.statements, [&](const auto& each) { policy.statements.add(each); });
    drawShapes(choices, family.expressions, [&](const ExpressionShape& each) {
        for (std::size_t sort = 0; sort < sortCount; ++sort) {
            if ((each.sorts & sortsOf(sort)) != 0) {
                policy.expressions[sort].add(each);
            }
        }
    });
    for (PlaceShape place : family.places) {
        place.weight *= choices.scaled(1, 8);
        policy.places.add(place);
    }
}

/// One or two types of each family, and then some that can hold any of those.
std::vector<TypeShape> drawTypes(Choices& choices, const std::vector<const Family*>& families) {
    std::vector<TypeShape> drawn;
    WeightedShapes<TypeShape> all;
    for (const Family* family : families) {
        WeightedShapes<TypeShape> own;
        for (const TypeShape& shape : family->types) {
            own.add(shape);
            all.add(shape);
        }
        for (int left = family->types.empty() ? 0 : choices.between(1, 2); left > 0; --left) {
            drawn.push_back(*own.draw(choices));
        }
    }
    for (int left = drawn.empty() ? 0 : choices.between(0, 2); left > 0; --left) {
        drawn.push_back(*all.draw(choices));
    }
    return drawn;
}

std::int64_t drawLandmark(Choices& choices) {
    if (choices.oneIn(3)) {
        return choices.between(2, 40);
    }
    // The limits of the types, or else any power of two.
    const int exponent = choices.oneIn(3) ? choices.between(3, 62)
                                          : choices.among({7, 8, 15, 16, 31, 31, 31, 32, 63});
    const std::uint64_t power = std::uint64_t{1} << exponent;
    return static_cast<std::int64_t>(choices.oneIn(4) ? -power : power);
}

} // namespace

std::vector<const Family*> Policy::drawFamilies(Choices& choices,
                                                std::span<const Family* const> families) {
    // A few families that meet often find more than many that seldom do.
    const std::uint64_t wanted = choices.among<std::uint64_t>({2, 3, 4, 6, 9});
    const std::uint64_t certain = choices.below(families.size());
    std::vector<const Family*> chosen;
    for (std::size_t index = 0; index < families.size(); ++index) {
        if (index == certain || choices.below(families.size()) < wanted ||
            (families[index]->isStaple && !choices.oneIn(3))) {
            chosen.push_back(families[index]);
        }
    }
    return chosen;
}

Policy Policy::draw(Choices& choices, std::span<const Family* const> families) {
    Policy policy;
    const std::vector<const Family*> chosen = drawFamilies(choices, families);
    for (const Family* family : chosen) {
        addFamily(choices, *family, policy);
    }
    policy.types = drawTypes(choices, chosen);
    policy.isExtreme = choices.oneIn(32);
    policy.hasHugeStructs = choices.oneIn(policy.isExtreme ? 2 : 4);
    policy.instructions = choices.scaled(1024, 4095);
    policy.expressionDepth = choices.between(1, 4);
    policy.longestRoot = policy.isExtreme ? 1023 : choices.among({48, 128, 128, 256, 1023});
    policy.oneInt64In = choices.among({2, 4, 4, 16, 1000});
    policy.onePlaceIn = choices.between(2, 5);
    policy.oneDaringIn = choices.among({2, 4, 8, 16, 64});
    policy.narrowsImplicitly = choices.oneIn(3);
    policy.wastesBytes = choices.oneIn(16);
    for (int left = choices.between(1, 3); left > 0; --left) {
        policy.landmarks.push_back(drawLandmark(choices));
    }
    return policy;
}

} // namespace jitquake::generator
