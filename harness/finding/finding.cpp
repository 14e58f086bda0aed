#include "harness/finding/finding.h"

#include "generator/il/image/writer.h"
#include "generator/il/text/printer.h"
#include "harness/files.h"
#include "harness/finding/report.h"
#include "harness/finding/run_script.h"
#include "harness/finding/self_check.h"
#include "harness/text.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

Json runtimeConfiguration(const jit::Runtime& runtime) {
    return {{"runtimeOptions",
             {{"framework",
               {{"name", "Microsoft.NETCore.App"},
                {"version", runtime.major() > 0 ? runtime.version : "6.0.0"}}},
              {"rollForward", "Major"},
              {"configProperties",
               {{"System.Globalization.Invariant", true},
                {"System.Globalization.PredefinedCulturesOnly", false}}}}}};
}

Json summaryOf(const Finding& finding) {
    const Limits& limits = finding.target.limits;
    Json summary{{"format", findingFormat},
                 {"verdict", nameOf(finding.verdict)},
                 {"signature", finding.signature},
                 {"runtime", finding.target.runtime.version},
                 {"build", finding.target.runtime.build()},
                 {"profile", nameOf(finding.target.profile)},
                 {"stack_bytes", limits.stack},
                 {"env", finding.environment},
                 {"origin", finding.origin},
                 {"arguments", finding.arguments},
                 {"timeout_seconds", jit::seconds(limits.timeout)},
                 {"slow_seconds", jit::seconds(limits.slow)},
                 {"memory_bytes", limits.memory},
                 {"confirmed", !finding.evidence.empty()},
                 {"minimal", finding.isMinimal},
                 {"margin", finding.hasMargin},
                 {"instructions", instructionsBesideSelfCheck(finding.repro)}};
    if (!finding.phase.empty()) {
        summary["phase"] = finding.phase;
    }
    if (finding.growth) {
        summary["growth"] = finding.growth->toJson();
    }
    if (finding.spread) {
        summary["cures"] = finding.cures;
        summary["affected"] = finding.spread->affected;
        summary["clean"] = finding.spread->clean;
    }
    if (finding.target.witness) {
        summary["witness"] = finding.target.witness->name();
    }
    if (finding.healthyExitCode) {
        summary["healthy_exit_code"] = *finding.healthyExitCode;
    }
    if (!finding.advisory.empty()) {
        summary["advisory"] = finding.advisory;
    }
    return summary;
}

} // namespace

std::string causeId(const std::string& runtime, const std::string& signature) {
    const std::string key = runtime + " " + signature;
    boost::crc_32_type checksum;
    checksum.process_bytes(key.data(), key.size());
    return fmt::format("{:08x}", checksum.checksum());
}

std::string Finding::id() const {
    return fmt::format("{}-{}", advisory.empty() ? nameOf(verdict) : advisory,
                       causeId(target.runtime.version, signature));
}

void writeRunnable(const fs::path& folder, const Finding& finding) {
    writeFile(folder / "repro.dll", il::writeImage(finding.repro));
    writeFile(folder / "repro.runtimeconfig.json",
              jsonText(runtimeConfiguration(finding.target.runtime), 2) + "\n");
    writeFile(folder / "run.sh", runScript(finding));
    permissions(folder / "run.sh",
                fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                fs::perm_options::add);
}

void writeFinding(const fs::path& folder, const Finding& finding) {
    const std::string text = il::printModule(finding.repro);
    writeRunnable(folder, finding);
    writeFile(folder / "repro.il", text);
    writeFile(folder / "report.md", report(finding, text));
    writeFile(folder / "finding.json", jsonText(summaryOf(finding), 2) + "\n");
}

} // namespace jitquake::harness
