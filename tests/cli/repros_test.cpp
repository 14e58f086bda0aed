// Every entry of repros/ still shows its fault or advisory, and is still healthy where it was.
#include "harness/judge/verdict.h"
#include "tests/support/commands.h"

namespace jitquake::test {
namespace {

using harness::Verdict;

Verdict verdictOf(const Json& object) {
    return harness::verdictNamed(object["verdict"].get<std::string>()).value();
}

std::vector<std::string> entries() {
    std::vector<std::string> names;
    for (const Path& folder : std::filesystem::directory_iterator(sourcePath("repros"))) {
        if (is_directory(folder)) {
            names.push_back(folder.filename());
        }
    }
    std::ranges::sort(names);
    return names;
}

class Repro : public InFolder, public testing::WithParamInterface<std::string> {
  protected:
    Json replayOn(const std::string& runtime) {
        // A hang need not be waited out in full.
        std::vector<std::string> arguments{
            "run",     folder / "repro.il",          "--json", "--runtime", runtime,
            "--stack", finding["stack_bytes"].dump()};
        if (isCost(verdict) || verdict == Verdict::RunHang) {
            arguments.insert(arguments.end(), {"--timeout", "1s", "--slow", "300ms"});
        }
        for (const auto& [name, value] : finding["env"].items()) {
            arguments.insert(arguments.end(), {"--env", name + "=" + value.get<std::string>()});
        }
        return jitquake(arguments).json();
    }

    [[nodiscard]] bool hasTheFault(const Json& result) const {
        if (isWrongCode(
                verdict)) { // The self-check tells, even where unoptimized code is wrong too.
            return result.value("exit_code", Json()) != 100;
        }
        return isCost(verdict) ? isCost(verdictOf(result)) : verdictOf(result) == verdict;
    }

    bool hasTheAdvisory(const Json& result) const {
        return std::ranges::any_of(result["advisory_details"], [&](const Json& each) {
            return each["signature"] == finding["signature"];
        });
    }

    void replayAdvisory() {
        EXPECT_TRUE(hasTheAdvisory(replayOn(finding["runtime"])));
        for (const bool isAffected : {true, false}) {
            for (const std::string runtime : finding[isAffected ? "affected" : "clean"]) {
                const Json result = replayOn(runtime);
                EXPECT_EQ(result["verdict"], "ok") << runtime;
                EXPECT_EQ(hasTheAdvisory(result), isAffected) << runtime;
            }
        }
    }

    const Path folder = sourcePath("repros") / GetParam();
    const Json finding = readJson(folder / "finding.json");
    const Verdict verdict = verdictOf(finding);
};

TEST_P(Repro, Replays) {
    if (finding.contains("advisory")) {
        replayAdvisory();
        return;
    }
    const Json result = replayOn(finding["runtime"]);
    EXPECT_TRUE(hasTheFault(result)) << result;
    // A self-check changes the key of wrong code, and the name of a cost rests on samples.
    const std::string stored = finding["signature"];
    if (verdict == Verdict::JitHang) {
        const std::string phase = stored.substr(0, stored.find(':', stored.find(':') + 1));
        EXPECT_THAT(result["signature"].get<std::string>(), testing::StartsWith(phase));
    } else if (!isWrongCode(verdict) && !isCost(verdict)) {
        EXPECT_EQ(result["signature"].get<std::string>(), stored);
    }
    for (const std::string runtime : finding["affected"]) {
        EXPECT_TRUE(hasTheFault(replayOn(runtime))) << runtime;
    }
    for (const std::string runtime : finding["clean"]) {
        EXPECT_EQ(replayOn(runtime)["exit_code"], 100) << runtime;
    }
}

class ReproOfACrash : public InFolder {};

TEST_F(ReproOfACrash, StillReturns100ThoughNoRunOfItIsHealthy) {
    const Outcome minimized =
        jitquake({"minimize", sourcePath("repros/branch-to-nested-try/repro.il"), "--out", "again",
                  "--runtime", "10.0.12"});
    ASSERT_EQ(minimized.status, 0) << minimized.errors;
    EXPECT_EQ(
        jitquake({"run", "again/repro.dll", "--runtime", "8.0.15", "--json"}).json()["exit_code"],
        100);
}

INSTANTIATE_TEST_SUITE_P(Repros, Repro, testing::ValuesIn(entries()));

} // namespace
} // namespace jitquake::test
