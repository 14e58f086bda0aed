// Which signatures of wrong code are taken for one bug.
#include "harness/finding/traits.h"

#include <gtest/gtest.h>

namespace jitquake::harness {
namespace {

bool areOneBug(const std::string& left, const std::string& right) {
    return shareCause(left, traitsIn(left), right, traitsIn(right));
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
