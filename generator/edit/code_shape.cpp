#include "generator/edit/code_shape.h"

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::size_t unknown = ~std::size_t{0};
constexpr std::size_t longestNeutralRange = 32;

} // namespace

CodeShape::CodeShape(Module& module, MethodId method) : stacks_(inferStacks(module, method)) {
    const Method& definition = module.methods[method];
    std::vector<std::size_t> starts; // Of each value on the stack.
    std::size_t prefixStart = unknown;
    for (const Instruction& instruction : definition.body->code) {
        const std::size_t index = ops_.size();
        ops_.push_back(instruction.op);
        // Where paths meet, a value has no single start.
        if (instruction.op == Op::Label || !stacks_[index]) {
            starts.assign(stacks_[index] ? stacks_[index]->size() : 0, unknown);
        }
        expressionStarts_.push_back(starts.empty() ? unknown : starts.back());
        if (info(instruction.op).flow == Flow::Prefix) {
            prefixStart = std::min(prefixStart, index);
            expressionStarts_.back() = prefixStart == index ? expressionStarts_.back() : unknown;
            continue;
        }
        const StackEffect effect = stackEffect(module, definition, instruction);
        std::size_t start = std::min(std::exchange(prefixStart, unknown), index);
        for (int left = effect.pops; left > 0 && !starts.empty(); --left) {
            start = starts.back();
            starts.pop_back();
        }
        if (instruction.op == Op::Dup) {
            starts.push_back(start);
            start = index;
        }
        if (effect.pushes > 0) {
            starts.push_back(start);
        }
    }
}

std::vector<CodeRange> CodeShape::statements() const {
    std::vector<CodeRange> found;
    std::size_t begin = unknown;
    for (std::size_t index = 0; index <= size(); ++index) {
        const bool followsPrefix = index > 0 && info(ops_[index - 1]).flow == Flow::Prefix;
        if (index < size() && stacks_[index] && (!stacks_[index]->empty() || followsPrefix)) {
            // A handler starts with its exception on the stack, straight after code that leaves.
            if (index > 0 && (ops_[index - 1] == Op::Leave || ops_[index - 1] == Op::Throw)) {
                begin = unknown;
            }
            continue;
        }
        if (begin != unknown) {
            found.push_back({begin, index});
        }
        begin = index < size() && stacks_[index] && ops_[index] != Op::Label ? index : unknown;
    }
    return found;
}

std::optional<CodeRange> CodeShape::expressionBefore(std::size_t end) const {
    if (end >= size() || expressionStarts_[end] == unknown || !stacks_[end] ||
        stacks_[end]->empty()) {
        return std::nullopt;
    }
    return CodeRange{expressionStarts_[end], end};
}

std::optional<CodeRange> CodeShape::neutralFrom(std::size_t begin) const {
    if (!stacks_[begin] || stacks_[begin]->empty() || ops_[begin] == Op::Label) {
        return std::nullopt;
    }
    for (std::size_t end = begin + 1; end < std::min(size(), begin + longestNeutralRange); ++end) {
        if (!stacks_[end]) {
            break;
        }
        if (stacks_[end] == stacks_[begin]) {
            return CodeRange{begin, end};
        }
    }
    return std::nullopt;
}

} // namespace jitquake::generator
