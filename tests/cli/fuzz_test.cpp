// jitquake fuzz: finding, resuming, and being interrupted or killed.
#include "tests/support/commands.h"
#include "tests/support/pending.h"
#include "tests/support/programs.h"

#include <fmt/format.h>

#include <fstream>

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class FuzzCommand : public InFolder {
  protected:
    static std::vector<std::string> withLimits(std::vector<std::string> options) {
        options.insert(options.begin(),
                       {"fuzz", "--out", "night", "--runtime", "10.0.12", "--timeout", "1s",
                        "--slow", "300ms", "--json", "--strategy", "fresh", "--profile", "full"});
        return options;
    }
    Outcome fuzz(std::vector<std::string> options) {
        return jitquake(withLimits(std::move(options)));
    }

    void leavePending(const std::string& text, harness::Verdict verdict,
                      const std::string& signature) {
        test::leavePending(path("night"), text, verdict, signature);
    }
};

std::vector<int> childrenOf(int process) {
    std::vector<int> children;
    for (const Path& task :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process))) {
        std::ifstream list(task / "children");
        std::copy(std::istream_iterator<int>(list), {}, std::back_inserter(children));
    }
    return children;
}

TEST_F(FuzzCommand, FindsAnOverflowFromNothingAndReportsItOnce) {
    std::vector<std::string> options{"--seed", "1", "--runs", "600", "--only", "structs,calls"};
    const Outcome first = fuzz(options);
    ASSERT_EQ(first.status, 1) << first.errors;
    const Json summary = first.json();
    EXPECT_EQ(summary["programs"], 600);
    EXPECT_EQ(summary["invalid_programs"], 0);
    EXPECT_GT(summary["optimized_il_bytes"], 100'000);
    EXPECT_GT(summary["cpu_seconds"], summary["fault_cpu_seconds"].get<double>() +
                                          summary["optimizing_jit_cpu_seconds"].get<double>());
    const auto overflow = std::ranges::find_if(
        summary["findings"], [](const Json& each) { return each["verdict"] == "stack-overflow"; });
    ASSERT_NE(overflow, summary["findings"].end());

    const Path folder = path((*overflow)["dir"]);
    EXPECT_THAT(run(folder / "run.sh").errors, HasSubstr("Stack overflow"));
    const std::string seed = readJson(folder / "finding.json")["origin"]["seed"].dump();
    ASSERT_EQ(
        jitquake({"generate", "--seed", seed, "--only", "structs,calls", "--out", "again"}).status,
        0);
    EXPECT_EQ(readText(path("again/" + seed + ".dll")), readText(folder / "original.dll"));

    // The same programs once more meet only known overflows. Wrong code may rest on stray bytes.
    std::filesystem::remove(path("night/campaign.json"));
    options.emplace_back("--no-minimize");
    const Json second = fuzz(options).json();
    EXPECT_GT(second["faulting_programs"], 0);
    for (const Json& each : second["findings"]) {
        EXPECT_FALSE(each["verdict"] == "stack-overflow" && each["new"]) << each;
    }
}

TEST_F(FuzzCommand, ResumesWhereItStopped) {
    EXPECT_EQ(fuzz({"--seed", "5", "--runs", "10", "--only", "arithmetic"}).status, 0);
    EXPECT_EQ(fuzz({"--runs", "5", "--only", "arithmetic"}).status, 0);
    EXPECT_EQ(readJson(path("night/campaign.json")),
              (Json{{"format", 1}, {"seed", 5}, {"programs", 15}}));
}

TEST_F(FuzzCommand, MinimizesWhatAnEarlierRunLeftAndDropsWhatDoesNotRepeat) {
    leavePending(inlinedFrames(40), harness::Verdict::StackOverflow, "stack:inlining:frame");
    leavePending(program(""), harness::Verdict::WrongResult, "wrong-result:output:inlining");
    const Json summary = fuzz({"--runs", "0"}).json();
    ASSERT_EQ(summary["findings"].size(), 1U);
    EXPECT_EQ(summary["findings"][0]["verdict"], "stack-overflow");
    EXPECT_EQ(summary["unconfirmed"], 1);
    EXPECT_TRUE(is_empty(path("night/pending")));
}

TEST_F(FuzzCommand, KeepsTheProgramWholeWhenAsked) {
    leavePending(inlinedFrames(40), harness::Verdict::StackOverflow, "stack:inlining:frame");
    const Path folder = path(fuzz({"--runs", "0", "--no-minimize"}).json()["findings"][0]["dir"]);
    EXPECT_EQ(readText(folder / "repro.dll"), readText(folder / "original.dll"));
}

TEST_F(FuzzCommand, RefusesAFolderThatIsInUseOrFromTheFuture) {
    {
        const harness::Store other(path("night"));
        EXPECT_THAT(fuzz({"--runs", "1"}).errors, HasSubstr("another campaign"));
    }
    write("night/campaign.json", R"({"format": 99})");
    EXPECT_THAT(fuzz({"--runs", "1"}).errors, HasSubstr("newer jitquake"));
    write("night/campaign.json", "{");
    EXPECT_THAT(fuzz({"--runs", "1"}).errors, HasSubstr("damaged"));
}

TEST_F(FuzzCommand, EndsInOrderOnAnInterrupt) {
    jit::Process campaign(
        launchOf(jitquakePath(), withLimits({"--time", "1h", "--only", "arithmetic"})));
    ASSERT_TRUE(eventually([&] { return exists(path("night/campaign.json")); }));
    kill(campaign.id(), SIGINT);
    const jit::Exit exit = campaign.wait();
    EXPECT_EQ(exit.signal, 0);
    EXPECT_LE(exit.code, 1);
}

TEST_F(FuzzCommand, LeavesNoWorkerBehindWhenKilled) {
    write("ring.il", emptyRing());
    jit::Process supervisor(launchOf(jitquakePath(), {"run", "ring.il", "--timeout", "1h"}));
    ASSERT_TRUE(eventually([&] { return !childrenOf(supervisor.id()).empty(); }));
    const int worker = childrenOf(supervisor.id()).front();
    ASSERT_TRUE(eventually([&] { return jit::residentBytesOf(worker) > 16 << 20; }));
    kill(supervisor.id(), SIGKILL);
    EXPECT_TRUE(eventually([&] { return jit::residentBytesOf(worker) == 0; }));
}

} // namespace
} // namespace jitquake::test
