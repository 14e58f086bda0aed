// Reads what may be attached to any declaration: attributes and permissions.
#pragma once

#include "generator/il/text/parsing.h"

namespace jitquake::il::text {

/// All the `.custom` directives that come next.
Attributes parseAttributes(Parsing& in);

/// Reads a `.custom` or a `.permissionset` into its list, if one comes next.
bool acceptAnnotation(Parsing& in, Attributes& attributes,
                      std::vector<SecurityDeclaration>& security);

/// Reads `.param type` or `.param constraint` with its attributes, if one comes next.
bool acceptGenericAttributes(Parsing& in, const GenericNames& names,
                             std::vector<GenericParameter>& parameters);

/// Reads a type, and attributes for the entry of `candidates` that has it.
void parseAttributedType(Parsing& in, std::vector<AttributedType>& candidates);

} // namespace jitquake::il::text
