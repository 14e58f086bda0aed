// A worker measures compilations on every supported runtime, and survives whatever a program does.
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "jit/errors.h"
#include "jit/runtimes/settings.h"
#include "jit/worker.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

#include <future>

#include <sys/stat.h>

namespace jitquake::jit {
namespace {

using namespace std::chrono_literals;
using test::program;

class WorkerTest : public testing::TestWithParam<const char*> {
  protected:
    Observation run(const std::string& text, Request request = {}) {
        const il::Bytes image = il::writeImage(il::parseModule(text, "test.il"));
        request.image = image;
        return worker.run(request);
    }

    void expectToGoOn() { EXPECT_EQ(run(program("")).exitCode, 100); }

    Worker worker{{.runtime = findRuntime(GetParam()), .settings = fullProfile()}};
};

TEST_P(WorkerTest, PassesArgumentsAndCollectsOutput) {
    const Observation seen = run(program(R"(
        ldstr "|" ldarg.0 call string [netstandard]System.String::Join(string, string[])
        call void [netstandard]System.Console::Write(string))"),
                                 {.arguments = {"a b", "", "é"}});
    EXPECT_EQ(seen.ending, Ending::Exited);
    EXPECT_EQ(seen.exitCode, 100);
    EXPECT_EQ(seen.output, "a b||é");
    EXPECT_TRUE(seen.inFreshWorker);
    EXPECT_FALSE(run(program("")).inFreshWorker);
}

TEST_P(WorkerTest, MeasuresInlinesAndGenericComplexity) {
    const Observation seen = run(test::genericChain(2));
    const Compilation& main = seen.finished.back();
    EXPECT_EQ(main.method.view(), "P::Main");
    EXPECT_TRUE(main.inProgram);
    EXPECT_GT(main.cpu, 0ms);
    EXPECT_EQ(main.inlines, 3U);
    EXPECT_EQ(main.inlineDepth, 3U);
    EXPECT_EQ(main.genericComplexity, 1 + 4 + 16U);
}

TEST_P(WorkerTest, MeasuresFramesAndHoldsThemToTheBudget) {
    const std::string text = test::inlinedFrames(4);
    const Observation unchecked = run(text);
    EXPECT_NEAR(static_cast<double>(unchecked.largest(&Compilation::frameBytes)), 512 << 10, 128);
    EXPECT_GT(unchecked.stackBytes, 512U << 10);

    const Observation held =
        run(text, {.inlining = Inlining::Enforce, .budgets = {.frameBytes = 300 << 10}});
    EXPECT_NEAR(static_cast<double>(held.largest(&Compilation::frameBytes)), 256 << 10, 128);
    EXPECT_EQ(held.finished.front().passedBudget, Budget::Frame);
    EXPECT_EQ(held.finished.front().inlineChain.view(), "P::Hold");
}

TEST_P(WorkerTest, VetoesInlinesPastEachBudget) {
    const auto inlinesWithin = [&](Budgets budgets) {
        return run(test::genericChain(2), {.inlining = Inlining::Enforce, .budgets = budgets})
            .finished.back()
            .inlines;
    };
    EXPECT_EQ(inlinesWithin({}), 3U);
    EXPECT_EQ(inlinesWithin({.inlines = 1}), 1U);
    EXPECT_EQ(inlinesWithin({.inlineDepth = 2}), 2U);
    EXPECT_EQ(inlinesWithin({.genericComplexity = 4}), 1U);
}

TEST_P(WorkerTest, OutlivesAnOverflow) {
    const Observation seen = run(test::inlinedFrames(12));
    EXPECT_EQ(seen.ending, Ending::Overflow);
    EXPECT_FALSE(seen.overflowedByRecursion);
    const Observation next = run(program(""));
    EXPECT_EQ(next.ending, Ending::Exited);
    EXPECT_FALSE(next.inFreshWorker);
    EXPECT_LT(next.stackBytes, 256U << 10);
}

TEST_P(WorkerTest, LeavesTheSignalsOfManagedCodeToTheRuntime) {
    EXPECT_EQ(run(program("ldc.i4.1 ldsfld int32 P::zero div ret")).detail,
              "System.DivideByZeroException");
    EXPECT_EQ(run(program("ldsfld int32 P::zero conv.u ldind.i4 ret")).detail,
              "System.NullReferenceException");
}

TEST_P(WorkerTest, KnowsThatACompilationWhichThrewIsOver) {
    const Observation seen = run(program(R"(
        .try { call void P::Bad() leave spin } catch [netstandard]System.Exception { pop leave spin }
        spin: br spin)",
                                         ".method static void Bad() noinlining { pop ret }"),
                                 {.compileLimit = 100ms, .runLimit = 300ms});
    EXPECT_EQ(seen.ending, Ending::Timeout);
    EXPECT_FALSE(seen.culprit);
}

TEST_P(WorkerTest, CostsOneProgramWhenItHangsDiesSleepsOrSwells) {
    const Observation hang = run(test::emptyRing(), {.compileLimit = 100ms});
    ASSERT_EQ(hang.ending, Ending::Timeout);
    EXPECT_EQ(hang.culprit.value().method.view(), "P::Loop");
    EXPECT_GT(hang.culprit->samples.size(), 3U);
    expectToGoOn();

    EXPECT_EQ(
        run(program("ldc.i4.7 call void [netstandard]System.Environment::Exit(int32)")).exitCode,
        7);
    expectToGoOn();

    EXPECT_EQ(
        run(program("ldnull call void [netstandard]System.Environment::FailFast(string)")).signal,
        SIGABRT);
    expectToGoOn();

    const std::string sleep =
        "ldc.i4.m1 call void [netstandard]System.Threading.Thread::Sleep(int32)";
    EXPECT_EQ(run(program(sleep), {.runLimit = 500ms}).ending, Ending::Asleep);
    expectToGoOn();

    const std::string swell = R"(again: ldc.i4 0x100000
        call native int [netstandard]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
        ldc.i4.1 ldc.i4 0x100000 initblk br again)";
    EXPECT_EQ(run(program(swell), {.memoryLimit = 200 << 20}).ending, Ending::OutOfMemory);
    expectToGoOn();
}

TEST_P(WorkerTest, RefusesWhatIsNoImage) {
    const il::Bytes garbage(100, 'x');
    EXPECT_EQ(worker.run({.image = garbage}).ending, Ending::Refused);
    expectToGoOn();
}

INSTANTIATE_TEST_SUITE_P(Runtimes, WorkerTest,
                         testing::Values("6.0.36", "7.0.20", "8.0.15", "9.0.4", "10.0.12"));

TEST(Worker, ReplacesOneThatHangsAsItStarts) {
    const ScratchFolder folder;
    const std::filesystem::path pipe = folder.path() / "pipe";
    // The loader waits for ever to open a pipe, and passes over a file that is missing.
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRUSR), 0);
    Worker worker({.runtime = findRuntime("10.0.12"), .settings = {{"LD_PRELOAD", pipe}}});
    auto started = std::async(std::launch::async, [&] { worker.start(); });
    ASSERT_EQ(started.wait_for(1s), std::future_status::timeout);
    remove(pipe);
    ASSERT_EQ(started.wait_for(90s), std::future_status::ready);
    EXPECT_NO_THROW(started.get());
}

TEST(Worker, SaysWhenTheProbeIsTurnedOff) {
    Worker worker(
        {.runtime = findRuntime("10.0.12"), .settings = {{"DOTNET_EnableDiagnostics", "0"}}});
    EXPECT_THAT([&] { worker.run({}); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr("probe")));
}

} // namespace
} // namespace jitquake::jit
