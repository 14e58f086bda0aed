// Prints the classes that a module defines, with their members.
#pragma once

#include "generator/il/text/annotation_printer.h"

namespace jitquake::il::text {

void printClasses(Printing& out);

} // namespace jitquake::il::text
