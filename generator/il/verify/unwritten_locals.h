// Finds the locals that some path reads before it has written them.
#pragma once

#include "generator/il/verify/context.h"
#include "generator/il/verify/flow_graph.h"

namespace jitquake::il::verification {

/// Letting an address escape counts as a read.
enum class Access : std::uint8_t { Read, Write };

struct LocalAccess {
    BlockIndex block = 0;
    std::uint32_t local = 0;
    std::optional<FieldId> field; ///< Nothing for the whole local.
    Access access = Access::Read;
};

/// Reports each such local once. Within a block, `accesses` are in the order of the code. What a
/// `finally` handler writes does not count after it.
void checkUnwrittenLocals(Context& context, const Body& body, const FlowGraph& graph,
                          std::span<const LocalAccess> accesses);

} // namespace jitquake::il::verification
