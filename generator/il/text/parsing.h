// What all parts of one parse share.
#pragma once

#include "generator/il/text/type_parser.h"

namespace jitquake::il::text {

/// Reading almost anything may add to the module's pools, which moves their items: read first, and
/// then look up the record to store it in.
struct Parsing {
    Cursor cursor;
    Module module;
    Symbols symbols{module, cursor};
    TypeParser types{module, cursor, symbols};
};

template <class Item> void append(std::vector<Item>& items, std::vector<Item> more) {
    items.insert(items.end(), std::make_move_iterator(more.begin()),
                 std::make_move_iterator(more.end()));
}

} // namespace jitquake::il::text
