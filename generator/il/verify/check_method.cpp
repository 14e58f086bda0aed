// Checks a method's signature and flags, and whether it should have a body.
#include "generator/il/verify/declarations.h"

#include <algorithm>

namespace jitquake::il::verification {
namespace {

std::string_view findObjectionToFlags(const Method& method, const Class& owner) {
    const bool isStatic = hasFlag(method, method_flag::isStatic);
    const bool isVirtual = hasFlag(method, method_flag::isVirtual);
    const int kind = isVarArg(method.signature) ? convention::varArg : 0;
    if (method.signature.convention != (isStatic ? kind : kind | convention::hasThis)) {
        return "the calling convention must be managed, with `this` unless the method is static";
    }
    if (hasFlag(method, importedMethod) && !isStatic) {
        return "an imported method must be static";
    }
    if (!isStatic && method.owner == globalClass) {
        return "a global method must be static";
    }
    if (isStatic && isVirtual && !hasFlag(owner, class_flag::isInterface)) {
        return "only an interface has static virtual methods";
    }
    if (hasFlag(method, method_flag::isAbstract) &&
        !(isVirtual && hasFlag(owner, class_flag::isAbstract))) {
        return "an abstract method must be virtual, in an abstract class";
    }
    const bool isInitializer = method.name == ".cctor";
    if ((isInitializer || method.name == ".ctor") &&
        (isStatic != isInitializer || isVirtual || method.signature.genericArity != 0 ||
         (isInitializer && !method.signature.parameters.empty()))) {
        return "a constructor has the wrong flags or signature";
    }
    return {};
}

void checkBodyPresence(Context& context, const Method& method) {
    const bool isImplementedElsewhere = hasFlag(method, method_flag::isAbstract) ||
                                        hasFlag(method, importedMethod) || method.import ||
                                        (method.implFlags & nativeOrRuntimeCode) != 0;
    if (method.body && isImplementedElsewhere) {
        context.report.add(Rule::MethodBody, "an abstract, imported or runtime method has a body");
    } else if (!method.body && !isImplementedElsewhere &&
               !context.references.hasAttribute(method.attributes, "UnsafeAccessorAttribute")) {
        context.report.add(Rule::MethodBody, "the body is missing");
    }
}

/// Whether it only stores constants in its own class's fields.
bool hidesWhenItRuns(const Module& module, const Method& initializer) {
    return std::ranges::all_of(initializer.body->code, [&](const Instruction& each) {
        if (each.op == Op::Stsfld) {
            const auto field = each.as<FieldRefId>();
            return holds(module.fieldRefs, field) &&
                   holds(module.fields, module.fieldRefs[field].field) &&
                   module.fields[module.fieldRefs[field].field].owner == initializer.owner;
        }
        return (each.op >= Op::Ldnull && each.op <= Op::Pop) || each.op == Op::ConvI ||
               each.op == Op::Ret || each.op == Op::Nop || each.op == Op::Label;
    });
}

} // namespace

void checkMethodHeader(Context& context, const Method& method) {
    context.use(method.signature.result);
    for (const TypeId parameter : method.signature.parameters) {
        context.useAsStorage(parameter);
    }
    if (method.signature.genericArity != method.genericParameters.size()) {
        context.report.add(Rule::GenericArity, "the signature miscounts the generic parameters");
    }
    checkGenericParameters(context, method.genericParameters, false);
    checkSecurity(context, method.security);
    context.use(method.attributes);
    for (const Parameter& parameter : method.parameters) {
        context.use(parameter.attributes);
    }
    if (method.import && !holds(context.module.scopes, method.import->library)) {
        context.report.add(Rule::Malformed, "the imported library does not exist");
    }
    const Class& owner = context.module.classes[*method.owner];
    if (const std::string_view objection = findObjectionToFlags(method, owner);
        !objection.empty()) {
        context.report.add(Rule::Flags, objection);
    }
    checkBodyPresence(context, method);
    if (method.name == ".cctor" && method.body && hasFlag(owner, class_flag::beforeFieldInit) &&
        !hidesWhenItRuns(context.module, method)) {
        context.report.add(Rule::EarlyInitializer, "it does more than store constants");
    }
}

} // namespace jitquake::il::verification
