// Pumps code where it stands: a reduced program is mostly the repeats that its fault needs, so any
// stretch from the middle is likely to be one of them.
#include "generator/pump/multiply.h"
#include "generator/pump/pump.h"
#include "generator/pump/seams.h"

#include <algorithm>
#include <set>

namespace jitquake::generator {
namespace {

using namespace il;

constexpr std::size_t mostMethods = 3;

std::vector<CodeRange> repeatableRanges(const Seams& seams) {
    std::vector<CodeRange> ranges;
    const CodeShape& shape = seams.shape;
    const std::vector<CodeRange> statements = shape.statements();
    const std::size_t middle = statements.size() / 2;
    for (const std::size_t count :
         std::initializer_list<std::size_t>{1, 2, 3, 4, 6, middle / 2, middle}) {
        for (const std::size_t shift : {0U, 1U}) {
            const std::size_t first = middle - std::min(middle, count / 2 + shift);
            if (count > 0 && first + count < statements.size()) {
                // Up to the next statement, which takes in the labels that end these.
                ranges.push_back({statements[first].begin, statements[first + count].begin});
            }
        }
    }
    for (std::size_t index = shape.size() / 2, found = 0; index < shape.size() && found < 2;
         ++index) {
        if (const auto range = shape.neutralFrom(index)) {
            ranges.push_back(*range);
            ++found;
        }
    }
    // The shortest first, since they allow the finest steps.
    std::ranges::sort(ranges, {},
                      [](CodeRange range) { return std::pair(range.size(), range.begin); });
    ranges.erase(std::unique(ranges.begin(), ranges.end()), ranges.end());
    return ranges;
}

/// The construct halfway down a nest of exception regions and loops, with the next as its core.
std::optional<Fragment> middleOfNest(const Seams& seams) {
    const Body& body = seams.body;
    std::set<CodeRange> constructs;
    for (const ExceptionRegion& region : body.regions) {
        constructs.insert(seams.widened(seams.extentOf(region), true));
    }
    for (std::size_t index = 0; index < body.code.size(); ++index) {
        forEachTarget(body, body.code[index], [&](Label target) {
            if (seams.placeOf(target) < index) {
                constructs.insert(seams.widened({seams.placeOf(target), index + 1}, true));
            }
        });
    }
    std::vector<CodeRange> nest;
    for (const CodeRange construct : constructs) {
        if (nest.empty() ||
            (construct.begin > nest.back().begin && construct.end < nest.back().end)) {
            nest.push_back(construct);
        }
    }
    const std::size_t inner = nest.size() / 2;
    return inner > 0 ? std::optional(Fragment{nest[inner - 1], nest[inner]}) : std::nullopt;
}

} // namespace

std::vector<Pump> codePumps(Module& module) {
    std::vector<std::pair<std::size_t, MethodId>> largest;
    forEachBody(module,
                [&](MethodId id, const Body& body) { largest.emplace_back(body.code.size(), id); });
    std::ranges::sort(largest, std::greater());
    largest.resize(std::min(largest.size(), mostMethods));

    std::vector<Pump> pumps;
    for (const auto& [size, method] : largest) {
        const Seams seams(module, method);
        std::vector<Fragment> fragments;
        if (const auto nest = middleOfNest(seams)) {
            fragments.push_back(*nest);
        }
        for (const CodeRange range : repeatableRanges(seams)) {
            fragments.push_back({range});
        }
        for (const Fragment& fragment : fragments) {
            const std::size_t unit =
                fragment.whole.size() - fragment.core.value_or(CodeRange()).size();
            for (const Style style : {Style{Locals::Fresh}, Style{Locals::Shared, true}}) {
                pumps.push_back({fragment.core ? "nest statements" : "repeat statements", method,
                                 [id = method, fragment, style](Module& pumped, std::size_t n) {
                                     multiply(pumped, id, fragment, style, n);
                                 },
                                 unit, 1 + std::max<std::size_t>(1, size / 4 / unit)});
            }
        }
    }
    return pumps;
}

} // namespace jitquake::generator
