// jitquake run, generate and convert, and the errors that every command shares.
#include "jit/runtimes/runtime.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

#include <fmt/format.h>

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class RunCommand : public InFolder {};

TEST_F(RunCommand, JudgesWhatGenerateWritesByContent) {
    ASSERT_EQ(jitquake({"generate", "--seed", "7", "--count", "2", "--out", "g", "--only", "calls"})
                  .status,
              0);
    rename(path("g/7.dll"), path("artifact"));
    const Outcome outcome =
        jitquake({"run", "--json", "--runtime", "8", "artifact", "g/8.il", "--runtime", "10.0.12"});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(std::ranges::count(outcome.output, '\n'), 4);
    const Json last = outcome.json();
    EXPECT_EQ(last["file"], "g/8.il");
    EXPECT_EQ(last["runtime"], "10.0.12");
    EXPECT_EQ(last["verdict"], "ok");
    EXPECT_EQ(last["exit_code"], 100);
    for (const char* key : {"advisories", "signature", "method", "jit_ms", "inlines",
                            "inline_depth", "generic_complexity", "frame_bytes"}) {
        EXPECT_TRUE(last.contains(key)) << key;
    }
}

TEST_F(RunCommand, ExitsWithOneOnAFault) {
    write("frames.il", inlinedFrames(12));
    const Outcome outcome = jitquake({"run", "frames.il"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("stack-overflow"));
    EXPECT_EQ(jitquake({"run", "frames.il", "--stack", "8M"}).status, 0);
    EXPECT_EQ(jitquake({"run", "frames.il", "--enforce-budgets"}).status, 0);
    EXPECT_EQ(
        jitquake({"run", "frames.il", "--runtime", "10", "--env", "DOTNET_JitNoInline=1"}).status,
        0);
}

TEST_F(RunCommand, FindsDependenciesAndPassesArguments) {
    compileCSharp("public class Library { public static int Twice(int n) { return 2 * n; } }",
                  {"-target:library", "-out:Library.dll"});
    compileCSharp(
        "class App { static int Main(string[] a) { return Library.Twice(int.Parse(a[1])); } }",
        {"-r:Library.dll", "-out:app.exe"});
    EXPECT_EQ(jitquake({"run", "app.exe", "--json", "--", "--json", "21"}).json()["exit_code"], 42);
}

TEST_F(RunCommand, SeesAnOverflowOnAThreadOfTheProgram) {
    compileCSharp(fmt::format(R"(
        using System.Runtime.CompilerServices;
        unsafe struct Large {{ public fixed byte Bytes[65536]; }}
        class App {{
            [MethodImpl(MethodImplOptions.NoInlining)] static void Keep(ref Large large) {{ }}
            static void Hold() {{ Large large = new Large(); Keep(ref large); }}
            static void Work() {{ {} }}
            static void Main() {{ var t = new System.Threading.Thread(Work); t.Start(); t.Join(); }}
        }})",
                              repeated("Hold();", 40)),
                  {"-out:app.exe"});
    for (const char* runtime : {"6", "8", "10"}) {
        EXPECT_EQ(jitquake({"run", "app.exe", "--json", "--runtime", runtime}).json()["verdict"],
                  "stack-overflow")
            << runtime;
    }
}

TEST_F(RunCommand, RunsAProgramAsDotnetWould) {
    compileCSharp(R"(using System; using System.Reflection; using System.Threading;
        class App { static void Main() {
            new Thread(() => {
                Thread.Sleep(50);
                Environment.Exit(Assembly.GetEntryAssembly().Location.EndsWith("/app.exe") &&
                                 Environment.GetCommandLineArgs()[1] == "x" ? 42 : 1);
            }).Start();
        } })",
                  {"-out:app.exe"});
    for (const char* runtime : {"6", "8", "10"}) {
        EXPECT_EQ(jitquake({"run", "app.exe", "--json", "--runtime", runtime, "--", "x"})
                      .json()["exit_code"],
                  42)
            << runtime;
    }
}

TEST_F(RunCommand, RaisesNoAlarmWhenAProgramSeesThatItIsOptimized) {
    for (const char* code : {
             R"(var watch = System.Diagnostics.Stopwatch.StartNew(); long sum = 0;
                for (int i = 0; i < 100000000; i++) sum += i;
                Console.WriteLine("{0} {1:F1}", sum, watch.Elapsed.TotalSeconds);)",
             R"(var o = new object(); var weak = new WeakReference(o); o.ToString();
                GC.Collect(); Console.WriteLine(weak.IsAlive);)",
             R"(new Thread(() => { Thread.Sleep(50); done = true; }).Start(); while (!done) {})"}) {
        compileCSharp(fmt::format("using System; using System.Threading; "
                                  "class App {{ static bool done; static void Main() {{ {} }} }}",
                                  code),
                      {"-out:app.exe"});
        const Outcome outcome = jitquake({"run", "app.exe", "--timeout", "2s"});
        EXPECT_EQ(outcome.status, 0) << outcome.output;
    }
}

