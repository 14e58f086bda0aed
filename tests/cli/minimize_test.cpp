// jitquake minimize, from a user's file to a folder that works without jitquake.
#include "generator/il/text/parser.h"
#include "jit/os/confinement.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

#include <fmt/format.h>

namespace jitquake::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string clutter() {
    std::string members;
    for (int index = 0; index < 30; ++index) {
        members +=
            fmt::format(".method static void Secret{0}() {{ ldsfld int32 P::zero ldc.i4 {0} mul "
                        "stsfld int32 P::zero ret }}\n",
                        index);
    }
    return members;
}

std::string buriedRing() {
    return program("call void P::Secret3() ldsfld int32 P::zero call void P::Loop(int32)",
                   clutter() + emptyRingMethod());
}

class MinimizeCommand : public InFolder {
  protected:
    Json minimize(const std::string& file, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"minimize", file, "--out", "out"});
        const Outcome outcome = jitquake(options);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return readJson(path("out/finding.json"));
    }
    std::string repro() { return readText(path("out/repro.il")); }

    const std::vector<std::string> quick{"--timeout", "1s", "--slow", "200ms"};
};

TEST_F(MinimizeCommand, WritesAFindingThatPlainDotnetShows) {
    write("it's $here.il", inlinedFrames(40));
    const Json finding = minimize("it's $here.il", {"--runtime", "10.0.12"});
    EXPECT_EQ(finding["format"], 1);
    EXPECT_EQ(finding["verdict"], "stack-overflow");
    EXPECT_EQ(finding["signature"], "stack:inlining:frame");
    EXPECT_EQ(finding["runtime"], "10.0.12");
    EXPECT_EQ(finding["stack_bytes"], 1 << 20);
    EXPECT_EQ(finding["env"]["DOTNET_TieredCompilation"], "0");
    EXPECT_EQ(finding["origin"]["file"], "it's $here.il");
    EXPECT_LT(finding["instructions"], 25);
    EXPECT_EQ(readText(path("it's $here.il")), inlinedFrames(40));
    EXPECT_THAT(readText(path("out/report.md")), HasSubstr(repro()));
    EXPECT_THAT(run(path("out/run.sh")).errors, HasSubstr("Stack overflow"));
    EXPECT_EQ(jitquake({"run", "out/repro.dll", "--stack", "1.5M"}).status, 1);
    EXPECT_EQ(jitquake({"run", "out/original.dll"}).status, 1);

    environment["DOTNET_JitNoInline"] = "1";
    EXPECT_EQ(run(path("out/run.sh")).status, 100);
}

TEST_F(MinimizeCommand, GrowsAMarginWhereTheOriginalHasNone) {
    write("narrow.il", inlinedFrames(9));
    EXPECT_EQ(minimize("narrow.il")["margin"], true);
    EXPECT_EQ(jitquake({"run", "out/repro.dll", "--stack", "1.5M"}).status, 1);
}

TEST_F(MinimizeCommand, ShrinksAHang) {
    write("ring.il", buriedRing());
    const Json finding = minimize("ring.il", quick);
    EXPECT_EQ(finding["verdict"], "jit-hang");
    EXPECT_EQ(finding["confirmed"], true);
    EXPECT_EQ(finding["growth"]["kind"], "endless");
    EXPECT_LT(finding["instructions"], 20);
    EXPECT_THAT(repro(), Not(HasSubstr("Secret")));
}

TEST_F(MinimizeCommand, GrowsAnExponentialFaultBackIntoAHang) {
    write("chain.il", genericChain(19));
    std::vector<std::string> options = quick;
    options.insert(options.end(), {"--runtime", "9.0.4"});
    const Json finding = minimize("chain.il", options);
    EXPECT_EQ(finding["verdict"], "jit-hang");
    EXPECT_EQ(finding["confirmed"], true);
    // It is shorter than it was. How many links a hang takes depends on the machine's speed.
    EXPECT_LE(finding["instructions"], il::parseModule(genericChain(18), "").instructionCount());
    EXPECT_EQ(finding["growth"]["kind"], "exponential");
}

TEST_F(MinimizeCommand, GrowsAnOverflowOfTheJitBackFromASmallStack) {
    write("deep.il", deepTree());
    const Json finding = minimize("deep.il");
    EXPECT_EQ(finding["growth"]["measure"], "stack");
    EXPECT_NEAR(finding["growth"]["degree"], 1, 0.3);
    EXPECT_EQ(jitquake({"run", "out/repro.dll", "--json"}).json()["signature"],
              finding["signature"]);
    EXPECT_EQ(jitquake({"run", "out/repro.dll", "--stack", "1.5M"}).status, 1);
}

