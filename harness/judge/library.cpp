#include "harness/judge/library.h"

#include "harness/judge/calibration.h"
#include "harness/judge/compilation_faults.h"
#include "harness/judge/lab.h"
#include "harness/judge/outcome.h"
#include "jit/errors.h"

#include <spdlog/spdlog.h>

#include <sstream>

namespace jitquake::harness {
namespace {

/// Bounds what one request may take in all, so that a large library is no time-out.
constexpr std::uint32_t rowsPerRequest = 4096;

bool isCoreLibrary(const ProgramFile& file, const jit::Runtime& runtime) {
    if (!file.module.assembly || file.module.assembly->identity.name != "System.Private.CoreLib") {
        return false;
    }
    std::error_code missing;
    if (!equivalent(file.path, runtime.framework / "System.Private.CoreLib.dll", missing)) {
        throw jit::UserError(fmt::format("{} can only be compiled by its own runtime: give its "
                                         "folder to --runtime",
                                         file.path.string()));
    }
    return true;
}

void collect(const Target& target, const jit::Observation& run, bool ofCoreLibrary,
             LibraryJudgement& result) {
    for (const jit::SampledCompilation& compilation : run.finished) {
        if (!compilation.threw && compilation.token != 0 &&
            (compilation.inProgram || ofCoreLibrary)) {
            result.compiled.push_back(compilation);
            if (auto slow = slowCompilation(target, compilation)) {
                result.faults.push_back({*slow, compilation.token & 0xFFFFFF});
            }
        }
    }
    std::istringstream errors(run.errors);
    for (std::string line; std::getline(errors, line);) {
        if (line.starts_with("System.")) {
            result.failures.insert(line);
        }
    }
    if (auto fatal = fatalCompilation(target, run)) {
        result.faults.push_back({*fatal, run.methodRow});
    } else if (!hasFinished(run) && run.ending != jit::Ending::Stopped) {
        spdlog::warn("passed over method {:#x}: outside the JIT, the runtime {}",
                     0x06000000 | run.methodRow, describeEnding(run));
    }
}

} // namespace

Diagnosis LibraryJudgement::summary() const {
    if (!faults.empty()) {
        return faults.front();
    }
    const auto missing = std::ranges::find_if(failures, [](const std::string& failure) {
        return failure.starts_with("System.IO.FileNotFoundException");
    });
    if (missing != failures.end()) {
        return {.verdict = Verdict::Inconclusive, .reason = *missing};
    }
    if (methods > 0 && skipped == methods) {
        return {.verdict = Verdict::Inconclusive, .reason = "no method could be compiled"};
    }
    return {};
}

LibraryJudgement judgeLibrary(Target& target, const Invocation& invocation,
                              const ProgramFile& file) {
    const std::vector<il::MethodId> methods = file.module.definedMethods();
    const auto lastRow = static_cast<std::uint32_t>(methods.size());
    const bool ofCoreLibrary = isCoreLibrary(file, target.runtime);
    target.limits = forSlowness(target.limits, calibrationOf(target.runtime).slowness);

    Invocation compiling = invocation;
    compiling.reusesWorkers = true;
    // An image that is loaded from memory never uses its own precompiled code.
    compiling.usesPrecompiledCode = !ofCoreLibrary;
    Lab lab(target, compiling);
    jit::Request request = lab.request(file.image);

    LibraryJudgement result;
    result.methods = static_cast<std::size_t>(std::ranges::count_if(
        methods, [&](il::MethodId id) { return file.module.methods[id].body.has_value(); }));
    for (std::uint32_t row = 1; row <= lastRow && result.isComplete;) {
        request.compileOnly = {row, std::min(lastRow, row + rowsPerRequest - 1), ofCoreLibrary};
        const jit::Observation run = lab.run(Setting::Tested, request);
        if (run.ending == jit::Ending::Refused) {
            throw jit::UserError(fmt::format("{} {}", file.path.string(), describeEnding(run)));
        }
        collect(target, run, ofCoreLibrary, result);
        row = std::max(row, std::min(run.methodRow, request.compileOnly->last)) + 1;
        result.isComplete = run.ending != jit::Ending::Stopped;
    }
    std::set<std::uint32_t> tried;
    for (const jit::Compilation& compilation : result.compiled) {
        tried.insert(compilation.token & 0xFFFFFF);
    }
    for (const LibraryFault& fault : result.faults) {
        tried.insert(fault.methodRow);
    }
    result.skipped = result.methods - std::min(result.methods, tried.size());
    std::ranges::sort(result.faults, {}, [](const LibraryFault& fault) {
        return std::pair(fault.verdict, fault.methodRow);
    });
    return result;
}

} // namespace jitquake::harness
