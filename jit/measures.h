// What is measured about one compilation. These are plain data: the probe writes them into memory
// that it shares with the supervisor.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>

namespace jitquake::jit {

using Duration = std::chrono::nanoseconds;

inline double seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

/// Text of a fixed capacity. What does not fit is cut.
template <std::size_t Capacity> struct FixedText {
    std::array<char, Capacity> characters{};
    std::uint32_t length = 0;

    void assign(std::string_view text) {
        length = static_cast<std::uint32_t>(text.copy(characters.data(), Capacity));
    }
    [[nodiscard]] std::string_view view() const {
        return {characters.data(), std::min<std::size_t>(length, Capacity)};
    }
};

/// Limits on the inlining in one compilation. docs/budgets.md says where the defaults come from.
struct Budgets {
    std::uint64_t inlines = 2048;
    std::uint64_t inlineDepth = 20;
    std::uint64_t genericComplexity = 256;
    std::uint64_t frameBytes = 64 << 10;
};

enum class Inlining : std::uint8_t {
    Observe,
    Diagnose, ///< Also note the chain of inlines that first passes a budget.
    Enforce,  ///< Note that chain, and veto every inline that would pass a budget.
    Forbid,
    Trace, ///< Sample the JIT's stack at each inline candidate.
};

/// Which compilations get their method's name at once. Asking for one makes the runtime convert
/// that module's metadata, which for the core library takes ten milliseconds.
enum class Naming : std::uint8_t {
    All,
    OutsideFramework, ///< The others get their module and token, and a name once they stand out.
    None,
};

enum class Budget : std::uint8_t { None, Inlines, InlineDepth, GenericComplexity, Frame };

struct Compilation {
    std::uint64_t id = 0;
    std::uint32_t process = 0;
    std::uint32_t thread = 0;
    std::uint32_t token = 0; ///< 0 for a dynamic method.
    FixedText<200> method;
    bool inProgram = false; ///< The method is from the image under test, not from the framework.
    bool threw = false;     ///< It ended in an exception, such as a type that would not load.
    Duration cpu{};
    std::uint64_t memoryBytes = 0; ///< Pages that the compiling thread touched for the first time.
    std::uint64_t stackBytes = 0;
    std::uint64_t freeStackBytes = 0; ///< When it began.
    std::uint64_t ilBytes = 0;
    std::uint64_t inlineeIlBytes = 0;  ///< Each distinct inlinee once.
    std::uint64_t importedIlBytes = 0; ///< Of the inlinees, repeats included.
    std::uint64_t inlines = 0;         ///< Candidates that the JIT was allowed to inline.
    std::uint64_t inlineDepth = 0;
    std::uint64_t genericComplexity = 0;
    std::uint64_t frameBytes = 0;
    std::uint64_t codeBytes = 0;
    Budget passedBudget = Budget::None;
    FixedText<600> inlineChain; ///< One method a line, from the root's callee to the inlinee.
};

/// A compiling thread's native stack, reduced to the distinct functions of the JIT on it.
struct StackSample {
    struct Function {
        std::uint32_t start = 0; ///< Offset in the JIT's library.
        std::uint32_t frames = 0;
    };
    static constexpr std::size_t capacity = 48;

    std::uint64_t compilation = 0;
    Duration weight{};                          ///< The compilation's time that it stands for.
    std::array<Function, capacity> functions{}; ///< By outermost frame, outermost first.
    std::uint32_t functionCount = 0;
    std::array<std::uint32_t, 2> innermost{}; ///< The top JIT frame and its caller.
    bool inRuntime = false;                   ///< The JIT was waiting for the runtime.
    std::uint32_t runtimeRecursion = 0;       ///< The function that recursed there, if any.

    [[nodiscard]] std::span<const Function> path() const {
        return std::span(functions).first(std::min<std::size_t>(functionCount, capacity));
    }

    /// The function that recurses most deeply; 0 if none has `leastFrames`. Which function of a
    /// cycle comes first or most often depends on the program, but the lowest address does not.
    [[nodiscard]] std::uint32_t recursion(std::uint32_t leastFrames) const {
        for (const Function& function : path()) {
            leastFrames = std::max(leastFrames, function.frames / 4);
        }
        std::uint32_t lowest = 0;
        for (const Function& function : path()) {
            if (function.frames >= leastFrames && (lowest == 0 || function.start < lowest)) {
                lowest = function.start;
            }
        }
        return lowest;
    }
};

} // namespace jitquake::jit
