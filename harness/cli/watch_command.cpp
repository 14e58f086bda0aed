// jitquake watch
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/measures_output.h"
#include "harness/text.h"
#include "harness/watch/watch.h"
#include "jit/errors.h"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

std::vector<std::string> chainOf(const jit::Compilation& compilation) {
    std::vector<std::string> chain;
    if (const std::string text(compilation.inlineChain.view()); !text.empty()) {
        boost::split(chain, text, boost::is_any_of("\n"));
    }
    return chain;
}

std::string remedyFor(const Alert& alert, const std::vector<std::string>& chain) {
    if (chain.empty() || alert.budget == jit::Budget::None) {
        return fmt::format("mark {} [MethodImpl(MethodImplOptions.NoOptimization)], or split it",
                           alert.compilation.method.view());
    }
    // A frame is one inlinee's doing; the other budgets are passed by a whole subtree.
    return fmt::format("mark {} [MethodImpl(MethodImplOptions.NoInlining)]",
                       alert.budget == jit::Budget::Inlines ? chain.front() : chain.back());
}

void announce(const Alert& alert, const Limits& limits, bool json) {
    const std::vector<std::string> chain = chainOf(alert.compilation);
    const auto measure = std::ranges::find(budgetedMeasures(), alert.budget, &Measure::budget);
    const bool passedBudget = alert.budget != jit::Budget::None;
    Extremes extremes;
    extremes.add(alert.compilation);
    if (json) {
        nlohmann::ordered_json object{{"verdict", nameOf(alert.verdict)},
                                      {"advisories", nlohmann::ordered_json::array()}};
        if (passedBudget) {
            object["advisories"].push_back(inlineBudgetAdvisory);
            object["budget"] = measure->key;
            object["vetoed"] = limits.enforcesBudgets;
        }
        extremes.describeIn(object, alert.compilation);
        object["inline_chain"] = chain;
        object["remedy"] = remedyFor(alert, chain);
        printJson(object);
        return;
    }
    const std::string_view method = alert.compilation.method.view();
    printError(isFault(alert.verdict)
                   ? fmt::format("{} in {} ({})", nameOf(alert.verdict), method, extremes.text())
                   : fmt::format("compiling {} {} the budget for {} ({})", method,
                                 limits.enforcesBudgets ? "was held to" : "passes", measure->label,
                                 extremes.text()));
    if (!chain.empty()) {
        printError(fmt::format("  inline chain: {} > {}", method, fmt::join(chain, " > ")));
    }
    printError("  remedy: " + remedyFor(alert, chain));
}

int watch(const JitOptions& options, const std::vector<std::string>& command) {
    if (command.empty()) {
        throw jit::UserError("give the command after --, as in: jitquake watch -- dotnet app.dll");
    }
    WatchOptions watching{command, options.settings(), options.limits()};
    const std::vector<jit::Profile> profiles = options.profiles();
    if (profiles.size() > 1 || std::ranges::contains(profiles, jit::Profile::Stress)) {
        throw jit::UserError("watch runs the command once, on a runtime of the command's choice: "
                             "give --profile full or tiered, and any knobs with --env");
    }
    if (!profiles.empty()) {
        watching.settings.merge(jit::settingsOf(profiles.front()));
    }
    const WatchResult result = watchProcess(
        watching, [&](const Alert& alert) { announce(alert, watching.limits, options.json); });
    for (const std::string& method : result.compilingAtCrash) {
        printError(fmt::format("the command crashed while {} was being compiled; `jitquake run "
                               "--compile-only` on its assembly tells whether the JIT is to blame",
                               method));
    }
    if (!result.sawRuntime) {
        printError(
            "no .NET runtime loaded the probe, so nothing was watched; is the command a .NET "
            "program, and is DOTNET_EnableDiagnostics=0 unset?");
    }
    return result.sawFault ? FoundFault : result.status;
}

} // namespace

Action watchCommand(CLI::App& command) {
    auto options = std::make_shared<JitOptions>();
    options->declare(command, false);
    return [options](const auto& trailing) { return watch(*options, trailing); };
}

} // namespace jitquake::harness
