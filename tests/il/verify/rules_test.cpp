// Every rule accepts and rejects its examples.
#include "generator/il/verify/verifier.h"
#include "tests/il/verify/cases.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace jitquake::il {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
void PrintTo(const Case& example, std::ostream* out) { *out << example.rule; }

namespace {

const std::map<std::string, bool> isUndefinedBehaviour{
#define RULE(identifier, name, isUndefined) {name, isUndefined},
#include "generator/il/verify/rules.def"
#undef RULE
};

std::vector<std::string> detailsOf(const std::vector<Violation>& violations) {
    std::vector<std::string> details;
    details.reserve(violations.size());
    for (const Violation& violation : violations) {
        details.push_back(violation.detail);
    }
    return details;
}

class RuleTest : public testing::TestWithParam<Case> {};

TEST_P(RuleTest, AcceptsTheGoodAndRejectsTheBad) {
    // An example of what makes IL valid need not take care to be well defined too.
    const auto violationsOf = [](Module module) {
        std::vector<Violation> found = verify(module);
        std::erase_if(found, [](const Violation& each) {
            return each.isUndefinedBehaviour && !isUndefinedBehaviour.at(GetParam().rule);
        });
        return found;
    };
    EXPECT_THAT(detailsOf(violationsOf(GetParam().good())), testing::IsEmpty());

    const std::vector<Violation> violations = violationsOf(GetParam().bad());
    EXPECT_FALSE(violations.empty());
    for (const Violation& violation : violations) {
        EXPECT_EQ(violation.rule, GetParam().rule) << violation.detail;
        EXPECT_EQ(violation.isUndefinedBehaviour, isUndefinedBehaviour.at(violation.rule));
    }
}

INSTANTIATE_TEST_SUITE_P(Examples, RuleTest, testing::ValuesIn(allCases()),
                         [](const auto& each) { return each.param.name; });

TEST(Rules, EachHasAnExample) {
    std::set<std::string> shown;
    for (const Case& example : allCases()) {
        shown.insert(example.rule);
    }
    for (const auto& rule : isUndefinedBehaviour) {
        EXPECT_THAT(shown, testing::Contains(rule.first));
    }
}

TEST(Violations, NameTheMethodAndTheInstruction) {
    Module module = parseWithSharedClasses(inMethod("nop ldarg a starg b"));
    const std::vector<Violation> violations = verify(module);
    ASSERT_THAT(detailsOf(violations),
                testing::ElementsAre(
                    "<Module>::M, instruction 2 (starg): expected B, found a reference to A"));
    EXPECT_EQ(violations.front().method, methodNamed(module, "M"));
}

TEST(Violations, AreCountedOnceThoughALoopIsRunAgain) {
    Module module = parseWithSharedClasses(
        inMethod("ldarg b again: ldarg f starg o castclass A ldarg i brtrue again pop"));
    EXPECT_THAT(detailsOf(verify(module)), testing::SizeIs(1));
}

TEST(Violations, OfOneMethodAreThoseThatTheModuleHasThere) {
    for (const Case& example : allCases()) {
        Module module = example.bad();
        const std::vector<Violation> all = verify(module);
        for (const MethodId method : module.definedMethods()) {
            std::vector<Violation> own = all;
            std::erase_if(own, [&](const Violation& each) { return each.method != method; });
            EXPECT_EQ(detailsOf(verifyMethod(module, method)), detailsOf(own)) << example.name;
        }
    }
}

} // namespace
} // namespace jitquake::il
