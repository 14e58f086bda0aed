// The JIT's executable segment in this process, made writable.
#pragma once

#include <cstddef>
#include <cstdint>

namespace jitquake::jit::probe {

struct JitCode {
    std::uintptr_t library = 0;
    std::uint8_t* live = nullptr;
    const std::uint8_t* pristine = nullptr;
    std::size_t size = 0;

    /// It is empty if the JIT is not loaded, or cannot be written to.
    static JitCode open();

    [[nodiscard]] std::size_t indexOf(std::uintptr_t address) const {
        return address - reinterpret_cast<std::uintptr_t>(live);
    }
};

} // namespace jitquake::jit::probe
