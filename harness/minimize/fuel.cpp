#include "harness/minimize/fuel.h"

#include "generator/edit/framework.h"
#include "harness/minimize/draft.h"

namespace jitquake::harness {
namespace {

using namespace il;

constexpr std::u16string_view signal = u"out of fuel";

MethodRefId defineBurn(Module& module, std::int32_t jumps) {
    const ClassId owner = module.define(Class{.name = "<Fuel>",
                                              .base = module.types.named(generator::frameworkClass(
                                                  module, "System.Object", Category::Reference))});
    const TypeId type = module.types.named(owner);
    const FieldRefId burnt = module.fieldRefs.intern(
        {module.define(owner, Field{.name = "burnt",
                                    .type = int32Type,
                                    .flags = field_flag::isPublic | field_flag::isStatic}),
         type});
    const MethodRefId print = generator::frameworkMethod(
        module,
        module.types.named(generator::frameworkClass(module, "System.Console", Category::Reference,
                                                     "System.Console")),
        "WriteLine", {.parameters = {stringType}});
    Body body;
    const Label empty = body.newLabel();
    body.code = {{Op::Ldsfld, burnt},   Instruction(Op::LdcI4, 1),
                 Instruction(Op::Add),  Instruction(Op::Dup),
                 {Op::Stsfld, burnt},   Instruction(Op::LdcI4, jumps),
                 {Op::Bgt, empty},      Instruction(Op::Ret),
                 {Op::Label, empty},    {Op::Ldstr, module.strings.intern(std::u16string(signal))},
                 {Op::Call, print},     Instruction(Op::Ldnull),
                 Instruction(Op::Throw)};
    const MethodId burn =
        module.define(owner, Method{.name = "Burn",
                                    .flags = method_flag::isPublic | method_flag::isStatic,
                                    .body = std::move(body)});
    return module.methodRefs.intern({.method = burn, .owner = type});
}

} // namespace

Module withFuel(Module program, std::int32_t jumps) {
    std::optional<MethodRefId> burn;
    for (const MethodId id : program.definedMethods()) {
        if (!program.methods[id].body) {
            continue;
        }
        std::vector<bool> isBehind(program.methods[id].body->labelCount);
        Code code;
        for (const Instruction& instruction : std::exchange(program.methods[id].body->code, {})) {
            bool goesBack = false;
            forEachTarget(*program.methods[id].body, instruction,
                          [&](Label target) { goesBack |= isBehind[indexOf(target)]; });
            if (instruction.op == Op::Label) {
                isBehind[instruction.as<std::size_t>()] = true;
            } else if (goesBack) {
                burn = burn ? *burn : defineBurn(program, jumps);
                code.emplace_back(Op::Call, *burn);
            }
            code.push_back(instruction);
        }
        program.methods[id].body->code = std::move(code);
    }
    return program;
}

bool ranOutOfFuel(const jit::Observation& run) {
    return !std::ranges::search(run.output, signal).empty();
}

} // namespace jitquake::harness
