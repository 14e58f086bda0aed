// Names the functions of a native library, where it or its debug file has symbols.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace jitquake::jit {

/// The name, without parameters, of the function that starts at `offset`; otherwise, as in a
/// shipped JIT, `libclrjit.so+0x1a2b30`.
std::string functionName(const std::filesystem::path& library, std::uint32_t offset);

} // namespace jitquake::jit
