// Modules too long or too deep to write as text. The verifier must finish, and still be right.
#include "generator/il/verify/verifier.h"

#include <gmock/gmock.h>

namespace jitquake::il {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

auto hasOnly(const std::string& rule) { return ElementsAre(Field(&Violation::rule, rule)); }

class ScaleTest : public testing::Test {
  protected:
    template <class... Operand> void emit(Op op, Operand... operand) {
        body.code.emplace_back(op, operand...);
    }

    /// Emits `inside` so that the argument decides whether it runs.
    template <class Emit> void emitConditionally(Emit inside) {
        const Label skip = body.newLabel();
        emit(Op::Ldarg, 0);
        emit(Op::Brfalse, skip);
        inside();
        emit(Op::Label, skip);
    }

    void emitWrite(std::int64_t local) {
        emit(Op::Ldarg, 0);
        emit(Op::Stloc, local);
    }

    ClassId defineStruct(int number) {
        return module.define({.name = "S" + std::to_string(number),
                              .category = Category::Value,
                              .flags = class_flag::isSealed,
                              .base = valueType});
    }

    std::vector<Violation> finish() {
        emit(Op::Ret);
        module.define(globalClass, Method{.name = "M",
                                          .signature = {.parameters = {int32Type}},
                                          .flags = method_flag::isStatic,
                                          .body = body});
        return verify(module);
    }

    Module module;
    Body body;
    const TypeId valueType = module.types.named(module.classes.add(
        {.nameSpace = "System", .name = "ValueType", .scope = module.scopes.add({})}));
};

TEST_F(ScaleTest, FindsTheOneUnwrittenLocalAmongThousands) {
    constexpr int count = 5000;
    constexpr int forgotten = 3210;
    body.zeroLocals = false;
    body.locals.assign(count, int32Type);
    emitConditionally([&] {
        for (int local = 0; local < count; ++local) {
            emitConditionally([&] { emitWrite(local); });
            if (local != forgotten) {
                emitWrite(local);
            }
        }
        for (int local = 0; local < count; ++local) {
            emit(Op::Ldloc, local);
            emit(Op::Pop);
        }
    });
    const std::vector<Violation> violations = finish();
    ASSERT_THAT(violations, hasOnly("unwritten-local"));
    EXPECT_THAT(violations.front().detail, testing::HasSubstr("local 3210 "));
}

TEST_F(ScaleTest, CarriesADeepStackThroughManyBlocks) {
    constexpr int depth = 50000;
    for (int level = 0; level < depth; ++level) {
        emit(Op::Ldarg, 0);
        emitConditionally([&] { emit(Op::Neg); });
    }
    body.code.insert(body.code.end(), depth, Instruction(Op::Pop));
    EXPECT_THAT(finish(), IsEmpty());
}

TEST_F(ScaleTest, RefusesAStackThatNoHeaderCanDeclare) {
    body.code.assign(0x10000, Instruction(Op::Ldnull));
    body.code.insert(body.code.end(), 0x10000, Instruction(Op::Pop));
    EXPECT_THAT(finish(), hasOnly("limit"));
}

TEST_F(ScaleTest, NestsThousandsOfRegions) {
    constexpr int depth = 20000;
    const Label start = body.newLabel();
    const Label done = body.newLabel();
    emit(Op::Label, start);
    emit(Op::Leave, done);
    for (int level = 0; level < depth; ++level) {
        const Label handler = body.newLabel();
        const Label end = body.newLabel();
        emit(Op::Label, handler);
        emit(Op::Leave, done);
        emit(Op::Label, end);
        body.regions.push_back({HandlerKind::Catch, start, handler, handler, end, {}, objectType});
    }
    emit(Op::Label, done);
    EXPECT_THAT(finish(), IsEmpty());
}

TEST_F(ScaleTest, RefusesATypeTooDeepToFollow) {
    TypeId type = int32Type;
    for (int level = 0; level < 100000; ++level) {
        type = module.types.vectorOf(type);
    }
    body.locals = {type};
    EXPECT_THAT(finish(), hasOnly("limit"));
}

TEST_F(ScaleTest, HandlesATypeWhoseNameIsExponential) {
    const ClassId pair = defineStruct(0);
    module.classes[pair].genericParameters.resize(2, {.flags = 0x8}); // Of value types.
    module.define(pair, il::Field{.name = "a", .type = module.types.classVariable(0)});
    module.define(pair, il::Field{.name = "b", .type = module.types.classVariable(1)});
    TypeId type = int32Type;
    for (int level = 0; level < 200; ++level) {
        type = module.types.named(pair, {type, type});
    }
    body.locals = {type, int32Type};
    emit(Op::Ldloca, 1);
    emit(Op::Initobj, type);
    EXPECT_THAT(finish(), hasOnly("wide-access"));
}

TEST_F(ScaleTest, FindsACycleThroughThousandsOfStructs) {
    const ClassId first = defineStruct(0);
    ClassId last = first;
    for (int number = 1; number < 30000; ++number) {
        const ClassId next = defineStruct(number);
        module.define(last, il::Field{.name = "next", .type = module.types.named(next)});
        last = next;
    }
    EXPECT_THAT(finish(), IsEmpty());
    module.define(last, il::Field{.name = "next", .type = module.types.named(first)});
    EXPECT_THAT(verify(module), hasOnly("recursive-struct"));
}

} // namespace
} // namespace jitquake::il
