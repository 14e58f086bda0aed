#include "generator/edit/repeat.h"

#include <algorithm>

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

  private:
    boost::unordered_flat_map<Label, Label> fresh_;
};

Instruction relabelled(Body& body, Instruction instruction, const Relabelling& relabel) {
    if (instruction.op == Op::Label || info(instruction.op).operand == OperandKind::Target32) {
        instruction.operand = indexOf(relabel(instruction.as<Label>()));
    } else if (instruction.op == Op::Switch) {
        std::vector<Label> targets = body.switches[instruction.as<std::size_t>()];
        std::ranges::transform(targets, targets.begin(), std::cref(relabel));
        instruction.operand = std::ssize(body.switches);
        body.switches.push_back(std::move(targets));
    }
    return instruction;
}

} // namespace

void repeatRange(Body& body, CodeRange range, std::size_t extra) {
    const auto original = std::span(body.code).subspan(range.begin, range.size());
    std::vector<Instruction> copies;
    std::vector<ExceptionRegion> regions;
    for (std::size_t copy = 0; copy < extra; ++copy) {
        const Relabelling relabel(body, original);
        for (const Instruction& instruction : original) {
            copies.push_back(relabelled(body, instruction, relabel));
        }
        for (ExceptionRegion region : body.regions) {
            if (relabel.covers(region.tryStart) && relabel.covers(region.handlerEnd)) {
                for (Label* label : {&region.tryStart, &region.tryEnd, &region.handlerStart,
                                     &region.handlerEnd, &region.filterStart}) {
                    *label = relabel(*label);
                }
                regions.push_back(region);
            }
        }
    }
    body.code.insert(body.code.begin() + static_cast<std::ptrdiff_t>(range.end), copies.begin(),
                     copies.end());
    // First, since they may lie inside others and nothing else lies inside them.
    body.regions.insert(body.regions.begin(), regions.begin(), regions.end());
}

} // namespace jitquake::generator
