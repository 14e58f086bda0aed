// The parts of an explanation that need no runtime.
#include "harness/explain/inline_tree.h"
#include "harness/smallest_subset.h"

#include <gmock/gmock.h>

#include <numeric>

namespace jitquake::harness {
namespace {

TEST(SmallestSubset, FindsItemsThatAreNeededTogetherInFewTrials) {
    std::vector<int> items(4000);
    std::iota(items.begin(), items.end(), 0);
    for (const std::vector<int>& needed :
         {std::vector<int>{}, {0}, {3999}, {5, 6, 7, 8}, {0, 1234, 3999}}) {
        std::size_t trials = 0;
        const auto suffices = [&](const std::vector<int>& kept) {
            ++trials;
            return std::ranges::includes(kept, needed);
        };
        EXPECT_EQ(smallestSubset(items, suffices), needed);
        EXPECT_LE(trials, 13 * (needed.size() + 1));
    }
}

TEST(InlineTree, FitsThousandsOfInlinesOnAScreenAndKeepsTheBlamed) {
    std::vector<jit::InlineSite> sites;
    for (int outer = 0; outer < 80; ++outer) {
        const std::string name = "M" + std::to_string(outer);
        sites.push_back({.caller = "Root", .callee = name});
        for (int inner = 0; inner < 49; ++inner) {
            sites.push_back({.caller = name, .callee = name + "." + std::to_string(inner % 20)});
        }
    }
    const InlineTree tree = foldInlines("Root", sites, {"M70", "M70.19"});
    EXPECT_EQ(tree.inlines, 4000U);
    EXPECT_LE(tree.branches.size(), 32U);
    EXPECT_EQ(tree.callsLeftOut, 80U - 13);
    EXPECT_EQ(tree.branches.at(1).method, "M70.19");
    EXPECT_EQ(tree.branches.at(1).count, 2U);
}

} // namespace
} // namespace jitquake::harness
