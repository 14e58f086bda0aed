// Leaves out phases of the stock JIT, by making their functions return at once.
#include "jit/probe/jit_code.h"
#include "jit/probe/probe.h"

#include <algorithm>
#include <utility>

namespace jitquake::jit::probe {
namespace {

/// `xor eax, eax; ret`. As a phase's status, zero says that nothing has changed.
constexpr std::array<std::uint8_t, 3> returnZero{0x31, 0xC0, 0xC3};

} // namespace

void skipPhases(const SkippedPhases& functions) {
    static SkippedPhases current{};
    if (functions == current) {
        return;
    }
    static const JitCode code = JitCode::open();
    const auto overwrite = [](const SkippedPhases& starts, bool restores) {
        for (const std::uint32_t start : starts) {
            const std::size_t index = code.indexOf(code.library + start);
            if (start != 0 && index < code.size) {
                std::copy_n(restores ? code.pristine + index : returnZero.data(), returnZero.size(),
                            code.live + index);
            }
        }
    };
    overwrite(std::exchange(current, functions), true);
    overwrite(current, false);
}

} // namespace jitquake::jit::probe
