#include "harness/search/trim.h"

#include "generator/il/image/writer.h"
#include "generator/mutate/call_graph.h"
#include "generator/mutate/mutate.h"
#include "generator/mutate/site.h"
#include "harness/minimize/focus.h"
#include "harness/minimize/pass.h"

namespace jitquake::harness {
namespace {

using namespace il;
using generator::Slot;

constexpr int thinningRuns = 8;

/// A driver calls each root in a `try`, or else has it compiled.
std::set<CodeRange> callsOfRoots(generator::Site& driver) {
    std::set<CodeRange> calls;
    const Code& code = driver.body().code;
    for (const ExceptionRegion& region : driver.body().regions) {
        const auto start = static_cast<std::size_t>(
            std::ranges::find(code, generator::placed(region.tryStart)) - code.begin());
        calls.insert(driver.anatomy.passageAround({start, start + 1}));
    }
    for (const auto& statement : driver.anatomy.statements) {
        if (code[statement.range.begin].op == Op::Ldtoken && driver.body().regions.empty()) {
            calls.insert(statement.range);
        }
    }
    return calls;
}

void dropFromBottom(generator::Site& driver, const std::set<CodeRange>& ranges) {
    std::size_t limit = driver.body().code.size();
    for (const CodeRange range : std::vector(ranges.rbegin(), ranges.rend())) {
        if (range.end <= limit) {
            driver.replace(range, {});
            limit = range.begin;
        }
    }
}

/// The statements that make and show arguments which no call takes any more.
std::set<CodeRange> unusedFixtures(generator::Site& driver) {
    std::map<CodeRange, std::set<Slot>> unused;
    std::set<Slot> needed;
    const std::set<CodeRange> calls = callsOfRoots(driver);
    for (const auto& statement : driver.anatomy.statements) {
        const bool isNeeded =
            std::ranges::any_of(calls,
                                [&](CodeRange call) {
                                    return call.begin < statement.range.end &&
                                           statement.range.begin < call.end;
                                }) ||
            driver.anatomy.passageAround(statement.range) != statement.range ||
            (driver.has(statement.range, Op::Stsfld) && !driver.has(statement.range, Op::Ldsfld));
        for (const Instruction& instruction : driver.code(statement.range)) {
            if (const auto slot = Slot::of(instruction); slot && !slot->isArgument) {
                (isNeeded ? needed : unused[statement.range]).insert(*slot);
            }
        }
    }
    while (std::erase_if(unused, [&](const auto& each) {
               const bool isNeeded = std::ranges::any_of(
                   each.second, [&](Slot slot) { return needed.contains(slot); });
               if (isNeeded) {
                   needed.insert(each.second.begin(), each.second.end());
               }
               return isNeeded;
           }) > 0) {
    }
    std::set<CodeRange> ranges;
    for (const auto& [range, slots] : unused) {
        ranges.insert(range);
    }
    return ranges;
}

} // namespace

std::optional<MethodId> methodUnderTest(const Module& module, std::uint32_t token) {
    const std::optional<MethodId> id = methodWithToken(module, token);
    return id && module.methods[*id].name != ".cctor" &&
                   (module.methods[*id].implFlags & impl_flag::noOptimization) == 0
               ? id
               : std::nullopt;
}

Module onlyRootOf(Module module, MethodId method) {
    Module focused = module;
    generator::Choices unused(0);
    bool isReached = false;
    for (const MethodId id : module.definedMethods()) {
        if (!generator::isDriver(module, id)) {
            continue;
        }
        generator::Site driver(focused, id, unused);
        std::set<CodeRange> calls = callsOfRoots(driver);
        // One call that leads there is enough.
        if (const auto leading = std::ranges::find_if(
                calls,
                [&](CodeRange call) {
                    return generator::methodsBehind(module, driver.code(call)).contains(method);
                });
            leading != calls.end()) {
            calls.erase(leading);
            isReached = true;
        }
        dropFromBottom(driver, calls);
        generator::Site rest(focused, id, unused);
        dropFromBottom(rest, unusedFixtures(rest));
    }
    focused = withoutUnusedDefinitions(std::move(focused));
    return isReached && verify(focused).empty() ? std::move(focused) : std::move(module);
}

Module thinOut(Module module, generator::Choices& choices,
               const std::function<bool(const Module&)>& isStillGood) {
    const generator::Mutator& drop = generator::mutatorNamed("drop");
    int steps = static_cast<int>(std::clamp<std::size_t>(module.instructionCount() / 200, 1, 4));
    for (int left = thinningRuns; left > 0; --left) {
        auto smaller = generator::mutate(module, {}, choices, steps,
                                         [&]() -> const generator::Mutator& { return drop; });
        if (smaller && isStillGood(smaller->module)) {
            module = std::move(smaller->module);
        } else {
            steps = std::max(1, steps - 1);
        }
    }
    Module tidy = withoutUnusedDefinitions(module);
    return verify(tidy).empty() ? std::move(tidy) : std::move(module);
}

} // namespace jitquake::harness
