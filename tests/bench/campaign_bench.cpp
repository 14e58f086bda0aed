// jitquake-bench [RUNTIME [PROGRAMS]]
// Runs a campaign of fixed programs on one core, and prints its speed and where the CPU time goes.
#include "harness/campaign/campaign.h"
#include "jit/os/scratch_folder.h"

#include <spdlog/spdlog.h>

#include <sys/resource.h>

namespace jitquake::harness {
namespace {

void benchmark(const std::string& runtime, std::uint64_t programs) {
    const jit::ScratchFolder folder;
    const Target target{.runtime = jit::findRuntime(runtime)};
    const Totals totals = runCampaign({.folder = folder.path(),
                                       .targets = {target},
                                       .profiles = {jit::Profile::Full},
                                       .strategies = {"fresh"},
                                       .runs = programs,
                                       .seed = 1,
                                       .minimizes = false})
                              .totals;
    rusage supervisor{};
    getrusage(RUSAGE_SELF, &supervisor);

    const double searching = jit::seconds(totals.cpu - totals.faultCpu);
    const auto share = [&](const char* label, Duration time) {
        fmt::print("  {:<44}{:5.1f}%\n", label, 100 * jit::seconds(time) / searching);
    };
    fmt::print("{} programs on .NET {}: {:.1f} CPU-seconds, and {:.1f} on {} faulting programs, "
               "their repros and the self-test\n",
               totals.programs, target.runtime.version, searching, jit::seconds(totals.faultCpu),
               totals.faulting);
    fmt::print("{:.0f} programs and {:.0f} KB of optimized IL per CPU-second, faults aside\n",
               static_cast<double>(totals.programs - totals.faulting) / searching,
               static_cast<double>(totals.optimizedIlBytes) / 1024 / searching);
    share("optimizing JIT", totals.optimizingJitCpu);
    share("baseline JIT", totals.baselineJitCpu);
    share("generating and writing", totals.generatorCpu);
    share("loading, running, starting workers, judging",
          totals.cpu - totals.faultCpu - totals.optimizingJitCpu - totals.baselineJitCpu -
              totals.generatorCpu);
    fmt::print("supervisor's peak memory: {} MB\n", supervisor.ru_maxrss >> 10);
}

} // namespace
} // namespace jitquake::harness

int main(int count, char** arguments) {
    try {
        spdlog::set_level(spdlog::level::warn);
        jitquake::harness::benchmark(count > 1 ? arguments[1] : "",
                                     count > 2 ? std::stoull(arguments[2]) : 5000);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        fmt::print(stderr, "jitquake-bench: {}\n", error.what());
        return EXIT_FAILURE;
    }
}
