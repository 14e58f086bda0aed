#include "generator/edit/repeat.h"

#include <algorithm>
#include <deque>

namespace jitquake::generator {
namespace {

using namespace il;

class Relabelling {
  public:
    Relabelling(Body& body, std::span<const Instruction> code) {
        for (const Instruction& instruction : code) {
            if (instruction.op == Op::Label) {
                fresh_[instruction.as<Label>()] = body.newLabel();
            }
        }
    }

    [[nodiscard]] bool covers(Label label) const { return fresh_.contains(label); }

    Label operator()(Label label) const {
        const auto found = fresh_.find(label);
        return found == fresh_.end() ? label : found->second;
    }

    [[nodiscard]] bool covers(const ExceptionRegion& region) const {
        return covers(region.tryStart) && covers(region.handlerEnd);
    }

    ExceptionRegion operator()(ExceptionRegion region) const {
        for (Label* label : {&region.tryStart, &region.tryEnd, &region.handlerStart,
                             &region.handlerEnd, &region.filterStart}) {
            *label = (*this)(*label);
        }
        return region;
    }

  private:
    boost::unordered_flat_map<Label, Label> fresh_;
};

Instruction relabelled(Body& body, const Body& from, Instruction instruction,
                       const Relabelling& relabel) {
    if (instruction.op == Op::Label || info(instruction.op).operand == OperandKind::Target32) {
        instruction.operand = indexOf(relabel(instruction.as<Label>()));
    } else if (instruction.op == Op::Switch) {
        std::vector<Label> targets = from.switches[instruction.as<std::size_t>()];
        std::ranges::transform(targets, targets.begin(), std::cref(relabel));
        instruction.operand = std::ssize(body.switches);
        body.switches.push_back(std::move(targets));
    }
    return instruction;
}

} // namespace

std::vector<Instruction> copyRange(Body& to, const Body& from, CodeRange range) {
    const auto original = std::span(from.code).subspan(range.begin, range.size());
    const Relabelling relabel(to, original);
    std::vector<ExceptionRegion> regions;
    for (const ExceptionRegion& region : from.regions) {
        if (relabel.covers(region)) {
            regions.push_back(relabel(region));
        }
    }
    // First, since they may come to lie inside others and nothing else lies inside them.
    to.regions.insert(to.regions.begin(), regions.begin(), regions.end());
    std::vector<Instruction> code;
    code.reserve(original.size());
    for (const Instruction& instruction : original) {
        code.push_back(relabelled(to, from, instruction, relabel));
    }
    return code;
}

void repeatRange(Body& body, CodeRange range, std::size_t extra) {
    nestRange(body, range, {range.end, range.end}, extra);
}

void nestRange(Body& body, CodeRange range, CodeRange core, std::size_t extra) {
    const auto at = [&](std::size_t index) {
        return body.code.begin() + static_cast<std::ptrdiff_t>(index);
    };
    std::vector<Instruction> shell(at(range.begin), at(core.begin));
    shell.insert(shell.end(), at(core.end), at(range.end));
    const std::span<Instruction> inner(at(core.begin), at(core.end));
    const auto isInCore = [&](const ExceptionRegion& region) {
        return std::ranges::contains(inner, Instruction(Op::Label, region.handlerEnd));
    };

    // What closes a copy, and its regions, go before those of the copy around it.
    std::vector<Instruction> openings;
    std::deque<Instruction> closings;
    std::deque<ExceptionRegion> regions;
    for (std::size_t copy = 1; copy <= extra; ++copy) {
        const Relabelling relabel(body, shell);
        std::vector<Instruction> code;
        code.reserve(shell.size());
        for (const Instruction& instruction : shell) {
            code.push_back(relabelled(body, body, instruction, relabel));
        }
        const auto split = code.begin() + (at(core.begin) - at(range.begin));
        openings.insert(openings.end(), code.begin(), split);
        closings.insert(closings.begin(), split, code.end());
        auto place = regions.begin();
        for (const ExceptionRegion& region : body.regions) {
            if (relabel.covers(region)) {
                place = std::next(regions.insert(place, relabel(region)));
            }
        }
        for (Instruction& instruction : copy == extra ? inner : inner.first(0)) {
            instruction = relabelled(body, body, instruction, relabel);
        }
    }
    const auto outerRegions =
        std::find_if(body.regions.rbegin(), body.regions.rend(), isInCore).base();
    body.regions.insert(outerRegions, regions.begin(), regions.end());
    body.code.insert(at(core.end), closings.begin(), closings.end());
    body.code.insert(at(core.begin), openings.begin(), openings.end());
}

} // namespace jitquake::generator
