#include "jit/worker_process.h"

#include "jit/errors.h"
#include "jit/inspection/inspection.h"
#include "jit/protocol.h"
#include "jit/run_monitor.h"
#include "jit/runtimes/profiles.h"
#include "jit/runtimes/settings.h"

#include <spdlog/spdlog.h>

#include <sys/socket.h>

namespace jitquake::jit {
namespace {

using namespace std::chrono_literals;

constexpr Duration tick = 10ms;
constexpr int mostTicksAfterTrap = 10;
constexpr Duration slowingPause = 3 * tick;
/// The runtime spends ever more time in searches as what it has loaded and compiled piles up.
constexpr std::size_t mostPrograms = 400;
constexpr std::uint64_t mostResidentBytes = 400 << 20;

Environment workerEnvironment(const WorkerSetup& setup) {
    Environment variables = ProbeLink::variables("/proc/self/fd/3");
    variables.merge(Environment(setup.settings));
    variables.merge(threadStackSettings(setup.stackBytes));
    variables.merge(hostingSettings(setup.runtime));
    variables.merge(environmentWithoutRuntimeSettings());
    return variables;
}

std::string firstLine(const std::string& text) { return text.substr(0, text.find('\n')); }

/// What our traps did not see, the runtime has reported on standard error.
void recordDeath(Observation& observation, const Exit& exit) {
    constexpr std::string_view unhandled = "Unhandled exception. ";
    const std::string& errors = observation.errors;
    observation.exitCode = exit.code;
    observation.signal = exit.signal;
    if (exit.signal == 0) {
        observation.ending = Ending::Exited;
    } else if (const std::size_t report = errors.rfind(unhandled); report != std::string::npos) {
        const std::size_t type = report + unhandled.size();
        observation.ending = Ending::Threw;
        observation.detail = errors.substr(type, errors.find_first_of(": \n", type) - type);
    } else {
        observation.ending = errors.contains("Stack overflow") ? Ending::Overflow : Ending::Signal;
    }
}

} // namespace

WorkerProcess::WorkerProcess(const WorkerSetup& setup, Duration startLimit)
    : isTiering_(isTiering(setup.settings)) {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
    channel_ = Descriptor(ends[0]);
    const Descriptor workerEnd(ends[1]);
    probe_.record().unoptimized = setup.unoptimized;

    Launch launch{.program = executableFolder() / "jitquake-worker",
                  .arguments = {setup.runtime.framework, executableFolder() / "jitquake-driver.dll",
                                std::to_string(setup.stackBytes), setup.dependencies,
                                setup.program},
                  .environment = workerEnvironment(setup),
                  .descriptors = {workerEnd.get(), output_.descriptor(), errors_.descriptor(),
                                  probe_.descriptor()},
                  .workingFolder = setup.sandbox,
                  .confined = !setup.sandbox.empty()};
    if (launch.confined) {
        launch.environment["TMPDIR"] = setup.sandbox;
    }
    if (!setup.program.empty()) {
        probe_.record().programFile.assign(setup.program.filename().string());
        launch.environment.emplace("DOTNET_ReadyToRun_ExcludeList", setup.program.stem());
    }
    process_.emplace(launch);
    spdlog::debug("started worker {} for {}", process_->id(), setup.runtime.version);
    awaitStart(setup.runtime, startLimit);
}

void WorkerProcess::awaitStart(const Runtime& runtime, Duration limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    Process::Event event = Process::Event::Timeout;
    while (event == Process::Event::Timeout && std::chrono::steady_clock::now() < deadline) {
        event = process_->await(1s, channel_.get());
    }
    if (event != Process::Event::Readable || !receiveReady()) {
        const int status = process_->kill().status();
        throw StartError(fmt::format(
            "the runtime in {} did not start (status {}): {}; check it and any --env or --stack",
            runtime.framework.string(), status, firstLine(errors_.take())));
    }
    if (!probe_.record().probeLoaded) {
        throw StartError(fmt::format("the runtime in {} did not load the probe; remove any --env "
                                     "that turns profiling or diagnostics off",
                                     runtime.framework.string()));
    }
    std::vector<SampledCompilation> warmUp;
    probe_.collectFinished(warmUp);
    output_.take();
}

bool WorkerProcess::receiveReady() {
    std::array<std::byte, 1> ready{};
    return receiveAll(channel_.get(), ready);
}

void WorkerProcess::send(const Request& request) {
    Record& record = probe_.record();
    record.inlining = request.inlining;
    record.naming = request.naming;
    record.budgets = request.budgets;
    record.skippedPhases = request.skippedPhases;
    record.result = {};
    blocks_.prepare(request);
    prepareChannel(record.inspection, request.vetoes);

    std::string arguments;
    for (const std::string& argument : request.arguments) {
        arguments.append(argument).push_back('\0');
    }
    const RequestHeader header{static_cast<std::uint32_t>(request.image.size()),
                               static_cast<std::uint32_t>(arguments.size()),
                               request.compileOnly.value_or(MethodRows()), request.warmsUp,
                               isTiering_};
    std::string message(reinterpret_cast<const char*>(&header), sizeof header);
    message.append(request.image.begin(), request.image.end()).append(arguments);
    // If the worker has gone, waiting for it shows that.
    sendAll(channel_.get(), std::as_bytes(std::span(message)));
}

Observation WorkerProcess::run(const Request& request) {
    Observation observation{.inFreshWorker = programCount_++ == 0};
    const Duration cpuBefore = process_->cpu();
    const auto start = std::chrono::steady_clock::now();
    RunMonitor monitor(request, residentBytes_);
    send(request);

    std::optional<Ending> imposed;
    int ticksSinceTrap = 0;
    Process::Event event = Process::Event::Timeout;
    while (!imposed && (event = process_->await(tick, channel_.get())) == Process::Event::Timeout) {
        if (request.isSlowedDown) {
            process_->pause(slowingPause);
        }
        probe_.collectFinished(observation.finished);
        observation.cpu = process_->cpu() - cpuBefore;
        observation.culprit.reset();
        if (auto active = probe_.active(); !active.empty()) {
            observation.culprit = std::move(active.front());
        }
        // What a program does after an overflow only matters for saving the worker.
        if (probe_.record().result.trap.kind != Trap::Kind::None &&
            ++ticksSinceTrap > mostTicksAfterTrap) {
            imposed = Ending::Stopped;
            break;
        }
        imposed =
            monitor.check(observation, process_->residentBytes() + output_.size() + errors_.size());
    }
    if (!imposed) {
        observation.culprit.reset();
    }

    isAlive_ = event == Process::Event::Readable && receiveReady();
    if (!isAlive_) {
        // A process that has closed its socket is exiting, and its status is worth the wait.
        if (!imposed) {
            process_->await(1s);
        }
        process_->kill();
    }
    observation.cpu = process_->cpu() - cpuBefore;
    observation.elapsed = std::chrono::steady_clock::now() - start;
    residentBytes_ = process_->residentBytes();
    recordEnd(observation, imposed);
    return observation;
}

void WorkerProcess::recordEnd(Observation& observation, std::optional<Ending> imposed) {
    const RunResult& result = probe_.record().result;
    probe_.collectFinished(observation.finished);
    blocks_.collect(observation);
    observation.journal = journalIn(probe_.record().inspection);
    observation.isJournalFull = probe_.record().inspection.isJournalFull;
    observation.output = output_.take();
    observation.errors = errors_.take();
    observation.stackBytes = result.stackBytes;
    observation.methodRow = result.methodRow;
    observation.tiers = result.tiers;

    if (const Trap& trap = result.trap; trap.kind != Trap::Kind::None) {
        observation.ending = trap.kind == Trap::Kind::Overflow ? Ending::Overflow : Ending::Signal;
        observation.signal = trap.signal;
        observation.overflowedMainStack = trap.kind == Trap::Kind::Overflow;
        observation.fatalStack = trap.stack;
        observation.overflowedByRecursion = trap.byRecursion;
        observation.culprit.reset();
        for (SampledCompilation& compilation : probe_.active()) {
            if (compilation.id == trap.compilation) {
                observation.culprit = std::move(compilation);
            }
        }
    } else if (imposed) {
        observation.ending = *imposed;
    } else if (!isAlive_) {
        recordDeath(observation, process_->wait());
    } else if (!result.refusal.view().empty()) {
        observation.ending = Ending::Refused;
        observation.detail = firstLine(std::string(result.refusal.view()));
    } else if (!result.exception.view().empty()) {
        observation.ending = Ending::Threw;
        observation.detail = result.exception.view();
    } else {
        observation.exitCode = result.exitCode;
    }
}

bool WorkerProcess::isFit(std::uint64_t memoryLimit) const {
    return isAlive_ && programCount_ < mostPrograms &&
           residentBytes_ < std::min(mostResidentBytes, memoryLimit / 2);
}

} // namespace jitquake::jit
