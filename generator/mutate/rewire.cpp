// Mutators that change the order in which passages run.
#include "generator/mutate/site.h"

namespace jitquake::generator {

using namespace il;

namespace {

/// The places before, between and after a few passages that follow each other.
std::vector<std::size_t> drawSeams(Site& site) {
    const auto first = site.anatomy.drawPassage(site.choices, longestCopy);
    if (!first) {
        return {};
    }
    std::vector seams{first->begin, first->end};
    for (int left = site.choices.between(1, 4); left > 0; --left) {
        const CodeRange next = site.anatomy.passageAround({seams.back(), seams.back() + 1});
        if (next.begin != seams.back() || next.end == site.anatomy.shape.size()) {
            break;
        }
        seams.push_back(next.end);
    }
    return seams;
}

Code jumpAmong(Site& site, std::span<const Label> targets) {
    if (!site.choices.oneIn(3)) {
        return site.jumpSometimes(site.choices.among(targets));
    }
    std::vector<Label> table(static_cast<std::size_t>(site.choices.scaled(1, 12)));
    std::ranges::generate(table, [&] { return site.choices.among(targets); });
    Code code = site.value(int32Type);
    code.emplace_back(Op::Switch, std::ssize(site.body().switches));
    site.body().switches.push_back(std::move(table));
    return code;
}

} // namespace

/// Adds jumps among passages. Those that may go backwards burn fuel.
bool rewireFlow(Site& site) {
    const std::vector<std::size_t> seams = drawSeams(site);
    if (seams.empty()) {
        return false;
    }
    std::vector<Label> labels(seams.size());
    std::ranges::generate(labels, [&] { return site.body().newLabel(); });
    const Slot fuel = Slot::addLocal(site.body(), int32Type);
    std::vector<Code> jumps(seams.size());
    jumps[0] = {integerConstant(int32Type, site.choices.between(2, 4)), fuel.store()};
    for (std::size_t seam = 0; seam < seams.size(); ++seam) {
        if (seam > 0 && site.choices.oneIn(3)) {
            jumps[seam] = Code{fuel.load(),
                               integerConstant(int32Type, 1),
                               Instruction(Op::Sub),
                               fuel.store(),
                               fuel.load(),
                               integerConstant(int32Type, 0),
                               {Op::Ble, labels[seam]}} +
                          jumpAmong(site, labels);
        } else if (!site.choices.oneIn(3)) {
            jumps[seam] = jumps[seam] + jumpAmong(site, std::span(labels).subspan(seam));
        }
    }
    for (std::size_t seam = seams.size(); seam-- > 0;) {
        site.insert(seams[seam], jumps[seam] + Code{placed(labels[seam])});
    }
    return true;
}

bool swapPassages(Site& site) {
    const std::vector<std::size_t> seams = drawSeams(site);
    if (seams.size() < 3) {
        return false;
    }
    Instruction* const code = site.body().code.data();
    std::rotate(code + seams.front(), code + seams[1], code + seams.back());
    return true;
}

bool dropPassage(Site& site) {
    const std::vector<std::size_t> seams = drawSeams(site);
    if (seams.empty()) {
        return false;
    }
    site.replace({seams.front(), seams[1 + site.choices.below(seams.size() - 1)]}, {});
    return true;
}

} // namespace jitquake::generator
