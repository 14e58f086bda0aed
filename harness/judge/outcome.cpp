#include "harness/judge/outcome.h"

#include "harness/judge/signature.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

bool isStackTraceLine(std::string_view line) {
    constexpr std::string_view marker = "   at ";
    const std::size_t at = line.find(marker);
    if (at == std::string_view::npos) {
        return line.starts_with("--- End of stack trace");
    }
    // A frame reads `at Class.Method(`.
    const std::string_view rest = line.substr(at + marker.size());
    const std::size_t end = rest.find_first_of("( ");
    return end != std::string_view::npos && rest[end] == '(' && rest.find('.') < end;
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

std::pair<std::string, std::string> firstDifferentLines(std::string_view left,
                                                        std::string_view right) {
    const std::string first = withoutStackTraces(left);
    const std::string second = withoutStackTraces(right);
    const std::string_view common(first.begin(), std::ranges::mismatch(first, second).in1);
    const std::size_t start = common.rfind('\n') + 1;
    const auto lineOf = [&](const std::string& text) {
        return text.substr(start, text.find('\n', start) - start);
    };
    return {lineOf(first), lineOf(second)};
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
