// A family is a file of related shapes. A shape writes one statement or expression, or returns
// false, having written nothing, if it does not fit where it was drawn.
#pragma once

#include "generator/il/pool.h"

#include <span>
#include <string_view>
#include <vector>

namespace jitquake::generator {

class MethodBuilder;

/// Leaves the stack empty, as it found it.
struct StatementShape {
    int weight;
    bool (*write)(MethodBuilder& method);
};

/// Pushes one value of `type`, which is `int32` or `int64`.
struct ExpressionShape {
    int weight;
    bool (*write)(MethodBuilder& method, il::TypeId type);
};

struct Family {
    std::string_view name;
    std::vector<StatementShape> statements;
    std::vector<ExpressionShape> expressions;
};

std::span<const Family> allFamilies();

} // namespace jitquake::generator
