// jitquake watch, around plain dotnet.
#include "jit/runtimes/runtime.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class WatchCommand : public InFolder {
  protected:
    Outcome watch(const std::string& text, std::vector<std::string> options) {
        write("app.il", text);
        EXPECT_EQ(jitquake({"convert", "app.il", "app.dll"}).status, 0);
        return watchApp(std::move(options));
    }

    Outcome watchApp(std::vector<std::string> options) {
        write("app.runtimeconfig.json", R"({"runtimeOptions": {
            "framework": {"name": "Microsoft.NETCore.App", "version": "9.0.4"},
            "configProperties": {"System.Globalization.Invariant": true}}})");
        options.insert(options.begin(), {"watch", "--profile", "full"});
        // Through a shell, so that the runtime is not the command itself.
        options.insert(options.end(),
                       {"--", "sh", "-c", "\"$0\" --fx-version 9.0.4 app.dll; exit $?",
                        jit::findRuntime("9.0.4").launcher});
        return jitquake(options);
    }
};

TEST_F(WatchCommand, LeavesAHealthyProgramItsStreamsAndExitCode) {
    const Outcome outcome = watch(
        program("ldstr \"hello\" call void [netstandard]System.Console::WriteLine(string)"), {});
    EXPECT_EQ(outcome.status, 100);
    EXPECT_EQ(outcome.output, "hello\n");
    EXPECT_EQ(outcome.errors, "");
}

TEST_F(WatchCommand, NamesTheMethodTheChainAndTheRemedy) {
    const Outcome outcome = watch(genericChain(18), {"--timeout", "500ms"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("jit-hang in P::Main"));
    EXPECT_THAT(outcome.errors, HasSubstr("P::Main > P::L0 > P::L1 > P::L2 > P::L3 > P::L4\n"));
    EXPECT_THAT(outcome.errors, HasSubstr("mark P::L4 [MethodImpl(MethodImplOptions.NoInlining)]"));
}

TEST_F(WatchCommand, CuresWithEnforcedBudgets) {
    const Outcome outcome = watch(genericChain(18), {"--enforce-budgets", "--json"});
    EXPECT_EQ(outcome.status, 100);
    EXPECT_EQ(outcome.json()["budget"], "generic_complexity");
    EXPECT_EQ(outcome.json()["vetoed"], true);
}

TEST_F(WatchCommand, NamesTheInlineeThatSwellsAFrame) {
    const Outcome outcome = watch(inlinedFrames(4), {});
    EXPECT_EQ(outcome.status, 100);
    EXPECT_THAT(outcome.errors, HasSubstr("mark P::Hold"));
}

TEST_F(WatchCommand, NamesADynamicMethod) {
    compileCSharp(R"(using System; using System.Reflection.Emit;
        class App { static void Main() {
            var method = new DynamicMethod("Emitted", null, new[] { typeof(int) });
            var il = method.GetILGenerator();
            var blocks = new[] { il.DefineLabel(), il.DefineLabel(), il.DefineLabel() };
            for (int i = 0; i < 3; i++) {
                il.Emit(OpCodes.Ldarg_0); il.Emit(OpCodes.Ldc_I4, 2 + 3 * i); il.Emit(OpCodes.Beq, blocks[i]);
            }
            il.Emit(OpCodes.Ret);
            for (int i = 0; i < 3; i++) {
                il.MarkLabel(blocks[i]); il.Emit(OpCodes.Nop); il.Emit(OpCodes.Br, blocks[(i + 2) % 3]);
            }
            ((Action<int>)method.CreateDelegate(typeof(Action<int>)))(0);
        } })",
                  {"-out:app.dll"});
    EXPECT_THAT(watchApp({"--timeout", "300ms"}).errors,
                HasSubstr("jit-hang in (dynamic)::Emitted"));
}

TEST_F(WatchCommand, SaysWhenNothingWasWatched) {
    const Outcome outcome = jitquake({"watch", "--", "sh", "-c", "exit 7"});
    EXPECT_EQ(outcome.status, 7);
    EXPECT_THAT(outcome.errors, HasSubstr("nothing was watched"));
}

} // namespace
} // namespace jitquake::test
