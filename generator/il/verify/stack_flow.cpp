// Runs a body's reachable blocks on abstract values until the stack at each is settled.
#include "generator/il/verify/stack_flow.h"

#include "generator/il/verify/definedness.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace jitquake::il::verification {
namespace {

constexpr std::uint32_t maxStackDepth = 0xFFFF;

/// What no family claims, such as `nop` and `br`, leaves the stack alone.
bool run(Machine& machine, const Instruction& instruction) {
    return instruction.op == Op::Label || runVariableAccess(machine, instruction) ||
           runCall(machine, instruction) || runArithmetic(machine, instruction) ||
           runMemoryAccess(machine, instruction) || runObjectOperation(machine, instruction);
}

} // namespace

StackFlow::StackFlow(Context& context, const Method& method, const FlowGraph& graph)
    : machine_(context, method), report_(context.report), body_(*method.body), graph_(graph),
      entries_(graph.size()), before_(body_.code.size()) {
    if (graph.size() == 0) {
        return;
    }
    const std::size_t earlierFindings = report_.violations.size();
    flowInto(0, Stack::Empty);
    settle();
    if (areFindingsStale_) {
        report_.violations.resize(earlierFindings);
        machine_.localAccesses.clear();
        for (BlockIndex block = 0; block < graph.size(); ++block) {
            if (entries_[block].stack) {
                runBlock(block);
            }
        }
    }
    report_.place.position.reset();
    for (BlockIndex block = 0; block < graph.size(); ++block) {
        const Entry& entry = entries_[block];
        if (entry.stack.value_or(Stack::Empty) != Stack::Empty && !entry.isKnownInOnePass) {
            report_.addAt(graph[block].begin, Rule::BackwardStack,
                          "only backward jumps lead here, and the stack is not empty");
        }
    }
}

void StackFlow::settle() {
    while (!queue_.empty()) {
        const BlockIndex block = queue_.top();
        queue_.pop();
        Entry& entry = entries_[block];
        entry.isQueued = false;
        areFindingsStale_ = std::exchange(entry.hasRun, true) || areFindingsStale_;
        runBlock(block);
        for (const BlockIndex stale : machine_.staleBlocks) {
            enqueue(stale);
        }
        machine_.staleBlocks.clear();
    }
}

void StackFlow::runBlock(BlockIndex block) {
    machine_.block = block;
    machine_.stack = *entries_[block].stack;
    machine_.constrainedTo.reset();
    machine_.isTailCall = false;
    if (graph_.startsTry(block)) {
        report_.place.position = graph_[block].begin;
        machine_.requireEmptyStack();
    }
    std::uint32_t depth = 0;
    for (std::uint32_t position = graph_[block].begin; position < graph_[block].end; ++position) {
        report_.place.position = position;
        before_[position] = machine_.stack;
        run(machine_, body_.code[position]);
        depth = std::max(depth, machine_.stacks.depth(machine_.stack));
    }
    if (depth > maxStackDepth) {
        report_.add(Rule::Limit, fmt::format("over {} values on the stack", maxStackDepth));
    }
    for (const Edge& edge : graph_.edgesFrom(block)) {
        if (edge.region != nullptr) {
            enterHandler(edge);
        } else {
            flowInto(edge.target, machine_.stack);
        }
        if (edge.region != nullptr || edge.target > block) {
            entries_[edge.target].isKnownInOnePass = true;
        }
    }
}

void StackFlow::enterHandler(const Edge& edge) {
    Stack stack = Stack::Empty;
    if (edge.region->kind == HandlerKind::Catch) {
        const TypeId caught = machine_.types.canonical(edge.region->caught);
        stack = machine_.stacks.push(stack, {.kind = Kind::Reference, .type = caught});
    } else if (edge.region->kind == HandlerKind::Filter) {
        stack = machine_.stacks.push(stack, {.kind = Kind::Reference, .type = objectType});
    }
    flowInto(edge.target, stack);
}

void StackFlow::flowInto(BlockIndex target, Stack incoming) {
    std::optional<Stack>& settled = entries_[target].stack;
    const Stack merged = settled ? merge(*settled, incoming) : incoming;
    if (merged != settled) {
        settled = merged;
        enqueue(target);
    }
}

void StackFlow::enqueue(BlockIndex block) {
    if (!std::exchange(entries_[block].isQueued, true)) {
        queue_.push(block);
    }
}

Stack StackFlow::merge(Stack settled, Stack incoming) {
    Stacks& stacks = machine_.stacks;
    if (stacks.depth(settled) != stacks.depth(incoming)) {
        report_.add(Rule::MergeDepth, fmt::format("a stack of depth {} meets one of depth {}",
                                                  stacks.depth(incoming), stacks.depth(settled)));
        return settled;
    }
    boost::container::small_vector<Value, 4> tops;
    bool hasChanged = false;
    Stack shared = settled;
    for (; shared != incoming; shared = stacks.below(shared), incoming = stacks.below(incoming)) {
        tops.push_back(merge(stacks.top(shared), stacks.top(incoming)));
        hasChanged = hasChanged || tops.back() != stacks.top(shared);
    }
    if (!hasChanged) {
        return settled;
    }
    for (const Value& value : std::views::reverse(tops)) {
        shared = stacks.push(shared, value);
    }
    return shared;
}

