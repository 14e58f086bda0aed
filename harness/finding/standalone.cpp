#include "harness/finding/standalone.h"

#include "generator/edit/framework.h"

#include <algorithm>

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::string_view debuggable = "DebuggableAttribute";

bool isDebuggable(const Module& module, const CustomAttribute& attribute) {
    const auto owner = module.methods[module.methodRefs[attribute.constructor].method].owner;
    return owner && module.classes[*owner].name == debuggable;
}

} // namespace

void disableOptimizations(Module& module) {
    const TypeId flag = primitive(TypeKind::Bool);
    const ClassId type = generator::frameworkClass(
        module, "System.Diagnostics." + std::string(debuggable), Category::Reference);
    const MethodRefId constructor =
        generator::frameworkMethod(module, module.types.named(type), ".ctor",
                                   {.convention = convention::hasThis, .parameters = {flag, flag}});
    Attributes& attributes = module.assembly.value().attributes;
    std::erase_if(attributes, [&](const auto& each) { return isDebuggable(module, each); });
    attributes.push_back({constructor, {1, 0, 1, 1, 0, 0}});
}

bool hasOptimizationsDisabled(const Module& module) {
    // Either constructor puts "tracking" in the first byte after the prolog, and "disabled" next.
    return module.assembly &&
           std::ranges::any_of(module.assembly->attributes, [&](const CustomAttribute& each) {
               return isDebuggable(module, each) && each.value.size() > 3 &&
                      (each.value[2] & 1) != 0 && each.value[3] != 0;
           });
}

} // namespace jitquake::harness
