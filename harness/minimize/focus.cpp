#include "harness/minimize/focus.h"

#include "generator/edit/framework.h"
#include "generator/il/image/writer.h"

namespace jitquake::harness {
namespace {

using namespace il;

/// `ldtoken` obeys the rules of access.
void makePublic(Module& module, MethodId method) {
    constexpr std::uint32_t accessMask = 7;
    constexpr std::uint32_t nestedPublic = 2;
    std::uint16_t& flags = module.methods[method].flags;
    flags = static_cast<std::uint16_t>((flags & ~accessMask) | method_flag::isPublic);
    for (ClassId id = *module.methods[method].owner; module.classes[id].enclosing;
         id = *module.classes[id].enclosing) {
        module.classes[id].flags = (module.classes[id].flags & ~accessMask) | nestedPublic;
    }
}

bool isClosed(const TypePool& types, TypeId type, int depth = 0) {
    constexpr int deepest = 6;
    return depth < deepest && types[type].kind != TypeKind::ClassVariable &&
           types[type].kind != TypeKind::MethodVariable &&
           std::ranges::all_of(
               types[type].parts, [&](TypeId part) { return isClosed(types, part, depth + 1); });
}

/// Those that the program's own code names, then those that `--compile-only` tries.
std::vector<MethodRefId> instantiationsOf(Module& module, MethodId method) {
    constexpr std::size_t mostFromCode = 4;
    std::vector<MethodRefId> found;
    for (std::size_t index = 0; index < module.methodRefs.size() && found.size() < mostFromCode;
         ++index) {
        const MethodRef& each = module.methodRefs[static_cast<MethodRefId>(index)];
        const auto closed = [&](TypeId type) { return isClosed(module.types, type); };
        if (each.method == method && closed(each.owner) &&
            each.typeArguments.size() == module.methods[method].signature.genericArity &&
            std::ranges::all_of(each.typeArguments, closed)) {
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
        if (std::ranges::count(found, reference) == 0) {
            found.push_back(reference);
        }
    }
    return found;
}

void defineMain(Module& module, MethodRefId target, int exitCode) {
    Instruction token(Op::Ldtoken, target);
    token.token = TokenKind::Method;
    Body body{.code = {token, Instruction(Op::Call, generator::prepareMethod(module)),
                       Instruction(Op::LdcI4, exitCode), Instruction(Op::Ret)}};
    const TypeId base =
        module.types.named(generator::frameworkClass(module, "System.Object", Category::Reference));
    const ClassId owner = module.define({.name = "<Repro>", .base = base});
    module.entryPoint = module.define(owner, Method{.name = "Main",
                                                    .signature = {.result = int32Type},
                                                    .flags = method_flag::isStatic,
                                                    .body = std::move(body)});
}

} // namespace

std::vector<Module> focusOn(const Module& module, MethodId method, int exitCode) {
    Module base = module;
    makePublic(base, method);
    std::vector<Module> focused;
    for (const MethodRefId target : instantiationsOf(base, method)) {
        defineMain(focused.emplace_back(base), target, exitCode);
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
