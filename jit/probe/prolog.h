// Reads the size of a method's frame from its machine code.
#pragma once

#include <cstdint>
#include <span>

namespace jitquake::jit::probe {

/// The stack that the prolog takes, with the return address and saved registers.
std::uint64_t frameBytes(std::span<const std::uint8_t> code);

} // namespace jitquake::jit::probe
