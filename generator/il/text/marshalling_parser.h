// Reads marshalling descriptors.
#pragma once

#include "generator/il/text/cursor.h"

namespace jitquake::il::text {

/// `marshal(lpwstr[])` as its bytes, or none if there is no such clause.
Bytes parseMarshalling(Cursor& cursor);

} // namespace jitquake::il::text
