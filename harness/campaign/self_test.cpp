#include "harness/campaign/self_test.h"

#include "harness/judge/judge.h"
#include "harness/judge/planted.h"

#include <fmt/format.h>

#include <unistd.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

bool seesHealth(Lab& lab) {
    const il::Bytes image = nestedInlinesProgram();
    const Judgement judgement = judge(lab, lab.request(image));
    return judgement.verdict == Verdict::Ok && judgement.tested.exitCode == 100 &&
           judgement.tested.largest(&jit::Compilation::inlineDepth) == 2;
}

/// A program that can see whether it was inlined stands in for wrong code.
bool seesWrongResult(Lab& lab) {
    const il::Bytes image = plantedProgram("call int32 P::Depth() ret", R"(
        .method static int32 Depth() aggressiveinlining {
            newobj instance void [netstandard]System.Diagnostics.StackTrace::.ctor()
            callvirt instance int32 [netstandard]System.Diagnostics.StackTrace::get_FrameCount()
            ldc.i4 7 mul
            ret
        })");
    return judge(lab, lab.request(image)).verdict == Verdict::WrongResult;
}

bool seesOverflow(Lab& lab) {
    const il::Bytes image = plantedProgram("call int32 P::Down() pop", R"(
        .method static int32 Down() noinlining { call int32 P::Down() ldc.i4 3 xor ret })");
    const jit::Observation run = lab.run(Setting::Tested, lab.request(image));
    return run.ending == jit::Ending::Overflow && run.overflowedByRecursion;
}

bool seesEndlessProgram(Lab& lab) {
    const il::Bytes image = plantedProgram("again: br again");
    jit::Request request = lab.request(image);
    request.runLimit = 10ms;
    const jit::Observation run = lab.run(Setting::Tested, request);
    return run.ending == jit::Ending::Timeout || run.ending == jit::Ending::Asleep;
}

bool seesHang(Lab& lab) {
    const il::Bytes image = laboriousProgram();
    jit::Request request = lab.request(image);
    request.compileLimit = 2ms;
    const Judgement judgement = judge(lab, request);
    return judgement.verdict == Verdict::JitHang && judgement.tested.culprit &&
           !judgement.tested.culprit->samples.empty();
}

bool seesCrash(Lab& lab) {
    const il::Bytes image = laboriousProgram();
    jit::Request request = lab.request(image);
    request.hasSeenEnough = [](const jit::Compilation& compilation) {
        tgkill(static_cast<pid_t>(compilation.process), static_cast<pid_t>(compilation.thread),
               SIGILL);
        return false;
    };
    return judge(lab, request).verdict == Verdict::JitCrash;
}

bool seesMemory(Lab& lab) {
    const il::Bytes image = plantedProgram("again: br again");
    jit::Request request = lab.request(image);
    request.memoryLimit = 1 << 20;
    return lab.run(Setting::Tested, request).ending == jit::Ending::OutOfMemory;
}

struct Proof {
    const char* subject;
    bool (*holds)(Lab&);
};

constexpr std::array<Proof, 7> proofs{{{"a healthy program", seesHealth},
                                       {"a wrong result", seesWrongResult},
                                       {"a stack overflow", seesOverflow},
                                       {"an endless program", seesEndlessProgram},
                                       {"a compilation past its time-out", seesHang},
                                       {"a signal inside a compilation", seesCrash},
                                       {"memory past its limit", seesMemory}}};

} // namespace

void proveDetectors(const jit::Runtime& runtime) {
    // On a busy machine the supervisor can miss the moment that a planted compilation offers.
    constexpr int attempts = 5;
    Lab lab({.runtime = runtime}, generatedInvocation());
    for (const Proof& proof : proofs) {
        for (int attempt = 1; !proof.holds(lab) && !isInterrupted(); ++attempt) {
            if (attempt == attempts) {
                throw std::runtime_error(fmt::format("the self-test did not detect {} on .NET {}",
                                                     proof.subject, runtime.version));
            }
        }
    }
}

} // namespace jitquake::harness
