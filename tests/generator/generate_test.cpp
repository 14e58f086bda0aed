// Generated programs are valid, repeatable, varied, and harmless to run.
#include "generator/choices.h"
#include "generator/generate.h"
#include "generator/il/image/writer.h"
#include "generator/il/text/printer.h"
#include "generator/il/verify/verifier.h"
#include "harness/judge/lab.h"
#include "harness/judge/outcome.h"
#include "harness/runtime_intrinsics.h"
#include "tests/support/commands.h"

#include <rapidcheck.h>

#include <sstream>

namespace jitquake::generator {
namespace {

std::string textOfPrograms(const FamilySet& families, std::uint64_t count) {
    std::string text;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        text += il::printModule(generateProgram(seed, families));
    }
    return text;
}

TEST(Choices, StayWithinTheirBounds) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        const int low = *rc::gen::inRange(1, 1 << 20);
        const int high = low + *rc::gen::inRange(0, 1 << 30);
        Choices choices(seed);
        for (const int value : {choices.between(low, high), choices.scaled(low, high)}) {
            RC_ASSERT(value >= low && value <= high);
        }
    }));
}

const Intrinsics* intrinsicsOf(const std::string& version) {
    static std::map<std::string, std::shared_ptr<const Intrinsics>> known;
    if (!known.contains(version)) {
        known[version] =
            harness::intrinsicsOf({{.runtime = jit::findRuntime(version)}}, selectFamilies());
    }
    return known[version].get();
}

TEST(Generator, BreaksNoRuleOfTheVerifier) {
    std::vector<FamilySet> sets{selectFamilies()};
    for (const Family& family : allFamilies()) {
        sets.push_back({&family});
    }
    for (const FamilySet& families : sets) {
        for (std::uint64_t seed = 0; seed < (families.size() > 1 ? 4000U : 200U); ++seed) {
            il::Module module = generateProgram(seed, families, intrinsicsOf("10.0.12"));
            const auto violations = il::verify(module);
            ASSERT_TRUE(violations.empty()) << "seed " << seed << ": " << violations.front().detail;
        }
    }
}

TEST(Generator, GivesOneProgramForOneSeed) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        RC_ASSERT(il::writeImage(generateProgram(seed)) == il::writeImage(generateProgram(seed)));
        RC_ASSERT(il::writeImage(generateProgram(seed)) !=
                  il::writeImage(generateProgram(seed + 1)));
    }));
}

TEST(Generator, UsesEveryConstructOfItsFamilies) {
    const std::string text = textOfPrograms(selectFamilies(), 1000);
    for (const char* construct : {"constrained.",
                                  "callvirt",
                                  "newobj",
                                  "System.Tuple`",
                                  "System.ValueTuple`",
                                  "!!0[]",
                                  "explicit",
                                  ".size",
                                  "initobj",
                                  "ldloca",
                                  "aggressiveinlining",
                                  "noinlining",
                                  "switch",
                                  "throw",
                                  "PrepareMethod",
                                  "starg",
                                  "rem.un",
                                  "pinned",
                                  "filter",
                                  "fault",
                                  "finally",
                                  ".cctor",
                                  "Span`1",
                                  "Nullable`1",
                                  "[0...,0...]",
                                  "Unsafe::As",
                                  "Interlocked",
                                  "BitOperations",
                                  "MathF",
                                  "GC::Collect",
                                  "Func`2"}) {
        EXPECT_NE(text.find(construct), std::string::npos) << construct;
    }
}

TEST(Generator, WritesEveryOpcodeThatTheRuntimeTakes) {
    const std::map<std::string_view, std::string_view> reasonsAgainst{
        {"arglist", "CoreCLR has no variable arguments on Linux"},
        {"no.", "CoreCLR does not implement this prefix"},
    };
    // The text spells each instruction in the form that the image has.
    std::set<std::string, std::less<>> written;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        std::istringstream text(il::printModule(generateProgram(seed)));
        for (std::string word, rest; text >> word && std::getline(text, rest);) {
            written.insert(word);
        }
    }
    for (const il::OpInfo& opcode : il::allOpcodes()) {
        EXPECT_NE(written.contains(opcode.mnemonic), reasonsAgainst.contains(opcode.mnemonic))
            << opcode.mnemonic;
    }
}

