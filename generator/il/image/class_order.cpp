// The order of classes in an image. The runtime wants an enclosing class before its nested ones,
// and IL text can express only this one such order.
#include "generator/il/image/nesting.h"
#include "generator/il/image/writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il {
namespace {

using NestedClasses = boost::unordered_flat_map<ClassId, std::vector<ClassId>>;

/// Takes the lists that it uses out of `nested`.
void addWithNested(ClassId id, std::size_t depth, NestedClasses& nested,
                   std::vector<ClassId>& order) {
    image::checkNesting(depth);
    order.push_back(id);
    if (const auto found = nested.find(id); found != nested.end()) {
        for (const ClassId inner : std::exchange(found->second, {})) {
            addWithNested(inner, depth + 1, nested, order);
        }
    }
}

} // namespace

std::vector<ClassId> classesInImageOrder(const Module& module) {
    NestedClasses nested;
    for (const ClassId id : module.definitions) {
        if (const auto enclosing = module.classes[id].enclosing) {
            nested[*enclosing].push_back(id);
        }
    }
    std::vector<ClassId> order;
    order.reserve(module.definitions.size());
    for (const ClassId id : module.definitions) {
        if (!module.classes[id].enclosing) {
            addWithNested(id, 1, nested, order);
        }
    }
    for (const ClassId id : module.definitions) {
        const Class& inner = module.classes[id];
        if (inner.enclosing && !nested[*inner.enclosing].empty()) {
            throw FormatError(fmt::format(
                "class '{}' is nested in itself, or in a class that is not listed", inner.name));
        }
    }
    return order;
}

} // namespace jitquake::il
