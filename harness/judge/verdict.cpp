#include "harness/judge/verdict.h"

#include <array>

namespace jitquake::harness {
namespace {

struct Wording {
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<Wording, static_cast<std::size_t>(Verdict::Ok) + 1> wordings{{
    {"wrong-result", "makes code that computes something else than unoptimized code does"},
    {"run-crash", "makes code that crashes, where unoptimized code does not"},
    {"jit-crash", "crashes or fails an assert"},
    {"run-hang", "makes code that never ends, where unoptimized code does"},
    {"invalid-program", "rejects valid IL"},
    {"jit-hang", "does not finish one compilation within the time-out"},
    {"jit-memory", "passes the memory limit in one compilation"},
    {"stack-overflow",
     "makes code that overflows a stack of which unoptimized code needs a quarter"},
    {"jit-stack-overflow", "overflows the stack while it compiles"},
    {"jit-slow", "takes over ten times the usual time for a method of this size"},
    {"inconclusive", "cannot be judged on this program"},
    {"ok", "shows no fault"},
}};

} // namespace

std::string_view nameOf(Verdict verdict) {
    return wordings[static_cast<std::size_t>(verdict)].name;
}

std::string_view meaningOf(Verdict verdict) {
    return wordings[static_cast<std::size_t>(verdict)].meaning;
}

std::optional<Verdict> verdictNamed(std::string_view name) {
    for (std::size_t index = 0; index < wordings.size(); ++index) {
        if (wordings[index].name == name) {
            return static_cast<Verdict>(index);
        }
    }
    return std::nullopt;
}

} // namespace jitquake::harness
