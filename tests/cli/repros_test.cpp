// Every entry of repros/ still shows its fault or advisory, and is still healthy where it was.
#include "tests/support/commands.h"

namespace jitquake::test {
namespace {

std::vector<std::string> entries() {
    std::vector<std::string> names;
    for (const Path& folder : std::filesystem::directory_iterator(sourcePath("repros"))) {
        names.push_back(folder.filename());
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
        if (finding["verdict"] == "jit-hang") {
            arguments.insert(arguments.end(), {"--timeout", "1s"});
        }
        for (const auto& [name, value] : finding["env"].items()) {
            arguments.insert(arguments.end(), {"--env", name + "=" + value.get<std::string>()});
        }
        return jitquake(arguments).json();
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
};

TEST_P(Repro, Replays) {
    if (finding.contains("advisory")) {
        replayAdvisory();
        return;
    }
    const Json result = replayOn(finding["runtime"]);
    EXPECT_EQ(result["verdict"], finding["verdict"]);
    // The exit code of a self-check is a difference that the first sighting did not have.
    if (finding["verdict"] != "wrong-result") {
        EXPECT_EQ(result["signature"], finding["signature"]);
    }
    for (const std::string runtime : finding["affected"]) {
        EXPECT_EQ(replayOn(runtime)["verdict"], finding["verdict"]) << runtime;
    }
    for (const std::string runtime : finding["clean"]) {
        EXPECT_EQ(replayOn(runtime)["exit_code"], 100) << runtime;
    }
}

INSTANTIATE_TEST_SUITE_P(Repros, Repro, testing::ValuesIn(entries()));

} // namespace
} // namespace jitquake::test
