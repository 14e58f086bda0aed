// From a sighting of wrong code to a finding that checks itself, once for each bug.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "harness/campaign/triage.h"
#include "tests/support/commands.h"
#include "tests/support/planted_differences.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using namespace std::chrono_literals;
using harness::Sighting;
using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

Sighting sightingOf(const std::string& text, const std::string& key) {
    return {"10.0.12",
            {harness::Verdict::WrongResult, key},
            il::writeImage(il::parseModule(text, "test.il")),
            {{"seed", 1}}};
}

class WrongCode : public InFolder {
  protected:
    Json settle(const Sighting& sighting, std::vector<std::string> options = {}) {
        harness::Store(path("night")).add(sighting);
        options.insert(options.begin(), {"fuzz", "--out", "night", "--runtime", "10.0.12",
                                         "--runtime", "9.0.4", "--runs", "0", "--json"});
        return jitquake(options).json();
    }
    Path onlyFinding(const Json& summary) {
        EXPECT_EQ(summary["findings"].size(), 1U);
        return path(summary["findings"].at(0)["dir"]);
    }
};

const std::string releaseDependent = R"(
    call class [netstandard]System.Version [netstandard]System.Environment::get_Version()
    call void [netstandard]System.Console::WriteLine(object))";

TEST_F(WrongCode, GivesAReproThatChecksItselfAndNamesCuresAndRuntimes) {
    Sighting sighting = sightingOf(staleLocalInTailRecursion(), "wrong-result:value:inlining");
    sighting.profile = jit::Profile::Stress;
    sighting.knobs = {{"DOTNET_JitConstCSE", "3"}};
    const Path folder = onlyFinding(settle(sighting));
    const Json finding = readJson(folder / "finding.json");
    EXPECT_THAT(finding["signature"], StartsWith("wrong-result:value:tail-recursion:"));
    EXPECT_EQ(finding["env"], (Json{{"DOTNET_TieredCompilation", "0"}}));
    EXPECT_LT(finding["instructions"], 40);
    EXPECT_THAT(finding["cures"], Contains("DOTNET_TailCallLoopOpt=0"));
    EXPECT_THAT(finding["affected"], Contains("6.0.36"));
    EXPECT_THAT(readText(folder / "report.md"), HasSubstr("DOTNET_TailCallLoopOpt=0"));

    const Outcome wrong = run(folder / "run.sh");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.output, testing::ContainsRegex("line 1: expected -?[0-9]+, got -?[0-9]+"));
    environment["DOTNET_TailCallLoopOpt"] = "0";
    EXPECT_EQ(run(folder / "run.sh").status, 100);
}

TEST_F(WrongCode, TakesAnotherProgramWithThatBugForARepeatAndAnotherBugForNew) {
    settle(sightingOf(staleLocalInTailRecursion(), "wrong-result:value:tail-recursion"));
    // The key is one that the first release stored, and the loop is easily made endless.
    const Json again = settle(sightingOf(staleLocalInTailRecursion(R"(
        again: ldloc counter ldc.i4.1 add stloc counter
        ldarg result ldloc counter xor starg result ldloc counter ldc.i4.3 blt again)"),
                                         "wrong-result:output:inlining"));
    EXPECT_EQ(again["findings"].size(), 1U);
    EXPECT_EQ(again["repeats"], 1);

    // This copy goes to the upper byte of a local, which is then read without its sign.
    const std::string otherBug = generatedShape("ldc.i8 -1 call int32 P::Copy(int64) call void "
                                                "[netstandard]System.Console::WriteLine(int32)",
                                                R"(.method static int32 Copy(int64) noinlining {
             .locals init (int16)
             ldloca 0 ldc.i4.1 conv.i add ldarga 0 ldc.i4.1 cpblk ldloc.0 ret })");
    EXPECT_EQ(settle(sightingOf(otherBug, "wrong-result:value:inlining"))["findings"].size(), 2U);
}

