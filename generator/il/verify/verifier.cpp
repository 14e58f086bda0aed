// Runs the verifier's checks in order.
#include "generator/il/verify/verifier.h"

#include "generator/il/verify/declarations.h"
#include "generator/il/verify/operands.h"
#include "generator/il/verify/regions.h"
#include "generator/il/verify/stack_flow.h"

namespace jitquake::il {
namespace {

using namespace verification;

/// Enters a method, unless its handle leads to no definition.
bool enterMethod(Context& context, MethodId id) {
    if (!context.references.of(id).canBeFollowed() || context.module.methods[id].isReference) {
        return false;
    }
    context.enter(context.module.methods[id].owner, id);
    return true;
}

void checkMethod(Context& context, MethodId id) {
    if (!enterMethod(context, id)) {
        context.report.add(Rule::Malformed, "the handle names no method of this module");
        return;
    }
    const Method& method = context.module.methods[id];
    checkMethodHeader(context, method);
    if (!method.body || !checkOperands(context, method)) {
        return;
    }
    const FlowGraph graph(*method.body, context.report);
    checkRegions(*method.body, graph, context.report);
    const StackFlow flow(context, method, graph);
    checkUnwrittenLocals(context, *method.body, graph, flow.localAccesses());
}

} // namespace

std::vector<Violation> verify(Module& module) {
    Context context(module);
    const std::vector<ClassId> classes = checkModule(context);
    checkCycles(context, classes);
    for (const ClassId id : classes) {
        context.enter(id);
        const std::vector<MethodId> methods = checkClass(context, id);
        checkLayout(context, id);
        checkImplementations(context, id);
        for (const MethodId method : methods) {
            checkMethod(context, method);
        }
    }
    return std::move(context.report.violations);
}

std::vector<Violation> verifyMethod(Module& module, MethodId method) {
    Context context(module);
    checkMethod(context, method);
    return std::move(context.report.violations);
}

std::vector<StackTypes> inferStacks(Module& module, MethodId method) {
    if (!holds(module.methods, method) || !module.methods[method].body) {
        return {};
    }
    Context context(module);
    const Method& definition = module.methods[method];
    if (!enterMethod(context, method) || !checkOperands(context, definition)) {
        return std::vector<StackTypes>(definition.body->code.size());
    }
    const FlowGraph graph(*definition.body, context.report);
    return StackFlow(context, definition, graph).stackTypes();
}

} // namespace jitquake::il
