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

/// The `Overflow` of `System.OverflowException`; empty if `line` names no exception.
std::string exceptionIn(std::string_view line) {
    const std::size_t end = line.find("Exception");
    if (end == std::string_view::npos) {
        return "";
    }
    std::size_t begin = end;
    while (begin > 0 && std::isalnum(static_cast<unsigned char>(line[begin - 1])) != 0) {
        --begin;
    }
    return begin == end ? "Exception" : std::string(line.substr(begin, end - begin));
}

/// What the run met at `line`, where it parts from the other one.
std::string exceptionAt(const std::string& line, const jit::Observation& run) {
    if (!line.empty() || run.ending != jit::Ending::Threw) {
        return exceptionIn(line);
    }
    const std::string name = exceptionIn(run.detail);
    return name.empty() ? "Exception" : name;
}

} // namespace

bool hasFinished(const jit::Observation& run) {
    return run.ending == jit::Ending::Exited || run.ending == jit::Ending::Threw;
}

bool hasCompiledAll(const jit::Observation& run) {
    return std::ranges::none_of(run.finished, &jit::Compilation::threw);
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

bool behaveAlike(const jit::Observation& left, const jit::Observation& right) {
    // A worker that exits keeps one byte of the code, as any process does.
    const bool bothReturned = left.stackBytes != 0 && right.stackBytes != 0;
    return left.ending == right.ending && left.detail == right.detail &&
           ((left.exitCode ^ right.exitCode) & (bothReturned ? ~0 : 0xFF)) == 0 &&
           (left.output == right.output ||
            withoutStackTraces(left.output) == withoutStackTraces(right.output));
}

std::string kindOfDifference(const jit::Observation& tested, const jit::Observation& baseline) {
    if (behaveAlike(tested, baseline)) {
        return "";
    }
    if (tested.ending == jit::Ending::Timeout || tested.ending == jit::Ending::Asleep) {
        return "time";
    }
    if (!hasFinished(tested)) {
        return tested.ending == jit::Ending::OutOfMemory ? "memory" : "signal";
    }
    const auto [wrongLine, rightLine] = firstDifferentLines(tested.output, baseline.output);
    const std::string thrown = exceptionAt(wrongLine, tested);
    const std::string expected = exceptionAt(rightLine, baseline);
    return thrown == expected                               ? "value"
           : thrown.empty()                                 ? "missing-" + expected
           : expected.empty() || thrown == "InvalidProgram" ? "extra-" + thrown
                                                            : "other-exception";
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
