#include "generator/generate.h"

#include "generator/edit/framework.h"
#include "generator/method_builder.h"

#include <fmt/ranges.h>

namespace jitquake::generator {
namespace {

using namespace il;

/// For each call from `Main`. The stack leaves room for the JIT within a quarter of a megabyte.
constexpr Cost rootLimit{60'000, 144 << 10};

Callee defineRoot(ProgramBuilder& program) {
    Signature signature{.result = program.integerType()};
    for (int left = program.choices.between(1, 4); left > 0; --left) {
        signature.parameters.push_back(program.integerType());
    }
    const MethodId id = program.defineMethod(program.mainClass, signature, impl_flag::noInlining);
    MethodBuilder root(program, id, rootLimit);
    const int stopAt = std::max(0, program.instructionsLeft - program.choices.scaled(64, 1023));
    do {
        root.statement();
    } while (program.instructionsLeft > stopAt);
    root.returnValue();
    return {program.reference(id), root.finish()};
}

void defineMain(ProgramBuilder& program, const std::vector<Callee>& roots) {
    Module& module = program.module;
    const MethodId id = program.defineMethod(program.mainClass, {.result = int32Type}, 0);
    module.methods[id].name = "Main";
    module.entryPoint = id;

    MethodBuilder main(program, id, CostMeter::unlimited);
    for (const Callee& root : roots) {
        const Signature signature = module.methods[module.methodRefs[root.method].method].signature;
        for (int left = program.choices.between(1, 3); left > 0; --left) {
            for (const TypeId type : signature.parameters) {
                main.constant(type, main.number(type));
            }
            main.callWithPushedArguments(root);
            main.addToChecksum(signature.result);
        }
    }
    for (const MethodRefId method : program.compiledOnly) {
        main.emitToken(method);
        main.emit(Op::Call, prepareMethod(module));
    }
    main.emit(Op::Ldsfld, program.checksum);
    const ClassId console =
        frameworkClass(module, "System.Console", Category::Reference, "System.Console");
    main.emit(Op::Call, frameworkMethod(module, module.types.named(console), "WriteLine",
                                        {.parameters = {int64Type}}));
    main.constant(int32Type, healthyExitCode);
    main.emit(Op::Ret);
    main.finish();
}

} // namespace

FamilySet selectFamilies(const std::vector<std::string>& only,
                         const std::vector<std::string>& without) {
    FamilySet selected;
    std::vector<std::string_view> names;
    for (const Family& family : allFamilies()) {
        names.push_back(family.name);
        if ((only.empty() || std::ranges::count(only, family.name) != 0) &&
            std::ranges::count(without, family.name) == 0) {
            selected.push_back(&family);
        }
    }
    for (const auto* list : {&only, &without}) {
        for (const std::string& name : *list) {
            if (std::ranges::count(names, name) == 0) {
                throw std::invalid_argument(fmt::format("there is no family '{}': choose from {}",
                                                        name, fmt::join(names, ", ")));
            }
        }
    }
    if (selected.empty()) {
        throw std::invalid_argument("no family is left: leave at least one in");
    }
    return selected;
}

Module generateProgram(std::uint64_t seed, const FamilySet& families) {
    ProgramBuilder program(seed, families);
    std::vector<Callee> roots;
    do {
        roots.push_back(defineRoot(program));
    } while (program.instructionsLeft > 0);
    defineMain(program, roots);
    return std::move(program.module);
}

} // namespace jitquake::generator
