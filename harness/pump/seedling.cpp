#include "harness/pump/seedling.h"

#include "generator/generate.h"
#include "generator/il/verify/verifier.h"
#include "generator/pump/stage.h"
#include "harness/minimize/focus.h"
#include "harness/minimize/pass.h"

namespace jitquake::harness {
namespace {

constexpr int mostDraws = 8;

std::optional<generator::Pump> drawInPlace(const il::Module& module, generator::Choices& choices) {
    const std::vector<generator::Pump> pumps =
        choices.oneIn(3) ? generator::callPumps(module) : generator::typePumps(module);
    return pumps.empty() ? std::nullopt : std::optional(choices.among(pumps));
}

} // namespace

std::optional<Seedling> drawSeedling(const il::Module& source, generator::Choices& choices) {
    for (int draw = 0; draw < mostDraws; ++draw) {
        il::Module module = source;
        const bool isInPlace = choices.oneIn(16);
        auto pump = isInPlace ? drawInPlace(module, choices) : stageFragment(module, choices);
        if (!pump) {
            continue;
        }
        il::Module base = withoutUnusedDefinitions(
            std::move(focusOn(module, pump->method, generator::healthyExitCode).front()));
        if (il::verify(base).empty()) {
            return Seedling{std::move(base), std::move(*pump), isInPlace};
        }
    }
    return std::nullopt;
}

} // namespace jitquake::harness
