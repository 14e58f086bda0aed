#include "generator/edit/compile_only.h"

#include "generator/edit/framework.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::uint32_t accessMask = 7;
constexpr std::uint32_t nestedPublic = 2;
constexpr int deepestType = 8;

bool isClosed(const TypePool& types, TypeId type, int depth) {
    return depth < deepestType && types[type].kind != TypeKind::ClassVariable &&
           types[type].kind != TypeKind::MethodVariable &&
           std::ranges::all_of(
               types[type].parts, [&](TypeId part) { return isClosed(types, part, depth + 1); });
}

} // namespace

bool isExact(const Module& module, const MethodRef& method) {
    const auto closed = [&](TypeId type) { return isClosed(module.types, type, 0); };
    return method.typeArguments.size() == module.methods[method.method].signature.genericArity &&
           closed(method.owner) && std::ranges::all_of(method.typeArguments, closed);
}

Code compilationOf(Module& module, MethodRefId method) {
    Instruction token(Op::Ldtoken, method);
    token.token = TokenKind::Method;
    const TypeId handle =
        module.types.named(frameworkClass(module, "System.RuntimeMethodHandle", Category::Value));
    const TypeId owner = module.types.named(frameworkClass(
        module, "System.Runtime.CompilerServices.RuntimeHelpers", Category::Reference));
    return {token,
            {Op::Call, frameworkMethod(module, owner, "PrepareMethod", {.parameters = {handle}})}};
}

void makePublic(Class& type) {
    type.flags =
        (type.flags & ~accessMask) | (type.enclosing ? nestedPublic : class_flag::isPublic);
}

std::uint16_t madePublic(std::uint16_t flags) {
    return static_cast<std::uint16_t>((flags & ~accessMask) | method_flag::isPublic);
}

MethodId defineMain(Module& module, std::string_view className, Body body, int exitCode) {
    body.code.insert(body.code.end(), {Instruction(Op::LdcI4, exitCode), Instruction(Op::Ret)});
    const TypeId base =
        module.types.named(frameworkClass(module, "System.Object", Category::Reference));
    const ClassId owner = module.define(Class{.name = std::string(className), .base = base});
    module.entryPoint = module.define(owner, Method{.name = "Main",
                                                    .signature = {.result = int32Type},
                                                    .flags = method_flag::isStatic,
                                                    .body = std::move(body)});
    return *module.entryPoint;
}

} // namespace jitquake::generator
