// Prints a method's locals, instructions and exception regions.
#pragma once

#include "generator/il/text/lines.h"
#include "generator/il/text/reference_printer.h"

namespace jitquake::il::text {

/// `method` must have a body.
void printBody(const Module& module, const Method& method, ReferencePrinter& references,
               Lines& lines);

} // namespace jitquake::il::text
