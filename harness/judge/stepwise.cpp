#include "harness/judge/stepwise.h"

namespace jitquake::harness {

using namespace il;

Module stepwise(Module program) {
    for (const MethodId id : program.definedMethods()) {
        Method& method = program.methods[id];
        if (!method.body) {
            continue;
        }
        std::vector<Instruction> code;
        bool hasComputed = false;
        for (const Instruction& instruction : method.body->code) {
            // Nothing may come between a tail call and its `ret`.
            if (hasComputed && instruction.op != Op::Ret) {
                code.emplace_back(Op::Dup);
                code.emplace_back(Op::Pop);
            }
            code.push_back(instruction);
            const StackEffect effect = instruction.op == Op::Label
                                           ? StackEffect()
                                           : stackEffect(program, method, instruction);
            // Nor may anything come between `ldvirtftn` and the delegate that is made of it.
            hasComputed =
                effect.pushes == 1 && instruction.op != Op::Ldvirtftn &&
                (effect.pops > 0 || instruction.op == Op::Call || instruction.op == Op::Newobj);
        }
        method.body->code = std::move(code);
        method.body->declaredMaxStack.reset();
    }
    return program;
}

} // namespace jitquake::harness
