// Finds where the braces of `.try { } catch { }` go.
#pragma once

#include "generator/il/encoding.h"

#include <optional>
#include <vector>

namespace jitquake::il::text {

enum class BlockRole : std::uint8_t { Try, Filter, Handler };

struct Brace {
    std::uint32_t offset = 0;
    bool opens = false;
    BlockRole role = BlockRole::Try;
    std::size_t region = 0;
};

/// In the order of the text. Gives nothing where braces would not read back as the same regions in
/// the same order, or would nest too deep to be read; labels must then delimit the regions.
std::optional<std::vector<Brace>> layOutRegions(const Body& body, const EncodedBody& encoded);

} // namespace jitquake::il::text
