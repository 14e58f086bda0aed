// Runs a body's reachable blocks on abstract values until the stack at each is settled.
#pragma once

#include "generator/il/verify/machine.h"

#include <queue>

namespace jitquake::il::verification {

class StackFlow {
  public:
    /// Reports every violation that needs the stack. The body has passed `checkOperands`.
    StackFlow(Context& context, const Method& method, const FlowGraph& graph);

    [[nodiscard]] std::span<const LocalAccess> localAccesses() const {
        return machine_.localAccesses;
    }
    /// One entry for each element of `Body::code`.
    std::vector<StackTypes> stackTypes();

  private:
    struct Entry {
        std::optional<Stack> stack; ///< Nothing while the block is unreached.
        bool isQueued = false;
        bool hasRun = false;
        bool isKnownInOnePass = false;
    };

    void settle();
    void runBlock(BlockIndex block);
    void enterHandler(const Edge& edge);
    void flowInto(BlockIndex target, Stack incoming);
    Stack merge(Stack settled, Stack incoming);
    Value merge(const Value& settled, const Value& incoming);
    void mergeReferences(Value& merged, const Value& incoming);
    void enqueue(BlockIndex block);
    TypeId typeOf(const Value& value);

    Machine machine_;
    Report& report_;
    const Body& body_;
    const FlowGraph& graph_;
    std::vector<Entry> entries_;
    std::vector<std::optional<Stack>> before_; ///< Per instruction.
    /// In the order of the code, so that forward paths meet before their block runs.
    std::priority_queue<BlockIndex, std::vector<BlockIndex>, std::greater<>> queue_;
    /// Some findings rest on a state that changed afterwards.
    bool areFindingsStale_ = false;
};

} // namespace jitquake::il::verification
