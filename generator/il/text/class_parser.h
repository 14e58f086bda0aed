// Reads the declarations of classes and of their members.
#pragma once

#include "generator/il/text/parsing.h"

namespace jitquake::il::text {

/// What follows `.class`. `nameSpace` is that of the `.namespace` blocks around it.
void parseClass(Parsing& in, const std::string& nameSpace, std::optional<ClassId> enclosing);

/// Reads what may stand in a class or outside any, such as a field or a method, if it comes next.
bool acceptMember(Parsing& in, ClassId owner);

} // namespace jitquake::il::text