TEST(Generator, CallsTheIntrinsicsThatEachRuntimeHas) {
    const auto textFor = [](const std::string& version) {
        std::string text;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            text += il::printModule(
                generateProgram(seed, selectFamilies({"simd"}), intrinsicsOf(version)));
        }
        return text;
    };
    using testing::HasSubstr;
    EXPECT_THAT(textFor("6.0.36"), AllOf(HasSubstr("X86.Sse2::"), Not(HasSubstr("Vector512"))));
    EXPECT_THAT(textFor("10.0.12"), AllOf(HasSubstr("Vector512::"), Not(HasSubstr("Estimate")),
                                          Not(HasSubstr("Unsafe"))));
}

TEST(Generator, TellsTheFamiliesOfASeedBeforehand) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        if (!std::ranges::contains(favouredFamilies(seed, selectFamilies()), "exceptions",
                                   &Family::name)) {
            EXPECT_EQ(il::printModule(generateProgram(seed)).find("endfinally"), std::string::npos)
                << seed;
        }
    }
}

TEST(Generator, LeavesOutAFamily) {
    EXPECT_EQ(textOfPrograms(selectFamilies({}, {"generics", "structs"}), 100).find("valuetype S"),
              std::string::npos);
    EXPECT_EQ(textOfPrograms(selectFamilies({"arithmetic"}), 100).find("switch"),
              std::string::npos);
    EXPECT_THROW(selectFamilies({"nonesuch"}), std::invalid_argument);
    EXPECT_THROW(selectFamilies({"flow"}, {"flow"}), std::invalid_argument);
}

class Baseline : public testing::TestWithParam<const char*> {};

TEST_P(Baseline, ProgramsFinishUnoptimizedInAQuarterOfTheStack) {
    harness::Lab lab({.runtime = jit::findRuntime(GetParam())}, {.reusesWorkers = true});
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const il::Bytes image =
            il::writeImage(generateProgram(seed, selectFamilies(), intrinsicsOf(GetParam())));
        const jit::Observation run = lab.run(harness::Setting::Baseline, lab.request(image));
        ASSERT_EQ(harness::describeEnding(run), "returns 100") << "seed " << seed;
        // What would show that a program names something which the runtime lacks, or is invalid.
        for (const char* mishap : {"Missing", "TypeLoad", "InvalidProgram", "NotSupported",
                                   "Access", "File", "BadImage"}) {
            EXPECT_EQ(run.output.find(mishap), std::string::npos) << mishap << ", seed " << seed;
        }
        EXPECT_LE(run.stackBytes, lab.target.limits.stack / 4) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Generator, Baseline,
                         testing::Values("6.0.36", "7.0.20", "8.0.15", "9.0.4", "10.0.12"));

class MonoAssembler : public test::InFolder {};

TEST_F(MonoAssembler, MakesProgramsThatBehaveTheSameFromOurText) {
    harness::Lab lab({.runtime = jit::findRuntime("10.0.12")}, {.reusesWorkers = true});
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        const il::Module module = generateProgram(seed);
        write("program.il", il::printModule(module));
        const test::Outcome assembled = run("ilasm", {"-output:program.exe", "program.il"});
        ASSERT_EQ(assembled.status, 0) << "seed " << seed << ": " << assembled.output;

        const std::string file = test::readText(path("program.exe"));
        const il::Bytes theirs(file.begin(), file.end());
        const il::Bytes ours = il::writeImage(module);
        const jit::Observation expected = lab.run(harness::Setting::Baseline, lab.request(ours));
        const jit::Observation actual = lab.run(harness::Setting::Baseline, lab.request(theirs));
        EXPECT_TRUE(harness::behaveAlike(expected, actual)) << "seed " << seed << actual.detail;
    }
}

} // namespace
} // namespace jitquake::generator
