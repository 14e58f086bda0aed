// jitquake fuzz --strategy pump, and the growth in its findings.
#include "tests/support/commands.h"

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class PumpStrategy : public InFolder {};

TEST_F(PumpStrategy, FindsAFaultFromNothingAndStatesItsGrowth) {
    const Outcome outcome = jitquake({"fuzz", "--out", "night", "--runtime", "10.0.12",
                                      "--strategy", "pump", "--seed", "1", "--runs", "60", "--jobs",
                                      "1", "--timeout", "1s", "--slow", "200ms", "--json"});
    ASSERT_EQ(outcome.status, 1) << outcome.errors;
    const Json summary = outcome.json();
    EXPECT_EQ(summary["invalid_programs"], 0);
    EXPECT_LT(summary["known_fault_cpu_seconds"], summary["fault_cpu_seconds"]);

    int grown = 0;
    for (const Json& each : summary["findings"]) {
        const Path folder = path(each["dir"]);
        const Json finding = readJson(folder / "finding.json");
        EXPECT_EQ(finding["origin"]["strategy"], "pump");
        if (finding.contains("growth")) {
            ++grown;
            EXPECT_FALSE(finding["growth"]["points"].empty());
            EXPECT_THAT(readText(folder / "report.md"),
                        HasSubstr(finding["growth"]["kind"].get<std::string>()));
        }
    }
    EXPECT_GT(grown, 0);
}

} // namespace
} // namespace jitquake::test
