// jitquake report: merging, and the page in a real browser.
#include "tests/support/commands.h"

#include <boost/property_tree/xml_parser.hpp>
#include <fmt/format.h>

#include <unistd.h>

namespace jitquake::test {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

const std::string hostile = R"(</pre><script>document.title='broken'</script><img src=x>"'&)";

class Report : public InFolder {
  protected:
    void addFinding(const std::string& folder, const std::string& verdict,
                    const std::string& signature, int instructions,
                    const Json& more = Json::object()) {
        fs::create_directories(path(folder));
        Json finding{{"format", 1},
                     {"verdict", verdict},
                     {"signature", signature},
                     {"runtime", "10.0.12"},
                     {"instructions", instructions}};
        finding.update(more);
        write(folder + "/finding.json", finding.dump());
        write(folder + "/report.md", hostile + std::string(300, 'x') + "\x01\xFF");
    }

    void addHostileCampaign() {
        const Json point{
            {"instructions", 9}, {"memory_bytes", 0}, {"stack_bytes", 0}, {"finished", true}};
        Json growth{{"kind", "exponential"},
                    {"measure", "time"},
                    {"factor", 2},
                    {"pump", hostile},
                    {"points", {point, point}}};
        growth["points"][0].update({{"n", 4}, {"seconds", 0.01}});
        growth["points"][1].update({{"n", 12}, {"seconds", 3}});
        addFinding("night/findings/<b>\"a", "jit-hang", "cost:" + hostile + std::string(200, 'y'),
                   5, {{"growth", growth}, {"cures", {hostile}}, {"affected", {hostile}}});
    }

    /// What the page looks like, opened out, in a frame of `width` pixels.
    Json inBrowser(int width, bool isDark) {
        write("frame.html",
              fmt::format(R"html(<iframe src="out/index.html" width="{}" height="800" onload="
            const page = contentDocument;
            page.querySelectorAll('details').forEach(each => each.open = true);
            const style = contentWindow.getComputedStyle(page.body);
            const level = colour => colour.match(/\d+/g).slice(0, 3).reduce((sum, each) => sum + +each, 0) / 3;
            document.title = JSON.stringify({{
              overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
              background: level(style.backgroundColor), ink: level(style.color),
              foreign: page.querySelectorAll('script, img').length, points: page.querySelectorAll('circle').length,
              quotes: page.querySelector('pre').textContent.includes('&lt;script>')}})"></iframe>)html",
                          width));
        std::vector<std::string> flags{
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--allow-file-access-from-files",
            "--dump-dom",
            "--user-data-dir=" + path("browser").string(),
            fmt::format("--blink-settings=preferredColorScheme={}", isDark ? 0 : 1),
            "file://" + path("frame.html").string()};
        if (geteuid() == 0) {
            flags.emplace_back("--no-sandbox");
        }
        const std::string page = run("chromium", flags).output;
        const std::size_t start = page.find("<title>") + 7;
        return Json::parse(page.substr(start, page.find("</title>") - start));
    }
};

TEST_F(Report, HasEachFaultOnceWithItsSmallestReproAndTheWorstFirst) {
    addFinding("all/a/findings/slow", "jit-slow", "cost:one", 50);
    addFinding("all/b/findings/hang", "jit-hang", "cost:one", 20, {{"clean", {"9.0.4"}}});
    addFinding("c/findings/crash", "jit-crash", "jit-crash:two", 30);
    const Outcome merged = jitquake({"report", "all", "c", "c/", "--out", "out", "--json"});
    ASSERT_EQ(merged.status, 0) << merged.errors;
    const Json findings = merged.json()["findings"];
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[0]["id"], "crash");
    EXPECT_EQ(findings[1]["id"], "hang");
    EXPECT_EQ(findings[1]["runtimes"], (Json{{"10.0.12", true}, {"9.0.4", false}}));
    EXPECT_THAT(readText(path("out/index.html")),
                HasSubstr(R"(href="../all/b/findings/hang/report.md")"));
    EXPECT_THAT(readText(path("out/known.txt")), HasSubstr("cost:one ../all/b/findings/hang "));
    EXPECT_THAT(readText(path("out/summary.md")), HasSubstr("2 new faults"));
}

TEST_F(Report, HidesNoLiveFaultBehindALikeOneThatIsFixed) {
    const auto faultsIfOldOneIs = [&](const char* state, const std::string& name) {
        fs::remove_all(path("night"));
        addFinding("night/findings/" + name, "wrong-result",
                   "wrong-result:other-exception:loop-cloning:array+loop", 20,
                   {{"phase", "Clone loops"}, {"runtime", "10.0.0"}, {state, {"10.0.12"}}});
        addFinding("night/findings/b", "wrong-result", "wrong-result:value:loop-cloning:array+loop",
                   30, {{"phase", "Clone loops"}});
        return jitquake({"report", "night", "--out", "out", "--json"}).json()["findings"].size();
    };
    EXPECT_EQ(faultsIfOldOneIs("affected", "a"), 1U);
    EXPECT_EQ(faultsIfOldOneIs("clean", "a"), 2U);
    EXPECT_EQ(faultsIfOldOneIs("clean", "c"), 2U);
}

TEST_F(Report, RefusesWhatIsNoCampaignOrFromTheFuture) {
    EXPECT_THAT(jitquake({"report", "nowhere", "--out", "out"}).errors, HasSubstr("no campaign"));
    addFinding("night/findings/a", "jit-hang", "cost:one", 1, {{"format", 99}});
    const Outcome refused = jitquake({"report", "night", "--out", "out"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("newer jitquake"));
}

TEST_F(Report, WritesJunitThatParsesWhateverTheNames) {
    addHostileCampaign();
    ASSERT_EQ(jitquake({"report", "night", "--out", "out"}).status, 0);
    boost::property_tree::ptree tree;
    boost::property_tree::read_xml(path("out/junit.xml"), tree);
    const auto& suite = tree.get_child("testsuites.testsuite");
    EXPECT_EQ(suite.get<int>("<xmlattr>.failures"), 1);
    EXPECT_THAT(suite.back().second.get<std::string>("failure.<xmlattr>.message"),
                HasSubstr(hostile));
}

TEST_F(Report, FitsAPhoneInLightAndDarkAndKeepsNamesText) {
    addHostileCampaign();
    ASSERT_EQ(jitquake({"report", "night", "--out", "out"}).status, 0);
    for (const bool isDark : {false, true}) {
        const Json seen = inBrowser(isDark ? 340 : 1200, isDark);
        EXPECT_EQ(seen["overflow"], 0);
        EXPECT_EQ(seen["foreign"], 0);
        EXPECT_EQ(seen["quotes"], true);
        EXPECT_EQ(seen["points"], 2);
        EXPECT_GT((seen["background"].get<double>() - seen["ink"].get<double>()) *
                      (isDark ? -1 : 1),
                  150);
    }
}

} // namespace
} // namespace jitquake::test
