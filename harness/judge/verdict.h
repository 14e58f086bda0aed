// What a run amounts to. docs/verdicts.md gives the exact conditions.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace jitquake::harness {

/// Faults come first, in the order of what they cost a user.
enum class Verdict : std::uint8_t {
    WrongResult,
    RunCrash,
    JitCrash,
    RunHang,
    InvalidProgram,
    JitHang,
    JitMemory,
    StackOverflow,
    JitStackOverflow,
    JitSlow,
    Inconclusive,
    Ok,
};

std::string_view nameOf(Verdict verdict);
std::optional<Verdict> verdictNamed(std::string_view name);
/// Completes "The JIT ...".
std::string_view meaningOf(Verdict verdict);

constexpr bool isFault(Verdict verdict) { return verdict < Verdict::Inconclusive; }

/// The compiled code does something else than it should. One cause can show as any of these.
constexpr bool isWrongCode(Verdict verdict) {
    return verdict == Verdict::WrongResult || verdict == Verdict::RunCrash ||
           verdict == Verdict::RunHang;
}

/// One cause can show as any of these.
constexpr bool isCost(Verdict verdict) {
    return verdict == Verdict::JitHang || verdict == Verdict::JitMemory ||
           verdict == Verdict::JitSlow;
}

constexpr bool isOverflow(Verdict verdict) {
    return verdict == Verdict::StackOverflow || verdict == Verdict::JitStackOverflow;
}

/// The fault is inside a compilation, so no code has to run for it to show.
constexpr bool isInCompilation(Verdict verdict) {
    return isCost(verdict) || verdict == Verdict::JitCrash || verdict == Verdict::JitStackOverflow;
}

} // namespace jitquake::harness
