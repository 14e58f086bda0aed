// Checks how exception regions nest, and how control enters and leaves them.
#pragma once

#include "generator/il/verify/flow_graph.h"

namespace jitquake::il::verification {

/// Unreachable code is held to these rules too, since the JIT applies them before it imports.
void checkRegions(const Body& body, const FlowGraph& graph, Report& report);

} // namespace jitquake::il::verification
