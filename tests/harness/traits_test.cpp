// Which signatures of wrong code are taken for one bug.
#include "generator/il/text/parser.h"
#include "harness/finding/likeness.h"
#include "tests/support/programs.h"

#include <gtest/gtest.h>

namespace jitquake::harness {
namespace {

bool areOneBug(const std::string& left, const std::string& right) {
    return shareCause({left}, {right});
}

TEST(Traits, APhaseThatReordersHasOneBugWhateverThrows) {
    const WrongCode known{"wrong-result:other-exception:tracked-locals:array+field+loop",
                          "Hoist loop code"};
    WrongCode other{"wrong-result:other-exception:stack-allocation:Span+divide+loop+struct"};
    EXPECT_FALSE(shareCause(known, other));
    other.phase = known.phase;
    EXPECT_TRUE(shareCause(known, other));
    EXPECT_TRUE(
        shareCause(known, {"wrong-result:value:optimization:cast+catch+loop", known.phase}));
    EXPECT_FALSE(shareCause(known, {"wrong-result:value:optimization:loop+shift", known.phase}));
}

TEST(Traits, InOnePhaseTheLostCheckCountsAndTheContainerDoesNot) {
    const WrongCode known{"run-crash:signal:loop-cloning:arithmetic+array+compare+loop",
                          "Clone loops"};
    EXPECT_TRUE(shareCause(known, {"wrong-result:missing-IndexOutOfRange:loop-inversion:"
                                   "String+arithmetic+compare+loop+virtual",
                                   known.phase}));
    EXPECT_FALSE(shareCause(known, {"wrong-result:missing-NullReference:loop-cloning:"
                                    "arithmetic+array+compare+loop",
                                    known.phase}));
}

TEST(Traits, AnotherPhaseIsAnotherBugUnlessARareConstructIsShared) {
    EXPECT_FALSE(shareCause({"wrong-result:value:osr:compare+loop+switch", "Recognize Switch"},
                            {"wrong-result:value:osr:compare+loop", "none"}));
    EXPECT_TRUE(
        shareCause({"wrong-result:value:inlining:block+small-address", "Forward Substitution"},
                   {"wrong-result:value:optimization:indirect+small-address", "none"}));
}

TEST(Traits, AHandlerThatOnlyReportsGivesNone) {
    const auto traitsWith = [](const std::string& handler) {
        return traitsOf(il::parseModule(test::program(R"(
            .try { ldc.i4.0 ldc.i4.0 div pop leave end }
            catch [netstandard]System.Exception { )" + handler +
                                                      " pop leave end } end:"),
                                        ""));
    };
    EXPECT_EQ(traitsWith(""), (Traits{"catch", "divide"}));
    EXPECT_EQ(traitsWith("callvirt instance class [netstandard]System.Type "
                         "[netstandard]System.Object::GetType()"),
              Traits{"divide"});
}

TEST(Traits, CommonplaceOnesSplitNoBug) {
    EXPECT_TRUE(areOneBug("wrong-result:value:inlining:arithmetic+block+indirect+small",
                          "wrong-result:value:tracked-locals:bits+block+small+struct"));
}

TEST(Traits, ARareConstructNamesTheBugWhateverElseIsThere) {
    EXPECT_TRUE(areOneBug("wrong-result:other-exception:optimization:Span+indirect+matrix+struct",
                          "wrong-result:other-exception:optimization:divide+matrix"));
    EXPECT_TRUE(areOneBug("wrong-result:value:tail-recursion:Unsafe+array+bits+recursion+small",
                          "wrong-result:other-exception:tail-recursion:array+recursion"));
    EXPECT_TRUE(areOneBug("wrong-result:value:stack-allocation:block+field+small+small-address",
                          "wrong-result:value:unoptimized:indirect+small+small-address"));
    EXPECT_FALSE(areOneBug("wrong-result:value:loop-cloning:Span+matrix",
                           "wrong-result:other-exception:optimization:divide+matrix"));
    EXPECT_FALSE(areOneBug("wrong-result:value:inlining:filter+small-address",
                           "wrong-result:value:optimization:block+small-address"));
}

TEST(Traits, KeysOfProgramsThatWereNotMinimizedStayApart) {
    EXPECT_FALSE(
        areOneBug("wrong-result:value:inlining", "wrong-result:other-exception:loop-cloning"));
}

TEST(Traits, AnotherKindOrOptimizationOrIntrinsicIsAnotherBug) {
    const std::string known = "wrong-result:value:optimization:arithmetic+array+compare+loop";
    EXPECT_FALSE(areOneBug(known, "wrong-result:other-exception:inlining:array+loop"));
    EXPECT_FALSE(areOneBug(known, "wrong-result:value:loop-cloning:array+loop"));
    EXPECT_FALSE(areOneBug("wrong-result:value:optimization:ShiftLeft",
                           "wrong-result:value:optimization:Shuffle"));
}

} // namespace
} // namespace jitquake::harness
