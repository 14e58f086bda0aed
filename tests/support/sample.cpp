// Builds the sample modules.
#include "tests/support/sample.h"

namespace jitquake::il::test {

using I = Instruction;

Sample::Sample()
    : runtime(module.scopes.add({.identity = {.name = "System.Runtime"}})),
      program(
          module.define({.name = "Program", .flags = class_flag::isPublic, .base = objectType})) {
    module.name = "sample.dll";
    module.assembly = {.identity = {.name = "sample"}};
}

ClassId Sample::frameworkClass(const std::string& name, Category category) {
    return module.classes.add(
        {.nameSpace = "System", .name = name, .category = category, .scope = runtime});
}

MethodRefId Sample::addMethod(const std::string& name, Body body, Signature signature) {
    const MethodId id =
        module.define(program, Method{.name = name,
                                      .signature = std::move(signature),
                                      .flags = method_flag::isPublic | method_flag::isStatic,
                                      .body = std::move(body)});
    return module.methodRefs.intern({.method = id, .owner = module.types.named(program)});
}

FieldRefId Sample::addField(const std::string& name, TypeId type, std::optional<Bytes> data) {
    const FieldId id =
        module.define(program, Field{.name = name,
                                     .type = type,
                                     .flags = field_flag::isPublic | field_flag::isStatic,
                                     .data = std::move(data)});
    return module.fieldRefs.intern({.field = id, .owner = module.types.named(program)});
}

void Sample::addMain(Body body) {
    const MethodRefId main = addMethod("Main", std::move(body));
    module.entryPoint = module.methodRefs[main].method;
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FormatError& error) {
        return error.what();
    }
    return "accepted";
}

Body bodyOf(std::vector<Instruction> code) { return {.code = std::move(code)}; }

Module primitiveProgram() {
    Sample sample;
    Module& module = sample.module;
    const auto memberOf = [&](TypeId owner, const std::string& className, const std::string& name,
                              TypeId result) {
        const MethodId id =
            module.methods.add({.owner = sample.frameworkClass(className),
                                .name = name,
                                .signature = {.convention = convention::hasThis, .result = result},
                                .isReference = true});
        return module.methodRefs.intern({.method = id, .owner = owner});
    };
    const MethodRefId toString = memberOf(objectType, "Object", "ToString", stringType);
    const MethodRefId length = memberOf(stringType, "String", "get_Length", int32Type);
    const FieldRefId total = sample.addField("total", int32Type, Bytes{97, 0, 0, 0});

    Body body;
    const Label start = body.newLabel();
    const Label handler = body.newLabel();
    const Label end = body.newLabel();
    body.code = {I(Op::Label, start),
                 I(Op::Ldnull),
                 I(Op::Throw),
                 I(Op::Label, handler),
                 I(Op::Pop),
                 I(Op::LdcI4, 123),
                 I(Op::Box, int32Type),
                 I(Op::Callvirt, toString),
                 I(Op::Callvirt, length),
                 I(Op::Ldsfld, total),
                 I(Op::Add),
                 I(Op::Stsfld, total),
                 I(Op::Leave, end),
                 I(Op::Label, end),
                 I(Op::Ldsfld, total),
                 I(Op::Ret)};
    body.regions = {{HandlerKind::Catch, start, handler, handler, end, {}, objectType}};
    sample.addMain(std::move(body));
    return std::move(module);
}

Module wideProgram(int count) {
    Sample sample;
    MethodRefId last{};
    for (int i = 0; i < count; ++i) {
        // The runtime allows a class fewer than 65,536 methods.
        const std::string number = std::to_string(i);
        if (i % 1000 == 0) {
            sample.program = sample.module.define({.name = "Part" + number, .base = objectType});
        }
        const FieldRefId field = sample.addField("field" + number, stringType);
        const StringId literal = sample.module.strings.intern({number.begin(), number.end()});
        Body body = bodyOf({I(Op::Ldstr, literal), I(Op::Stsfld, field),
                            I(Op::LdcI4, i + 101 - count), I(Op::Ret)});
        body.locals = {
            sample.module.types.intern({.kind = TypeKind::Array,
                                        .index = 1,
                                        .parts = {int32Type},
                                        .shape = {{static_cast<std::uint32_t>(i)}, {-i}}})};
        last = sample.addMethod("Method" + number, std::move(body));
    }
    sample.addMain(bodyOf({I(Op::Call, last), I(Op::Ret)}));
    return std::move(sample.module);
}

} // namespace jitquake::il::test
