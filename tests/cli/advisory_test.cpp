// The advisories, as `run`, `minimize` and `fuzz` give them.
#include "tests/support/advised_programs.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class Advisories : public InFolder {
  protected:
    Json judge(const std::string& text, const std::string& runtime) {
        write("program.il", text);
        const Outcome outcome = jitquake({"run", "program.il", "--json", "--runtime", runtime});
        EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
        return outcome.json();
    }

    /// Null if there is none.
    Json advisory(const std::string& name, const std::string& text, const std::string& runtime) {
        const Json result = judge(text, runtime);
        for (const Json& each : result["advisory_details"]) {
            if (each["name"] == name) {
                EXPECT_THAT(result["advisories"], testing::Contains(name));
                return each;
            }
        }
        return {};
    }
};

TEST_F(Advisories, RetentionNamesTheInlineeAndTheBytes) {
    for (const char* runtime : {"6.0.36", "10.0.12"}) {
        const Json found = advisory("retention", arrayInInlinee(true), runtime);
        ASSERT_FALSE(found.is_null()) << runtime;
        EXPECT_EQ(found["method"], "P::Run");
        EXPECT_EQ(found["inlinee"], "P::Use");
        EXPECT_EQ(found["kept_bytes"], 1024);
        EXPECT_EQ(advisory("retention", arrayInInlinee(false), runtime), nullptr) << runtime;
    }
}

TEST_F(Advisories, RetentionIsSeenAtTheProgramsOwnCollection) {
    const std::string text = arrayInInlinee(true, "[netstandard]System.GC::Collect()");
    EXPECT_EQ(advisory("retention", text, "8.0.15")["inlinee"], "P::Use");
}

TEST_F(Advisories, MissedInlineIsOnTheRuntimesThatDevirtualizeTooLate) {
    for (const char* runtime : {"6.0.36", "7.0.20", "9.0.4"}) {
        EXPECT_EQ(advisory("missed-inline", virtualCallOnFactory(), runtime)["inlinee"],
                  "Square::Sides")
            << runtime;
    }
    EXPECT_EQ(advisory("missed-inline", virtualCallOnFactory(), "10.0.12"), nullptr);
}

TEST_F(Advisories, MissedInlineNeedsACalleeThatWouldBeInlined) {
    EXPECT_EQ(advisory("missed-inline", virtualCallOnFactory("noinlining"), "9.0.4"), nullptr);
}

TEST_F(Advisories, DebugInfoIsWrongOnlyOn10AndUncheckedOn6) {
    EXPECT_EQ(advisory("debug-info", nestedInlinees(), "10.0.12")["signature"],
              "debug-info:call-site");
    for (const char* runtime : {"7.0.20", "8.0.15", "9.0.4"}) {
        const Json result = judge(nestedInlinees(), runtime);
        EXPECT_EQ(result["advisories"], Json::array()) << runtime;
        EXPECT_EQ(result["advisories_not_checked"], Json::object()) << runtime;
    }
    EXPECT_TRUE(judge(nestedInlinees(), "6.0.36")["advisories_not_checked"].contains("debug-info"));
}

TEST_F(Advisories, AMinimizedRetentionShowsUnderPlainDotnet) {
    write("program.il", arrayInInlinee(true));
    const Outcome outcome =
        jitquake({"minimize", "program.il", "--advisory", "retention", "--out", "out"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const Json finding = readJson(path("out/finding.json"));
    EXPECT_EQ(finding["advisory"], "retention");
    EXPECT_EQ(finding["confirmed"], true);
    EXPECT_THAT(readText(path("out/report.md")), HasSubstr("NoInlining"));
    const Outcome plain = run(path("out/run.sh"));
    EXPECT_EQ(plain.status, 100);
    EXPECT_THAT(plain.errors, HasSubstr("still alive"));
}

TEST_F(Advisories, MinimizeRefusesAProgramWithoutTheAdvisory) {
    write("program.il", nestedInlinees());
    const Outcome outcome =
        jitquake({"minimize", "program.il", "--advisory", "missed-inline", "--out", "out"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("no missed-inline advisory"));
}

TEST_F(Advisories, ACampaignStoresThemApartFromFaultsAndOnce) {
    const std::vector<std::string> command{
        "fuzz",  "--out",     "c",          "--runs", "20",        "--seed",
        "1",     "--runtime", "10.0.12",    "--jobs", "1",         "--strategy",
        "fresh", "--only",    "call-sites", "--json", "--profile", "full"};
    for (const bool isNew : {true, false}) {
        const Outcome outcome = jitquake(command);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        const Json summary = outcome.json();
        EXPECT_GT(summary["advisories"]["debug-info"], 0);
        EXPECT_EQ(summary["findings"], Json::array());
        ASSERT_EQ(summary["advisory_findings"].size(), 1U);
        const Json stored = summary["advisory_findings"][0];
        EXPECT_EQ(stored["new"], isNew);
        EXPECT_THAT(stored["dir"].get<std::string>(), HasSubstr("advisories/debug-info-"));
        EXPECT_TRUE(exists(path(stored["dir"]) / "repro.il"));
    }
}

} // namespace
} // namespace jitquake::test
