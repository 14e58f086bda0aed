// Pumped programs stay valid, and their copies are tied together as the style says.
#include "generator/generate.h"
#include "generator/il/text/parser.h"
#include "generator/il/verify/verifier.h"
#include "generator/pump/multiply.h"
#include "generator/pump/piece.h"
#include "generator/pump/stage.h"
#include "tests/support/programs.h"

#include <gmock/gmock.h>

#include <set>

namespace jitquake::generator {
namespace {

using namespace il;
using testing::ElementsAre;

class Multiplying : public testing::Test {
  protected:
    /// `nop` stands at each end of the fragment, and of its core if it has one.
    void multiplyIn(const std::string& code, Style style, std::size_t copies) {
        module = parseModule(test::program(code), "test.il");
        std::vector<std::size_t> ends;
        for (std::size_t index = 0; index < body().code.size(); ++index) {
            if (body().code[index].op == Op::Nop) {
                ends.push_back(index);
            }
        }
        Fragment fragment{{ends.front(), ends.back()}};
        if (ends.size() == 4) {
            fragment.core = {ends[1], ends[2]};
        }
        multiply(module, *module.entryPoint, fragment, style, copies);
        EXPECT_THAT(verify(module), testing::IsEmpty());
    }
    const Body& body() { return *module.methods[*module.entryPoint].body; }
    std::vector<std::int64_t> operandsOf(Op op) {
        std::vector<std::int64_t> operands;
        for (const Instruction& each : body().code) {
            if (each.op == op) {
                operands.push_back(each.operand);
            }
        }
        return operands;
    }

    Module module;
};

TEST_F(Multiplying, HandsEachResultToTheNextCopy) {
    multiplyIn(".locals init (int32, int32) nop ldloc.0 neg stloc.1 nop ldloc.1 pop",
               {Locals::Fresh}, 3);
    EXPECT_THAT(operandsOf(Op::Stloc), ElementsAre(2, 3, 1));
    EXPECT_THAT(operandsOf(Op::Ldloc), ElementsAre(0, 2, 3, 1));
}

TEST_F(Multiplying, RotatesLocalsAndStepsConstantsButNotMasks) {
    multiplyIn(".locals init (int32, int32) nop ldloc.0 ldc.i4.5 add ldc.i4.7 and stloc.1 nop",
               {Locals::Rotated, true}, 3);
    EXPECT_THAT(operandsOf(Op::Stloc), ElementsAre(1, 0, 1));
    EXPECT_THAT(operandsOf(Op::LdcI4), ElementsAre(5, 7, 6, 7, 7, 7, 100));
}

TEST_F(Multiplying, NestsRegionsAroundThoseOfTheCore) {
    multiplyIn("nop .try { ldc.i4.1 pop nop .try { leave a } fault { endfinally } a: nop leave b } "
               "finally { endfinally } b: nop",
               {}, 4);
    ASSERT_EQ(body().regions.size(), 5U);
    EXPECT_EQ(body().regions.front().kind, HandlerKind::Fault);
}

TEST_F(Multiplying, LeadsJumpsIntoOtherCopiesAndASwitchIntoAll) {
    std::set<std::ptrdiff_t> distances;
    for (std::uint64_t seed = 1; seed < 40; ++seed) {
        multiplyIn("ldc.i4.0 switch (a) nop a: ldsfld int32 P::zero brtrue a nop",
                   {.jumpSeed = seed}, 7);
        const std::vector<std::int64_t> labels = operandsOf(Op::Label);
        std::vector<std::int64_t> targets = operandsOf(Op::Brtrue);
        const std::ptrdiff_t distance = std::ranges::find(labels, targets[0]) - labels.begin();
        std::ranges::rotate(targets, targets.end() - distance);
        EXPECT_EQ(targets, labels);
        EXPECT_EQ(body().switches.front().size(), 7U);
        distances.insert(distance);
    }
    EXPECT_THAT(distances, testing::IsSupersetOf({0, 1, 6}));
}

TEST(Staging, GivesFragmentsOfEveryKindThatStayValidAsTheyGrow) {
    int staged = 0;
    int valid = 0;
    std::set<std::string> kinds;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        Module module = generateProgram(seed);
        Choices choices(seed);
        const std::optional<Pump> pump = stageFragment(module, choices);
        if (!pump || !verify(module).empty()) {
            continue;
        }
        ++staged;
        // The markers go, and an inlined fragment gets only three of the nine copies.
        const std::size_t least = module.instructionCount() - 8 + 2 * fragmentSizes(module).front();
        pump->apply(module, 9);
        EXPECT_GE(module.instructionCount(), least) << seed;
        EXPECT_TRUE(std::ranges::none_of(module.methods[pump->method].body->code, isMarker));
        valid += verify(module).empty() ? 1 : 0;
        kinds.insert(pump->name.substr(0, pump->name.find(',')));
    }
    EXPECT_GT(staged, 100);
    EXPECT_GT(valid, staged * 3 / 4);
    EXPECT_THAT(kinds, ElementsAre("nest block graph", "nest expression", "nest statements",
                                   "repeat block graph", "repeat statements"));
}

TEST(CallPumps, LengthenAChainOfGenericMethods) {
    Module module = parseModule(test::genericChain(4), "test.il");
    const std::size_t before = module.definedMethods().size();
    callPumps(module).at(0).apply(module, 6);
    EXPECT_EQ(module.definedMethods().size(), before + 5);
    EXPECT_THAT(verify(module), testing::IsEmpty());
}

} // namespace
} // namespace jitquake::generator
