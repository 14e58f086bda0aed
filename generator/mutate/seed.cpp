#include "generator/mutate/seed.h"

#include "generator/edit/draft.h"
#include "generator/edit/framework.h"
#include "generator/generate.h"
#include "generator/il/verify/verifier.h"
#include "generator/mutate/call_graph.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::string_view compilingClass = "CompileOnly";
constexpr std::uint16_t memberAccess = 0x7;
constexpr std::uint32_t classAccess = 0x7;
constexpr std::uint32_t nestedPublic = 0x2;

bool looksGenerated(const Module& module) {
    const std::vector<MethodId> methods = module.definedMethods();
    return module.name == "program.dll" &&
           std::ranges::count_if(methods, [&](MethodId id) { return isDriver(module, id); }) == 3;
}

bool isHarmless(const Module& module, const Method& foreign) {
    if (!foreign.owner) { // Of an array.
        return true;
    }
    const std::string& owner = module.classes[*foreign.owner].name;
    const std::string& name = foreign.name;
    if (owner == "Console") {
        return name.starts_with("Write") &&
               std::ranges::all_of(foreign.signature.parameters, [&](TypeId each) {
                   return module.types[each].kind <= TypeKind::String;
               });
    }
    return name == ".ctor" ? owner == "Object" || owner.ends_with("Exception")
                           : owner == "Math" && (name == "Abs" || name == "Min" || name == "Max");
}

bool isTame(const Module& module, const Method& method) {
    const auto isUnknown = [&](const Instruction& each) {
        if (info(each.op).operand == OperandKind::Field) {
            return module.fields[module.fieldRefs[each.as<FieldRefId>()].field].isReference;
        }
        const auto callee = methodNamedBy(module, each);
        return callee && module.methods[*callee].isReference &&
               !isHarmless(module, module.methods[*callee]);
    };
    return !method.import && method.name != ".cctor" && method.name != "Finalize" &&
           (!method.body || std::ranges::none_of(method.body->code, isUnknown));
}

bool isClosed(const Module& module, TypeId type, int depth = 0) {
    constexpr int deepest = 8;
    const TypeKind kind = module.types[type].kind;
    return kind != TypeKind::ClassVariable && kind != TypeKind::MethodVariable && depth < deepest &&
           std::ranges::all_of(
               module.types[type].parts,
               [&](TypeId part) { return isClosed(module, part, depth + 1); });
}

/// Each plain method, and each instantiation of a generic one that some code names.
std::vector<MethodRefId> compilableMethods(Module& module) {
    std::set<MethodRefId> found;
    forEachBody(module, [&](MethodId id, const Body& body) {
        const Method& method = module.methods[id];
        if (method.genericParameters.empty() &&
            module.classes[*method.owner].genericParameters.empty()) {
            found.insert(module.methodRefs.intern({id, module.types.named(*method.owner)}));
        }
        for (const Instruction& instruction : body.code) {
            if (info(instruction.op).operand == OperandKind::Method) {
                found.insert(instruction.as<MethodRefId>());
            }
        }
    });
    std::erase_if(found, [&](MethodRefId id) {
        const MethodRef& reference = module.methodRefs[id];
        return !module.methods[reference.method].body || !reference.variableArguments.empty() ||
               !isClosed(module, reference.owner) ||
               !std::ranges::all_of(reference.typeArguments,
                                    [&](TypeId each) { return isClosed(module, each); });
    });
    return {found.begin(), found.end()};
}

/// Compiling a method runs its class's initializer.
void dropInitializers(Module& module) {
    for (const ClassId id : module.definitions) {
        std::erase_if(module.classes[id].methods,
                      [&](MethodId each) { return module.methods[each].name == ".cctor"; });
    }
}

/// A method that cannot be compiled, for want of an assembly, must not keep the others from it.
void addCompilation(Module& module, Body& main, MethodRefId method) {
    const auto [start, handler, end] =
        std::array{main.newLabel(), main.newLabel(), main.newLabel()};
    const Label next = main.newLabel();
    Instruction handle(Op::Ldtoken, method);
    handle.token = TokenKind::Method;
    main.code.insert(main.code.end(), {{Op::Label, start},
                                       handle,
                                       {Op::Call, prepareMethod(module)},
                                       {Op::Leave, next},
                                       {Op::Label, handler},
                                       Instruction(Op::Pop),
                                       {Op::Leave, next},
                                       {Op::Label, end},
                                       {Op::Label, next},
                                       Instruction(Op::Nop)});
    main.regions.push_back({.tryStart = start,
                            .tryEnd = handler,
                            .handlerStart = handler,
                            .handlerEnd = end,
                            .caught = objectType});
}

void makePublic(Module& module) {
    for (const ClassId id : module.definitions) {
        Class& each = module.classes[id];
        if (id != globalClass) {
            each.flags = (each.flags & ~classAccess) |
                         (each.enclosing ? nestedPublic : class_flag::isPublic);
        }
        for (const MethodId method : each.methods) {
            std::uint16_t& flags = module.methods[method].flags;
            flags = (flags & ~memberAccess) | method_flag::isPublic;
        }
        for (const FieldId field : each.fields) {
            std::uint16_t& flags = module.fields[field].flags;
            flags = (flags & ~memberAccess) | field_flag::isPublic;
        }
    }
}

} // namespace

bool isFitToRun(Module& module) {
    const std::vector<MethodId> methods = module.definedMethods();
    return module.entryPoint && verify(module).empty() &&
           (looksGenerated(module) || std::ranges::all_of(methods, [&](MethodId id) {
                return isTame(module, module.methods[id]);
            }));
}

bool isDefused(const Module& module) {
    return module.entryPoint &&
           module.classes[*module.methods[*module.entryPoint].owner].name == compilingClass;
}

Module defuse(Module module) {
    if (isDefused(module)) {
        std::erase(module.definitions, *module.methods[*module.entryPoint].owner);
    }
    dropInitializers(module);
    module.entryPoint.reset();
    for (const Violation& violation : verify(module)) {
        if (violation.method && module.methods[*violation.method].body) {
            module.methods[*violation.method].body =
                Body{.code = {Instruction(Op::Ldnull), Instruction(Op::Throw)}};
        }
    }
    if (const auto left = verify(module); !left.empty()) {
        throw FormatError(left.front().detail);
    }
    Body main;
    for (const MethodRefId method : compilableMethods(module)) {
        addCompilation(module, main, method);
    }
    main.code.insert(main.code.end(),
                     {Instruction(Op::LdcI4, healthyExitCode), Instruction(Op::Ret)});
    const TypeId base =
        module.types.named(frameworkClass(module, "System.Object", Category::Reference));
    const ClassId owner = module.define(Class{.name = std::string(compilingClass), .base = base});
    module.entryPoint = module.define(owner, Method{.name = "Main",
                                                    .signature = {.result = int32Type},
                                                    .flags = method_flag::isStatic,
                                                    .implFlags = impl_flag::noOptimization,
                                                    .body = std::move(main)});
    return module;
}

bool isSeed(Module& module) {
    return isDefused(module) ? verify(module).empty() : isFitToRun(module);
}

Module seedFrom(Module module) {
    if (!isSeed(module)) {
        module = defuse(std::move(module));
    }
    makePublic(module);
    return module;
}

} // namespace jitquake::generator