TEST_F(RunCommand, CompilesVirtualMethodsAndNamesAMissingDependency) {
    compileCSharp("public class Base { public virtual int F() { return 1; } }",
                  {"-target:library", "-out:Base.dll"});
    compileCSharp("public class Derived : Base { public override int F() { return 2; } }",
                  {"-target:library", "-r:Base.dll", "-out:Derived.dll"});
    EXPECT_EQ(jitquake({"run", "Derived.dll", "--compile-only", "--json"}).json()["skipped"], 0);
    std::filesystem::remove(path("Base.dll"));
    const Json result = jitquake({"run", "Derived.dll", "--compile-only", "--json"}).json();
    EXPECT_EQ(result["verdict"], "inconclusive");
    EXPECT_THAT(result["reason"].get<std::string>(), HasSubstr("'Base,"));
}

TEST_F(RunCommand, SaysThatADebugBuildIsNeverOptimized) {
    compileCSharp(
        "[assembly: System.Diagnostics.Debuggable(true, true)] class App { static void Main() {} }",
        {"-out:app.exe"});
    EXPECT_THAT(jitquake({"run", "app.exe"}).errors, HasSubstr("Debug build"));
}

TEST_F(RunCommand, CompilesALibraryAndGoesOnAfterAFault) {
    write("library.il", program("again: br again", emptyRingMethod() + R"(
        .method static !!0 Same<T>(!!0) { ldarg.0 ret }
        .method static void OfStructs<valuetype ([netstandard]System.ValueType) T>() { ret })"));
    const Outcome outcome =
        jitquake({"run", "library.il", "--compile-only", "--timeout", "300ms", "--json"});
    EXPECT_EQ(outcome.status, 1) << outcome.errors;
    const Json result = outcome.json();
    EXPECT_EQ(result["verdict"], "jit-hang");
    EXPECT_EQ(result["method"], "P::Loop");
    EXPECT_EQ(result["methods"], 4);
    EXPECT_EQ(result["compiled"], 3 + 2 + 1);
    EXPECT_EQ(result["worst"]["frame_bytes"].size(), 3U);
}

TEST_F(RunCommand, FindsTheDefaultBudgetsKeptInAFrameworkLibrary) {
    const Path library = jit::findRuntime("10.0.12").framework / "System.Linq.dll";
    const Json result =
        jitquake({"run", library, "--compile-only", "--runtime", "10.0.12", "--json"}).json();
    EXPECT_EQ(result["verdict"], "ok");
    EXPECT_EQ(result["advisories"], Json::array());
    EXPECT_GT(result["compiled"], 1000);
}

TEST_F(RunCommand, JudgesTheGoodFilesAmongBadOnes) {
    write("good.il", program(""));
    const Outcome outcome = jitquake({"run", "missing.dll", "good.il", "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.json()["verdict"], "ok");
}

TEST_F(RunCommand, ConvertsBothWays) {
    write("a.il", genericChain(3));
    ASSERT_EQ(jitquake({"convert", "a.il", "a.dll"}).status, 0);
    ASSERT_EQ(jitquake({"convert", "a.dll", "b.il"}).status, 0);
    ASSERT_EQ(jitquake({"convert", "b.il", "b.dll"}).status, 0);
    EXPECT_EQ(readText(path("a.dll")), readText(path("b.dll")));
}

TEST_F(RunCommand, ExplainsBadInputInOneLine) {
    write("good.il", program(""));
    write("bad.il", "\n.class P { nonsense }");
    write("library.il", ".assembly library {}");
    ASSERT_EQ(jitquake({"convert", "good.il", "good.dll"}).status, 0);
    write("cut.dll", readText(path("good.dll")).substr(0, 600));
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"run", "missing.dll"}, "No such file"},
        {{"run", "."}, "folder"},
        {{"run", "bad.il"}, "bad.il:2:"},
        {{"run", "cut.dll"}, "truncated"},
        {{"run", "/bin/sh"}, "native"},
        {{"run", "library.il"}, "--compile-only"},
        {{"run", "good.il", "--runtime", "5.4"}, "runtimes install 5.4"},
        {{"run", "good.il", "--runtime", "./nowhere"}, "libcoreclr.so"},
        {{"run", "good.il", "--timeout", "soon"}, "--timeout wants a time"},
        {{"run", "good.il", "--timeout", "nan"}, "--timeout wants a time"},
        {{"run", "good.il", "--stack", "4K"}, "--stack wants a size"},
        {{"run", "good.il", "--env", "X"}, "NAME=VALUE"},
        {{"generate", "--seed", "-1", "--out", "g"}, "--seed wants"},
        {{"generate", "--seed", "1", "--out", "good.il/g"}, "good.il"},
        {{"fuzz", "--out", "f", "--only", "nonesuch"}, "generics"},
        {{"fuzz"}, "--out"},
        {{"convert", "good.il", "good.txt"}, ".il or .dll"},
        {{"convert", "good.il", "good.il"}, "input itself"},
        {{"minimize", "good.il", "--out", "m"}, "no fault to keep"},
        {{"watch"}, "after --"},
        {{"watch", "--", "no-such-program"}, "no such program"}};
    for (const auto& [arguments, cause] : cases) {
        const Outcome outcome = jitquake(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    }
}

} // namespace
} // namespace jitquake::test
