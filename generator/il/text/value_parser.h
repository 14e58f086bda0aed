// Reads values that become bytes: constants, data, and the arguments of attributes.
#pragma once

#include "generator/il/text/parsing.h"

namespace jitquake::il::text {

/// `= int32(1)`, if present.
std::optional<Constant> parseInitializer(Cursor& cursor);

/// The operand of `ldc.r4` or `ldc.r8`, as bits.
std::uint64_t parseFloatOperand(Cursor& cursor, std::size_t size);

/// What follows `.data`.
void parseData(Parsing& in);

/// `{ int32(1) property bool Name = bool(true) }`.
Bytes parseAttributeArguments(Parsing& in);

/// `{ [asm]Permission = { property bool Name = bool(true) } }`.
Bytes parsePermissions(Parsing& in);

} // namespace jitquake::il::text