TEST_F(MinimizeCommand, ShrinksAFaultOfALibrary) {
    std::string library = buriedRing();
    write("library.il", library.erase(library.find(".entrypoint"), 11));
    EXPECT_EQ(minimize("library.il", quick)["verdict"], "jit-hang");
    EXPECT_THAT(repro(), HasSubstr("PrepareMethod"));
}

TEST_F(MinimizeCommand, ConfirmsAnOverflowOfTheJitWhenTimeRunsOut) {
    write("deep.il", deepTree());
    const Json finding = minimize("deep.il", {"--time", "1s"});
    EXPECT_EQ(finding["verdict"], "jit-stack-overflow");
    EXPECT_EQ(finding["confirmed"], true);
}

TEST_F(MinimizeCommand, KeepsAnAdvisory) {
    write("chain.il", genericChain(8));
    const Json finding = minimize("chain.il", {"--advisory", "inline-budget", "--max-inline-depth",
                                               "2", "--runtime", "9.0.4"});
    EXPECT_EQ(finding["advisory"], "inline-budget");
    EXPECT_LT(finding["instructions"], 12);
}

TEST_F(MinimizeCommand, KeepsTheSuccessOfAScriptThatCannotWriteOutside) {
    write("user.il", buriedRing());
    writeScript("test.sh", fmt::format("echo > '{}'; grep -q mul user.il && test -f \"$1\"",
                                       path("escaped").string()));
    EXPECT_LT(minimize("user.il", {"--test", "test.sh"})["instructions"], 8);
    EXPECT_THAT(repro(), HasSubstr("mul"));
    EXPECT_EQ(exists(path("escaped")), !jit::confinementSupport().writes);

    writeScript("never.sh", "exit 1");
    EXPECT_EQ(jitquake({"minimize", "user.il", "--out", "other", "--test", "never.sh"}).status, 2);
}

TEST_F(MinimizeCommand, KeepsAProgramFromWritingOutsideItsFolder) {
    write(
        "writer.il",
        program(fmt::format(
            R"(ldstr "{}" ldstr "" call void [netstandard]System.IO.File::WriteAllText(string, string))",
            path("escaped").string())));
    EXPECT_EQ(jitquake({"minimize", "writer.il", "--out", "out"}).status, 2);
    EXPECT_EQ(exists(path("escaped")), !jit::confinementSupport().writes);
}

TEST_F(MinimizeCommand, LeavesTheBestSoFarWhenKilled) {
    write("user.il", buriedRing());
    writeScript("test.sh", "grep -q Secret29 user.il || sleep 1; grep -q mul user.il");
    jit::Process minimizing(
        launchOf(jitquakePath(), {"minimize", "user.il", "--out", "out", "--test", "test.sh"}));
    EXPECT_TRUE(eventually([&] {
        return exists(path("out/finding.json")) &&
               readJson(path("out/finding.json"))["instructions"] < 50;
    }));
    minimizing.kill();
    EXPECT_THAT(repro(), HasSubstr("mul"));
    EXPECT_EQ(jitquake({"convert", "out/repro.dll", "check.il"}).status, 0);
}

TEST_F(MinimizeCommand, TakesDependenciesAndDataAlong) {
    compileCSharp(fmt::format(R"(using System.Runtime.CompilerServices;
        unsafe struct Large {{ public fixed byte Bytes[65536]; }}
        public class Library {{
            [MethodImpl(MethodImplOptions.NoInlining)] static void Keep(ref Large large) {{ }}
            static void Hold() {{ Large large = new Large(); Keep(ref large); }}
            public static void Work() {{ {} }}
        }})",
                              repeated("Hold();", 40)),
                  {"-target:library", "-out:Library.dll"});
    compileCSharp("class App { static int Main(string[] a) { Library.Work(); "
                  "return int.Parse(System.IO.File.ReadAllText(a[0])); } }",
                  {"-r:Library.dll", "-out:app.exe"});
    write("code.txt", "137");
    EXPECT_EQ(minimize("app.exe", {"--", "code.txt"})["healthy_exit_code"], 137);
    environment["DOTNET_JitNoInline"] = "1";
    EXPECT_EQ(run(path("out/run.sh")).status, 137);
}

TEST_F(MinimizeCommand, RefusesToOverwriteAUsersFiles) {
    write("frames.il", inlinedFrames(40));
    write("mine/report.md", "mine");
    EXPECT_EQ(jitquake({"minimize", "frames.il", "--out", "mine"}).status, 2);
    EXPECT_EQ(readText(path("mine/report.md")), "mine");
}

TEST_F(MinimizeCommand, RefusesToOverwriteItsInput) {
    write("out/finding.json", "{}");
    write("out/repro.il", inlinedFrames(40));
    EXPECT_EQ(jitquake({"minimize", "out/repro.il", "--out", "out"}).status, 2);
    EXPECT_EQ(repro(), inlinedFrames(40));
}

} // namespace
} // namespace jitquake::test
