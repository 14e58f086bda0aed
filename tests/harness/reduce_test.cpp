// The passes and the gate, with tests that need no runtime.
#include "generator/generate.h"
#include "generator/il/image/reader.h"
#include "generator/il/text/parser.h"
#include "generator/il/text/printer.h"
#include "generator/il/verify/verifier.h"
#include "harness/minimize/reduce.h"
#include "tests/support/programs.h"
#include "tests/support/workshop.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace jitquake::harness {
namespace {

using testing::HasSubstr;
using testing::Not;

bool uses(const il::Module& module, il::Op op) {
    bool found = false;
    forEachBody(module, [&](il::MethodId, const il::Body& body) {
        found |= std::ranges::contains(body.code, op, &il::Instruction::op);
    });
    return found;
}

il::Module reducedKeeping(il::Module module, il::Op op, std::size_t lanes = 1) {
    const Test test = [op](const Candidate& candidate) { return uses(candidate.module, op); };
    Gate gate(std::move(module), [&] { return Test(test); }, lanes, {});
    reduce(gate);
    return gate.current();
}

std::string reducedText(const std::string& text, il::Op op) {
    return il::printModule(reducedKeeping(il::parseModule(text, "test.il"), op));
}

TEST(Reduce, LeavesLittleOfAGeneratedProgramAndKeepsItValid) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed, bool inParallel) {
        const il::Op op =
            *rc::gen::element(il::Op::Switch, il::Op::Shl, il::Op::Ldfld, il::Op::Callvirt);
        il::Module module = generator::generateProgram(seed);
        RC_PRE(uses(module, op));
        il::Module reduced = reducedKeeping(std::move(module), op, inParallel ? 2 : 1);
        RC_ASSERT(uses(reduced, op));
        RC_ASSERT(il::verify(reduced).empty());
        RC_ASSERT(reduced.instructionCount() <= 60U);
    }));
}

TEST(Reduce, ShrinksAFrameworkLibrary) {
    const il::Module library =
        il::readImage(readFile(il::test::frameworkOf(10) / "System.Web.HttpUtility.dll"));
    const std::size_t methods = library.definedMethods().size();
    EXPECT_LT(reducedKeeping(library, il::Op::Switch).instructionCount(), methods * 3);
}

TEST(Reduce, RemovesRegions) {
    const std::string text = reducedText(test::program(R"(
        .try { .try { ldsfld int32 P::zero neg stsfld int32 P::zero leave done }
               catch [netstandard]System.Exception { pop leave done } }
        finally { endfinally } done:)"),
                                         il::Op::Neg);
    EXPECT_THAT(text, Not(HasSubstr(".try")));
    EXPECT_THAT(text, Not(HasSubstr("leave")));
}

TEST(Reduce, BringsInNoUndefinedBehaviour) {
    const il::Module module = il::parseModule(
        test::program("ldc.i4.1 ldsfld int32 P::zero ldc.i4 31 and shl ret"), "test.il");
    const auto keepsAVariableShift = [](const Candidate& candidate) {
        return uses(candidate.module, il::Op::Shl) && uses(candidate.module, il::Op::Ldsfld) &&
               !uses(candidate.module, il::Op::And);
    };
    Gate gate(module, [&] { return harness::Test(keepsAVariableShift); }, 1, {});
    reduce(gate);
    EXPECT_TRUE(il::verify(gate.current()).empty());
}

TEST(Gate, StopsAskingAboutOneEditAtManyLikePlaces) {
    const il::Module module =
        il::parseModule(test::program(test::repeated(
                            "ldsfld int32 P::zero ldc.i4.3 mul stsfld int32 P::zero", 300)),
                        "test.il");
    std::size_t tests = 0;
    const harness::Test test = [&](const Candidate& candidate) {
        ++tests;
        return candidate.module.instructionCount() >= module.instructionCount();
    };
    Gate gate(module, [&] { return harness::Test(test); }, 1, {});
    reduce(gate);
    EXPECT_LT(tests, module.instructionCount());
}

TEST(Gate, TestsEachCandidateOnce) {
    std::set<il::Bytes> seen;
    int tests = 0;
    const harness::Test test = [&](const Candidate& candidate) {
        ++tests;
        seen.insert(candidate.image);
        return candidate.module.instructionCount() > 40;
    };
    Gate gate(generator::generateProgram(1), [&] { return harness::Test(test); }, 1, {});
    reduce(gate);
    EXPECT_GT(tests, 20);
    EXPECT_EQ(tests, std::ssize(seen));
}

} // namespace
} // namespace jitquake::harness
