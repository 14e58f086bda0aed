// jitquake fuzz as a search: coverage, kept programs, and the user's own seeds.
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class Guidance : public InFolder {
  protected:
    Outcome fuzz(std::vector<std::string> options) {
        options.insert(options.begin(),
                       {"fuzz", "--out", "night", "--runtime", "10.0.12", "--profile", "full",
                        "--seed", "1", "--jobs", "1", "--timeout", "1s", "--slow", "300ms",
                        "--no-minimize", "--json"});
        return jitquake(std::move(options));
    }
};

TEST_F(Guidance, CoverageAndCorpusOutliveTheRun) {
    const Json first = fuzz({"--runs", "60", "--strategy", "fresh", "--only", "arithmetic"}).json();
    EXPECT_EQ(first["blocks_total"], 198'909);
    EXPECT_GT(first["blocks_covered"], 15'000);
    EXPECT_GT(first["corpus"], 10);
    EXPECT_EQ(fuzz({"--runs", "0"}).json()["blocks_covered"], first["blocks_covered"]);

    const Json second = fuzz({"--runs", "100", "--strategy", "mutate"}).json();
    EXPECT_EQ(second["programs"], 100);
    EXPECT_EQ(second["invalid_programs"], 0);
    EXPECT_GT(second["blocks_covered"], first["blocks_covered"].get<int>() + 5000);
    EXPECT_GT(second["mutators"]["try"]["blocks"], 0);
    EXPECT_EQ(second["families"]["arithmetic"]["programs"], 60);

    const Json gap =
        jitquake({"coverage", "night", "--runtime", "10.0.12", "--count", "1", "--json"}).json();
    EXPECT_GT(gap["missed"], 100);
    EXPECT_EQ(jitquake({"coverage", ".", "--runtime", "10.0.12"}).status, 2);
}

TEST_F(Guidance, DamagedFilesOfTheSearchCostNoCampaign) {
    const Json first = fuzz({"--runs", "5", "--strategy", "fresh", "--only", "arithmetic"}).json();
    write("night/search.json", R"({"programs": "many"})");
    const Outcome second = fuzz({"--runs", "0"});
    EXPECT_THAT(second.errors, HasSubstr("search.json is damaged"));
    EXPECT_EQ(second.json()["corpus"], first["corpus"]);
}

TEST_F(Guidance, AUsersProgramsAreJudgedAndMutatedButNeverBlamedForTheirOwnWays) {
    create_directory(path("seeds"));
    write("seeds/frames.il", inlinedFrames(40));
    write("seeds/broken.il", ".class {");
    write("clock.il",
          program(R"(call int64 [netstandard]System.Diagnostics.Stopwatch::GetTimestamp()
                                 call void [netstandard]System.Console::WriteLine(int64))"));
    ASSERT_EQ(jitquake({"convert", "clock.il", "seeds/clock.dll"}).status, 0);

    const Outcome outcome = fuzz({"--runs", "60", "--strategy", "mutate", "--corpus", "seeds"});
    EXPECT_THAT(outcome.errors, HasSubstr("broken.il will not be mutated"));
    const Json summary = outcome.json();
    ASSERT_EQ(summary["findings"].size(), 1U) << outcome.errors;
    EXPECT_EQ(summary["findings"][0]["verdict"], "stack-overflow");
    EXPECT_EQ(summary["unconfirmed"], 0);
    EXPECT_GT(summary["mutators"]["extend"]["programs"], 0);
}

TEST_F(Guidance, RefusesACorpusWithoutPrograms) {
    create_directory(path("empty"));
    EXPECT_THAT(fuzz({"--runs", "1", "--corpus", "empty"}).errors, HasSubstr("no .il or .dll"));
    EXPECT_EQ(fuzz({"--runs", "1", "--corpus", "missing"}).status, 2);
}

} // namespace
} // namespace jitquake::test