// Each property only ever moves one way, which is why the blocks settle.
Value StackFlow::merge(const Value& settled, const Value& incoming) {
    Value merged = settled;
    merged.bits = std::max(settled.bits, incoming.bits);
    merged.isNonBoolConstant = settled.isNonBoolConstant || incoming.isNonBoolConstant;
    merged.pointsIntoFrame = settled.pointsIntoFrame || incoming.pointsIntoFrame;
    merged.pointsIntoInitOnly = settled.pointsIntoInitOnly || incoming.pointsIntoInitOnly;
    if (settled.kind == Kind::Float && incoming.kind == Kind::Float &&
        (settled.precision == Precision::Single) != (incoming.precision == Precision::Single)) {
        report_.add(Rule::ExtraPrecision, "a float32 meets a float64");
    }
    merged.precision = std::max(settled.precision, incoming.precision);
    merged.isPinned = settled.isPinned && incoming.isPinned;
    merged.fitsFloat64 = settled.fitsFloat64 && incoming.fitsFloat64;
    merged.room = settled.isNullPointer()    ? incoming.room
                  : incoming.isNullPointer() ? settled.room
                  : settled.type == incoming.type
                      ? std::min(settled.room, incoming.room)
                      : std::min(roomAt(machine_, settled), roomAt(machine_, incoming));
    merged.origin = settled.origin == incoming.origin ? settled.origin : 0;
    merged.function = settled.function == incoming.function ? settled.function : std::nullopt;
    merged.range = settled.range == incoming.range ? settled.range : Range{};
    if (settled.local != incoming.local) {
        // The address is lost sight of. The path that brought the settled one has yet to learn so.
        machine_.noteAccess(incoming, Access::Read);
        areFindingsStale_ = areFindingsStale_ || settled.local != Value::noLocal;
        merged.local = Value::noLocal;
    }
    if (!machine_.canMeet(settled.kind, incoming.kind) ||
        (settled.kind == Kind::Struct && incoming.kind == Kind::Struct &&
         settled.type != incoming.type)) {
        report_.add(Rule::MergeType, fmt::format("{} meets {}", machine_.describe(incoming),
                                                 machine_.describe(settled)));
    } else if (settled.kind == Kind::Reference && incoming.kind == Kind::Reference) {
        mergeReferences(merged, incoming);
    } else if (isPointer(settled.kind) && isPointer(incoming.kind)) {
        merged.kind = std::max(settled.kind, incoming.kind);
        merged.type = settled.isNullPointer()                                     ? incoming.type
                      : settled.type == incoming.type || incoming.isNullPointer() ? settled.type
                                                                                  : unknownType;
    } else if (settled.kind == Kind::MaybeEnum && isInteger(incoming.kind)) {
        merged.kind = incoming.kind;
        merged.type = unknownType;
    }
    return merged;
}

void StackFlow::mergeReferences(Value& merged, const Value& incoming) {
    Hierarchy& hierarchy = machine_.context.hierarchy;
    if (merged.type == unknownType && !merged.isMerged) {
        merged.type = incoming.type;
    } else if (!hierarchy.isAssignable(incoming.type, merged.type)) {
        const bool widens = !merged.isMerged && hierarchy.isAssignable(merged.type, incoming.type);
        merged.type = widens ? incoming.type : hierarchy.commonBase(merged.type, incoming.type);
        merged.isMerged = true;
    }
    merged.isMerged = merged.isMerged || incoming.isMerged;
}

TypeId StackFlow::typeOf(const Value& value) {
    switch (value.kind) {
    case Kind::Int32:
        return int32Type;
    case Kind::Int64:
        return int64Type;
    case Kind::NativeInt:
        return nativeIntType;
    case Kind::Float:
        return primitive(TypeKind::Float64);
    case Kind::ByRef:
        return machine_.context.module.types.byRef(
            value.type == unknownType ? primitive(TypeKind::UInt8) : value.type);
    case Kind::Reference: // A boxed value has no type that a signature could spell.
        return machine_.types.kindOf(value.type) == Kind::Reference ? value.type : objectType;
    default:
        return value.type == unknownType ? objectType : value.type;
    }
}

std::vector<StackTypes> StackFlow::stackTypes() {
    const Stacks& stacks = machine_.stacks;
    std::vector<StackTypes> result(before_.size());
    for (std::size_t position = 0; position < before_.size(); ++position) {
        if (!before_[position]) {
            continue;
        }
        Stack stack = *before_[position];
        std::vector<TypeId>& types = result[position].emplace(stacks.depth(stack));
        for (; stack != Stack::Empty; stack = stacks.below(stack)) {
            types[stacks.depth(stack) - 1] = typeOf(stacks.top(stack));
        }
    }
    return result;
}

} // namespace jitquake::il::verification
