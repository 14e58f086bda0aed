// Nested inlinees of several statements, with calls that stay calls among them, so that the debug
// info has call sites and offsets to get wrong.
#include "generator/method_builder.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr Cost costOfLevel{300, 1 << 10};

/// Each inlinee has its own, so that a call in the machine code tells whose statement it is.
Callee defineMark(MethodBuilder& caller) {
    return caller.defineCallee({.parameters = {int32Type}},
                               impl_flag::noInlining | impl_flag::noOptimization,
                               [](MethodBuilder& mark) {
                                   mark.emit(Op::Ldarg, 0);
                                   mark.addToChecksum(int32Type);
                                   mark.emit(Op::Ret);
                               });
}

bool inlineStatements(MethodBuilder& method) {
    if (!method.mayDefineMethods() || !method.meter.canCall(costOfLevel)) {
        return false;
    }
    const Callee inlinee = method.defineCallee(
        {.parameters = {int32Type}}, impl_flag::aggressiveInlining, [](MethodBuilder& body) {
            const Callee mark = defineMark(body);
            for (int left = body.choices.between(2, 4); left > 0; --left) {
                const Label skip = body.newLabel();
                if (body.choices.oneIn(4)) {
                    body.jumpIf(skip);
                }
                if (!(body.choices.oneIn(3) && inlineStatements(body)) &&
                    body.meter.canCall(mark.cost)) {
                    body.leaf(int32Type);
                    body.callWithPushedArguments(mark);
                }
                body.place(skip);
            }
            body.emit(Op::Ret);
        });
    const bool fits = method.meter.canCall(inlinee.cost);
    if (fits) {
        method.call(inlinee);
    }
    return fits;
}

} // namespace

Family callSitesFamily() { return {.name = "call-sites", .statements = {{2, inlineStatements}}}; }

} // namespace jitquake::generator
