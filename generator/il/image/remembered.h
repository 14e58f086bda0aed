// Computes each value of a map once.
#pragma once

namespace jitquake::il::image {

/// `make` may add other entries to `map`.
template <class Map, class Make>
typename Map::mapped_type remembered(Map& map, const typename Map::key_type& key, Make make) {
    if (const auto known = map.find(key); known != map.end()) {
        return known->second;
    }
    return map.emplace(key, make()).first->second;
}

} // namespace jitquake::il::image