TEST_F(WrongCode, KeepsTheReproOfARepeatApart) {
    write("known.txt", "wrong-result:value:tail-recursion:recursion+switch\n");
    const Json summary =
        settle(sightingOf(staleLocalInTailRecursion(), "wrong-result:value:inlining"),
               {"--known", "known.txt"});
    EXPECT_TRUE(summary["findings"].empty());
    const std::vector<Path> repeats(std::filesystem::directory_iterator(path("night/repeats")), {});
    ASSERT_EQ(repeats.size(), 1U);
    EXPECT_EQ(run(repeats.front() / "run.sh").status, 1);
}

TEST_F(WrongCode, GivesATieredReproThatWarmsItselfUp) {
    Sighting sighting = sightingOf(differsWhenPromoted(), "wrong-result:value:tiering");
    sighting.profile = jit::Profile::Tiered;
    const Path folder = onlyFinding(settle(sighting));
    EXPECT_EQ(readJson(folder / "finding.json")["env"]["DOTNET_TieredCompilation"], "1");
    EXPECT_EQ(run(folder / "run.sh").status, 1);
}

TEST_F(WrongCode, KeepsOnlyTheKnobsThatItNeeds) {
    Sighting sighting =
        sightingOf(differsWhenInliningHard(), "wrong-result:value:with-JitAggressiveInlining");
    sighting.profile = jit::Profile::Stress;
    sighting.knobs = {{"DOTNET_JitAggressiveInlining", "1"}, {"DOTNET_JitConstCSE", "3"}};
    harness::Store(path("night")).add(sighting);
    const Path folder = onlyFinding(jitquake({"fuzz", "--out", "night", "--runtime", "10.0.12",
                                              "--runs", "0", "--no-minimize", "--json"})
                                        .json());
    EXPECT_EQ(readJson(folder / "finding.json")["env"],
              (Json{{"DOTNET_TieredCompilation", "0"}, {"DOTNET_JitAggressiveInlining", "1"}}));
}

TEST_F(WrongCode, ComparesRuntimesUnlessAProgramMayRightlyDiffer) {
    write("generated.il", generatedShape(releaseDependent));
    write("users.il", program(releaseDependent));
    const auto onBoth = [&](const char* file) {
        return jitquake({"run", file, "--runtime", "10.0.12", "--runtime", "9.0.4", "--json"});
    };
    EXPECT_EQ(onBoth("users.il").status, 0);
    EXPECT_EQ(onBoth("generated.il").json()["signature"], "wrong-result:value:unoptimized");

    Sighting sighting =
        sightingOf(generatedShape(releaseDependent), "wrong-result:value:unoptimized");
    sighting.runtime = "9.0.4";
    sighting.witness = "10.0.12";
    const Path folder = onlyFinding(settle(sighting));
    EXPECT_THAT(run(folder / "run.sh").output, HasSubstr("expected 10.0.12, got 9.0.4"));
}

// With a count of 0 both halves are the value, and their `xor` is 0. The JIT sees a rotation.
const std::string falseRotation = R"(
    .method static int32 Mix(int32 x, int32 count) noinlining {
        ldarg x ldarg count ldc.i4 31 and shl
        ldarg x ldc.i4 32 ldarg count sub ldc.i4 31 and shr.un
        xor ret
    })";
const std::string printsMix = "ldc.i4 5 ldc.i4 0 call int32 P::Mix(int32, int32) "
                              "call void [netstandard]System.Console::WriteLine(int32)";

TEST_F(WrongCode, ExpectsWhatTheIlSaysWhereEveryBaselineIsWrong) {
    const Path folder = onlyFinding(settle(
        sightingOf(generatedShape(printsMix, falseRotation), "wrong-result:value:inlining")));
    const Json finding = readJson(folder / "finding.json");
    EXPECT_EQ(finding["witness"], "stepwise");
    EXPECT_THAT(finding["affected"], Contains("9.0.4"));
    EXPECT_THAT(run(folder / "run.sh").output, HasSubstr("expected 0, got "));
}

TEST_F(WrongCode, IsSeenInAUsersProgramThoughBothCompilationsAgree) {
    write("users.il", program(printsMix, falseRotation));
    EXPECT_EQ(jitquake({"run", "users.il", "--runtime", "10.0.12", "--json"}).json()["signature"],
              "wrong-result:value:unoptimized");
    ASSERT_EQ(jitquake({"minimize", "users.il", "--runtime", "10.0.12", "--out", "small"}).status,
              0);
    EXPECT_EQ(readJson(path("small/finding.json"))["witness"], "stepwise");
    EXPECT_EQ(readJson(path("small/finding.json"))["confirmed"], true);
}

