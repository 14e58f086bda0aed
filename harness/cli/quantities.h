// Reads the numbers that people type: counts, times such as `1.5m`, and sizes such as `512K`.
#pragma once

#include "jit/measures.h"

#include <string>

namespace jitquake::harness {

// These throw `UserError` naming `option`.
std::uint64_t parseCount(const std::string& option, const std::string& text,
                         std::uint64_t least = 0, std::uint64_t most = ~std::uint64_t{0});
jit::Duration parseTime(const std::string& option, const std::string& text);
std::uint64_t parseSize(const std::string& option, const std::string& text, std::uint64_t least = 0,
                        std::uint64_t most = 1ULL << 50);

} // namespace jitquake::harness
