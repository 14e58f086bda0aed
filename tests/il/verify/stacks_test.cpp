// What `inferStacks` tells the minimizer.
#include "generator/il/verify/verifier.h"
#include "tests/il/verify/cases.h"

#include <gmock/gmock.h>

namespace jitquake::il {
namespace {

using testing::ElementsAre;
using Types = std::vector<TypeId>;

constexpr TypeId floatType = primitive(TypeKind::Float64);

class StacksTest : public testing::Test {
  protected:
    std::vector<StackTypes> infer(const std::string& code) {
        module = parseWithSharedClasses(inMethod(code));
        return inferStacks(module, methodNamed(module, "M"));
    }
    StackTypes stackAfter(const std::string& code) { return infer(code).back(); }
    TypeId named(std::string_view name, Types arguments = {}) {
        return module.types.named(classNamed(module, name), std::move(arguments));
    }

    Module module;
};

TEST_F(StacksTest, GivesTheStackBeforeEachElementAndNoneInDeadCode) {
    EXPECT_THAT(infer("ldarg l br out nop out: pop"),
                ElementsAre(Types{}, Types{int64Type}, std::nullopt, Types{int64Type},
                            Types{int64Type}, Types{}));
}

TEST_F(StacksTest, WidensNumbersAndHidesBoxes) {
    EXPECT_EQ(stackAfter(".locals init (bool, float32, int8*, valuetype Wide) "
                         "ldloc 0 ldloc 1 ldloc 2 ldloc 3 ldnull ldarg s box S"),
              (Types{int32Type, floatType, primitive(TypeKind::NativeInt), int64Type, objectType,
                     objectType}));
}

TEST_F(StacksTest, SubstitutesAndDropsModifiers) {
    const StackTypes stack = stackAfter(".locals init (valuetype Box<class B> modopt(A)) "
                                        "ldloc 0 ldloca 0 ldflda !0 valuetype Box<class B>::item");
    EXPECT_EQ(stack, (Types{named("Box", {named("B")}), module.types.byRef(named("B"))}));
}

TEST_F(StacksTest, MergesClassesToTheirBase) {
    const StackTypes stack = stackAfter("ldarg b ldarg i brtrue out castclass C out:");
    EXPECT_EQ(stack, Types{named("A")});
}

TEST_F(StacksTest, StartsAHandlerWithItsException) {
    const std::vector<StackTypes> stacks = infer(".try { leave out } catch B { throw } out:");
    const std::vector<Instruction>& code = bodyOf(module).code;
    const auto position = std::ranges::find(code, Op::Throw, &Instruction::op) - code.begin();
    EXPECT_EQ(stacks[position], Types{named("B")});
}

TEST_F(StacksTest, GoesOnPastViolations) {
    EXPECT_EQ(stackAfter("pop ldarg f ldarg s add ldarg o ldfld int32 S::x ldloc 7"),
              (Types{floatType, int32Type, objectType}));
}

TEST_F(StacksTest, AgreesWithTheOpcodeTableOnEveryDepth) {
    for (const OpInfo& row : allOpcodes()) {
        if (row.general != row.op || row.flow > Flow::Prefix || row.operand != OperandKind::None) {
            continue;
        }
        infer("ldarg i dup dup nop");
        bodyOf(module).code[3] = Instruction(row.op);
        EXPECT_EQ(inferStacks(module, methodNamed(module, "M")).back()->size(),
                  3 - row.pops + row.pushes)
            << row.mnemonic;
    }
}

TEST_F(StacksTest, GivesNothingForAMethodWithoutABody) {
    infer("");
    EXPECT_THAT(inferStacks(module, methodNamed(module, "Run")), testing::IsEmpty());
}

} // namespace
} // namespace jitquake::il
