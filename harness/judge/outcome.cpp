#include "harness/judge/outcome.h"

#include "harness/judge/signature.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

bool isStackTraceLine(std::string_view line) {
    return line.starts_with("--- End of stack trace") ||
           (line.find("   at ") != std::string_view::npos &&
            line.find('(') != std::string_view::npos);
}

} // namespace

bool hasFinished(const jit::Observation& run) {
    return run.ending == jit::Ending::Exited || run.ending == jit::Ending::Threw;
}

std::string withoutStackTraces(std::string_view output) {
    std::string kept;
    while (!output.empty()) {
        const std::string_view line =
            output.substr(0, std::min(output.find('\n'), output.size() - 1) + 1);
        if (!isStackTraceLine(line)) {
            kept += line;
        }
        output.remove_prefix(line.size());
    }
    return kept;
}

std::string_view differenceBetween(const jit::Observation& left, const jit::Observation& right) {
    if (left.ending != right.ending || left.detail != right.detail) {
        return "exception";
    }
    // A worker that exits keeps one byte of the code, as any process does.
    const bool bothReturned = left.stackBytes != 0 && right.stackBytes != 0;
    if (((left.exitCode ^ right.exitCode) & (bothReturned ? ~0 : 0xFF)) != 0) {
        return "exit-code";
    }
    if (left.output != right.output &&
        withoutStackTraces(left.output) != withoutStackTraces(right.output)) {
        return "output";
    }
    return "";
}

std::string describeEnding(const jit::Observation& run) {
    switch (run.ending) {
    case jit::Ending::Exited:
        return fmt::format("returns {}", run.exitCode);
    case jit::Ending::Threw:
        return "throws " + run.detail;
    case jit::Ending::Refused:
        return "cannot be run: " + run.detail;
    case jit::Ending::Signal:
        return "dies of " + signalName(run.signal);
    case jit::Ending::Overflow:
        return "overflows the stack";
    case jit::Ending::Timeout:
        return "runs past the time-out";
    case jit::Ending::Asleep:
        return "sleeps past the time-out";
    case jit::Ending::OutOfMemory:
        return "passes the memory limit";
    case jit::Ending::Stopped:
        break;
    }
    return "was stopped";
}

} // namespace jitquake::harness
