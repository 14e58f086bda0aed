#include "generator/mutate/seed.h"

#include "generator/edit/compile_only.h"
#include "generator/generate.h"
#include "generator/il/verify/verifier.h"
#include "generator/mutate/call_graph.h"

#include <algorithm>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::string_view compilingClass = "CompileOnly";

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
               !isExact(module, reference);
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
    main.code.emplace_back(Op::Label, start);
    main.code.append_range(compilationOf(module, method));
    main.code.insert(main.code.end(), {{Op::Leave, next},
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

void makeAllPublic(Module& module) {
    for (const ClassId id : module.definitions) {
        Class& each = module.classes[id];
        if (id != globalClass) {
            makePublic(each);
        }
        for (const MethodId method : each.methods) {
            module.methods[method].flags = madePublic(module.methods[method].flags);
        }
        for (const FieldId field : each.fields) {
            module.fields[field].flags = madePublic(module.fields[field].flags);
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
    const MethodId entryPoint =
        defineMain(module, compilingClass, std::move(main), healthyExitCode);
    module.methods[entryPoint].implFlags = impl_flag::noOptimization;
    return module;
}

bool isSeed(Module& module) {
    return isDefused(module) ? verify(module).empty() : isFitToRun(module);
}

Module seedFrom(Module module) {
    if (!isSeed(module)) {
        module = defuse(std::move(module));
    }
    makeAllPublic(module);
    return module;
}

} // namespace jitquake::generator
