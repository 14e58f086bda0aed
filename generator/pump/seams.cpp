#include "generator/pump/seams.h"

#include <algorithm>

namespace jitquake::generator {

using namespace il;

Seams::Seams(Module& module, MethodId method)
    : body(*module.methods[method].body), shape(module, method), places_(body.labelCount) {
    for (std::size_t index = 0; index < body.code.size(); ++index) {
        if (body.code[index].op == Op::Label) {
            places_[body.code[index].as<std::size_t>()] = index;
        }
    }
}

CodeRange Seams::extentOf(const ExceptionRegion& region) const {
    return {std::min(placeOf(region.tryStart), placeOf(region.handlerStart)),
            std::max(placeOf(region.tryEnd), placeOf(region.handlerEnd)) + 1};
}

bool Seams::isSeam(std::size_t index) const {
    const StackTypes& stack = shape.stackBefore(index);
    return stack && stack->empty() &&
           (index == 0 || info(body.code[index - 1].op).flow != Flow::Prefix);
}

CodeRange Seams::withoutOuterLabels(CodeRange range) const {
    while (range.size() > 1 && body.code[range.begin].op == Op::Label) {
        ++range.begin;
    }
    while (range.size() > 1 && body.code[range.end - 1].op == Op::Label) {
        --range.end;
    }
    return range;
}

CodeRange Seams::toSeams(CodeRange range) const {
    while (range.begin > 0 && !isSeam(withoutOuterLabels(range).begin)) {
        --range.begin;
    }
    const auto endsAtSeam = [&] {
        const StackTypes& stack = shape.stackBefore(range.end);
        const Op last = body.code[withoutOuterLabels(range).end - 1].op;
        return !stack || isSeam(range.end) || last == Op::Leave || info(last).flow == Flow::Exit;
    };
    while (range.end < body.code.size() && !endsAtSeam()) {
        ++range.end;
    }
    while (range.begin > 0 && body.code[range.begin - 1].op == Op::Label) {
        --range.begin;
    }
    while (range.end < body.code.size() && body.code[range.end].op == Op::Label) {
        ++range.end;
    }
    return range;
}

CodeRange Seams::widened(CodeRange range, bool isClosed) const {
    for (CodeRange before; before != range;) {
        before = range;
        range = toSeams(range);
        const CodeRange inner = withoutOuterLabels(range);
        const auto isInside = [&](std::size_t index) {
            return index >= inner.begin && index < inner.end;
        };
        const auto cover = [&](std::size_t index) {
            range = {std::min(range.begin, index), std::max(range.end, index + 1)};
        };
        for (const ExceptionRegion& region : body.regions) {
            if (std::ranges::any_of(std::array{region.tryStart, region.tryEnd, region.handlerStart,
                                               region.handlerEnd},
                                    [&](Label label) { return isInside(placeOf(label)); })) {
                cover(extentOf(region).begin);
                cover(extentOf(region).end - 1);
            }
        }
        for (std::size_t jump = 0; jump < body.code.size(); ++jump) {
            forEachTarget(body, body.code[jump], [&](Label label) {
                const std::size_t target = placeOf(label);
                if ((isInside(jump) || isInside(target)) && (isClosed || !isSeam(target))) {
                    cover(jump);
                    cover(target);
                }
            });
        }
    }
    return range;
}

} // namespace jitquake::generator
