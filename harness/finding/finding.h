// A fault with its repro, and the folder that holds them. docs/findings.md gives the format.
#pragma once

#include "generator/il/module.h"
#include "harness/judge/target.h"
#include "harness/judge/verdict.h"
#include "harness/pump/growth.h"

#include <nlohmann/json.hpp>

namespace jitquake::harness {

inline constexpr int findingFormat = 1;
inline constexpr std::array<std::string_view, 7> findingFiles{
    "finding.json", "original.dll", "repro.il", "repro.dll", "repro.runtimeconfig.json",
    "run.sh",       "report.md"};

/// Versions of other runtimes.
struct Spread {
    std::vector<std::string> affected;
    std::vector<std::string> clean;
};

struct Finding {
    Verdict verdict = Verdict::Ok;
    std::string signature;
    std::string phase;    ///< Of the JIT, where the fault arises. Empty if that is not known.
    std::string advisory; ///< What was kept in place of a fault, if anything.
    std::string reason;   ///< What the first sighting showed.
    std::string evidence; ///< What the repro did under plain dotnet; empty until it has run there.
    Target target;
    jit::Environment environment; ///< All that the repro needs.
    std::vector<std::string> arguments;
    std::optional<int> healthyExitCode;
    std::optional<jit::Observation> healthy; ///< What the repro does when it is compiled right.
    std::vector<std::string> cures;          ///< As `NAME=VALUE`.
    std::optional<Spread> spread;            ///< None if that was not looked into.
    std::string explanation;                 ///< As `explain` prints it.
    std::string workaround;                  ///< That was tried.
    il::Module repro;
    std::size_t originalInstructions = 0;
    bool isMinimal = false;
    bool hasMargin = false;
    std::optional<Growth> growth;
    nlohmann::ordered_json origin;

    /// The same for every sighting of one cause on one runtime, as long as the verdict is.
    [[nodiscard]] std::string id() const;
    /// Once it is confirmed, which puts the fit to the test.
    void setGrowth(const Growth& fitted) {
        growth = verdict == Verdict::JitSlow ? fitted.withoutHang() : fitted;
    }
};

/// Names a cause on a runtime in a way that suits a file name.
std::string causeId(const std::string& runtime, const std::string& signature);

/// `repro.dll`, its configuration, and `run.sh`: what plain dotnet needs.
void writeRunnable(const std::filesystem::path& folder, const Finding& finding);

/// Everything but `original.dll` and the program's companions.
void writeFinding(const std::filesystem::path& folder, const Finding& finding);

} // namespace jitquake::harness
