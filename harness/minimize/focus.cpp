#include "harness/minimize/focus.h"

#include "generator/edit/compile_only.h"
#include "generator/edit/framework.h"
#include "generator/il/image/writer.h"

namespace jitquake::harness {
namespace {

using namespace il;

/// `ldtoken` obeys the rules of access.
void makeAccessible(Module& module, MethodId method) {
    module.methods[method].flags = generator::madePublic(module.methods[method].flags);
    for (ClassId id = *module.methods[method].owner; module.classes[id].enclosing;
         id = *module.classes[id].enclosing) {
        generator::makePublic(module.classes[id]);
    }
}

/// Those that the program's own code names, then those that `--compile-only` tries.
std::vector<MethodRefId> instantiationsOf(Module& module, MethodId method) {
    constexpr std::size_t mostFromCode = 4;
    std::vector<MethodRefId> found;
    for (std::size_t index = 0; index < module.methodRefs.size() && found.size() < mostFromCode;
         ++index) {
        const MethodRef& each = module.methodRefs[static_cast<MethodRefId>(index)];
        if (each.method == method && generator::isExact(module, each)) {
            found.push_back(static_cast<MethodRefId>(index));
        }
    }
    const ClassId owner = *module.methods[method].owner;
    const TypeId decimal =
        module.types.named(generator::frameworkClass(module, "System.Decimal", Category::Value));
    for (const TypeId argument : {int32Type, stringType, decimal}) {
        const MethodRefId reference = module.methodRefs.intern(
            {method,
             module.types.named(
                 owner, std::vector(module.classes[owner].genericParameters.size(), argument)),
             std::vector(module.methods[method].signature.genericArity, argument)});
        if (!std::ranges::contains(found, reference)) {
            found.push_back(reference);
        }
    }
    return found;
}

} // namespace

std::vector<Module> focusOn(const Module& module, MethodId method, int exitCode) {
    Module base = module;
    makeAccessible(base, method);
    std::vector<Module> focused;
    for (const MethodRefId target : instantiationsOf(base, method)) {
        Module& each = focused.emplace_back(base);
        generator::defineMain(each, "<Repro>", {.code = generator::compilationOf(each, target)},
                              exitCode);
    }
    return focused;
}

std::optional<MethodId> methodWithToken(const Module& module, std::uint32_t token) {
    std::size_t index = (token & 0xFFFFFF) - std::size_t{1};
    for (const ClassId id : classesInImageOrder(module)) {
        const std::vector<MethodId>& methods = module.classes[id].methods;
        if (index < methods.size()) {
            return methods[index];
        }
        index -= methods.size();
    }
    return std::nullopt;
}

} // namespace jitquake::harness