TEST_F(WrongCode, IsNotNamedAfterWhatOnlySuppliesAnException) {
    const auto storing = [](const std::string& value) {
        return generatedShape(R"(
            .try { ldnull ldc.i4.0 call void P::Store(int32[,], int32) leave done }
            catch [netstandard]System.Exception {
                callvirt instance class [netstandard]System.Type [netstandard]System.Object::GetType()
                call void [netstandard]System.Console::WriteLine(object) leave done
            } done:)",
                              ".method static void Store(int32[,] cells, int32 zero) noinlining { "
                              "ldarg cells ldc.i4.0 ldc.i4.0 " +
                                  value +
                                  " call instance void int32[,]::Set(int32, int32, int32) ret }");
    };
    const Json summary =
        settle(sightingOf(storing("ldc.i4.1 ldarg zero div"), "wrong-result:value:inlining"));
    EXPECT_EQ(summary["findings"].at(0)["signature"],
              "wrong-result:other-exception:optimization:matrix");
}

TEST_F(WrongCode, IsNotNamedAfterAnOptimizedHandlerThatOnlyReports) {
    const std::string text = generatedShape("call void P::Store()", R"(
        .method static void Store() noinlining {
            .try {
                ldnull ldc.i4.0 ldc.i4.0 ldc.i4.1 ldsfld int32 P::zero div
                call instance void int32[,]::Set(int32, int32, int32) leave done
            } catch [netstandard]System.Exception {
                callvirt instance class [netstandard]System.Type [netstandard]System.Object::GetType()
                call void [netstandard]System.Console::WriteLine(object) leave done
            } done: ret
        })");
    const Json summary = settle(sightingOf(text, "wrong-result:value:inlining"));
    EXPECT_THAT(summary["findings"].at(0)["signature"], testing::Not(HasSubstr("catch")));
}

TEST_F(WrongCode, IsSampledEverMoreRarelyAndOnlyOnCredit) {
    const harness::Store store(path("night"));
    harness::Triage triage(store, {"10.0.12"});
    const Sighting sighting = sightingOf(program(""), "wrong-result:value:inlining");
    const auto take = [&] { return triage.take([](harness::Verdict) { return true; }); };
    const harness::Finding finding{.verdict = harness::Verdict::WrongResult,
                                   .signature = sighting.diagnosis.signature,
                                   .isMinimal = true};
    ASSERT_TRUE(triage.report(sighting));
    const Sighting first = take().value();
    ASSERT_FALSE(triage.dropIfRepeat(first, finding));
    triage.dismiss(first);
    triage.report(sighting);
    EXPECT_TRUE(triage.dropIfRepeat(take().value(), finding));

    triage.report(sighting);
    EXPECT_FALSE(take());
    triage.countSearching(1s);
    int samples = 0;
    for (int program = 0; program < 1000; ++program) {
        if (triage.wantsSample("10.0.12", sighting.diagnosis.signature)) {
            triage.report(sighting);
        }
        if (const auto sample = take()) {
            samples += triage.dropIfRepeat(*sample, finding) ? 1 : 0;
        }
    }
    EXPECT_THAT(samples, testing::AllOf(testing::Gt(20), testing::Lt(60)));
    EXPECT_EQ(triage.pendingCount(), 0U);
}

TEST_F(WrongCode, SharesACampaignAmongTheProfiles) {
    const Json profiles =
        jitquake({"fuzz", "--out", "night", "--runtime", "10.0.12", "--seed", "1", "--runs", "150",
                  "--strategy", "fresh", "--only", "arithmetic", "--no-minimize", "--json"})
            .json()["profiles"];
    EXPECT_EQ(profiles.size(), 3U);
    EXPECT_GE(profiles["tiered"]["tier1_or_osr"].get<int>() * 10,
              profiles["tiered"]["programs"].get<int>() * 8);
}

} // namespace
} // namespace jitquake::test
