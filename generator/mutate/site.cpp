#include "generator/mutate/site.h"

#include "generator/mutate/call_graph.h"
#include "generator/mutate/hazards.h"

#include <algorithm>

namespace jitquake::generator {

using namespace il;

Code operator+(Code left, const Code& right) {
    left.append_range(right);
    return left;
}

bool Site::has(CodeRange range, Op op) {
    return std::ranges::contains(code(range), op, &Instruction::op);
}

void Site::replace(CodeRange range, const Code& replacement) {
    std::erase_if(body().regions, [&](const ExceptionRegion& region) {
        return std::ranges::contains(code(range), placed(region.tryStart));
    });
    Code& all = body().code;
    const auto begin = all.begin() + static_cast<std::ptrdiff_t>(range.begin);
    all.insert(all.erase(begin, begin + static_cast<std::ptrdiff_t>(range.size())),
               replacement.begin(), replacement.end());
}

void Site::addRegion(const ExceptionRegion& region) {
    const std::span inside(std::ranges::find(body().code, placed(region.tryStart)),
                           std::ranges::find(body().code, placed(region.handlerEnd)));
    std::vector<ExceptionRegion> inner;
    std::vector<ExceptionRegion> others{region};
    for (const ExceptionRegion& each : body().regions) {
        (std::ranges::contains(inside, placed(each.tryStart)) ? inner : others).push_back(each);
    }
    inner.append_range(others);
    body().regions = std::move(inner);
}

std::optional<std::size_t> Site::drawInstruction(const std::function<bool(std::size_t)>& suits) {
    std::vector<std::size_t> found;
    for (const Anatomy::Statement& statement : anatomy.statements) {
        if (statement.makesBool || statement.steers) {
            continue;
        }
        for (std::size_t index = statement.range.begin; index < statement.range.end; ++index) {
            if (suits(index)) {
                found.push_back(index);
            }
        }
    }
    return found.empty() ? std::nullopt : std::optional(choices.among(found));
}

TypeId Site::top(std::size_t index) const {
    const StackTypes& stack = anatomy.shape.stackBefore(index);
    return stack && !stack->empty() ? stack->back() : voidType;
}

std::optional<CodeRange> Site::drawExpression(const std::function<bool(TypeId)>& suits,
                                              std::size_t shortest) {
    const auto end = drawInstruction([&](std::size_t at) {
        const auto expression = anatomy.shape.expressionBefore(at);
        const TypeKind kind = module.types[top(at)].kind;
        // Floats of both widths look alike on the stack, and so do numbers and addresses.
        const bool isPlain = kind != TypeKind::Float64 && kind != TypeKind::NativeInt &&
                             kind != TypeKind::ByRef && !isRawAddress(module, top(at));
        return expression && expression->size() >= shortest && isPlain && suits(top(at)) &&
               body().code[expression->begin].op != Op::Dup && !has(*expression, Op::Label);
    });
    return end ? anatomy.shape.expressionBefore(*end) : std::nullopt;
}

std::optional<Slot> Site::drawSlot(TypeId type, bool isWritten) {
    std::vector<Slot> found;
    for (const auto& [slot, use] : anatomy.slots) {
        // Without zeroed locals, only those that are set at the top are sure to have a value.
        const bool hasValue =
            slot.isArgument || body().zeroLocals || !has({0, use.extent.begin}, Op::Label);
        if (use.type == type && hasValue && !(isWritten && use.steers)) {
            found.push_back(slot);
        }
    }
    return found.empty() ? std::nullopt : std::optional(choices.among(found));
}

Code Site::filler() {
    if (const auto passage = anatomy.drawPassage(choices, longestCopy / 4);
        passage && choices.oneIn(2) && !has(*passage, Op::Ret) && !has(*passage, Op::Localloc) &&
        !methodsBehind(module, code(*passage)).contains(method)) {
        return copyRange(body(), body(), *passage);
    }
    const TypeId type = choices.among({int32Type, int32Type, int64Type});
    const auto slot = drawSlot(type, true);
    if (!slot) {
        return value(type, 2) + Code{Instruction(Op::Pop)};
    }
    return Code{slot->load()} + operation(type) + Code{slot->store()};
}

} // namespace jitquake::generator
