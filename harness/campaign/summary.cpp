#include "harness/campaign/summary.h"

#include "harness/search/ledger.h"

namespace jitquake::harness {
namespace {

using Json = nlohmann::ordered_json;

Json profilesOf(const Totals& totals) {
    Json all = Json::object();
    for (const auto& [profile, each] : totals.profiles) {
        Json& object = all[nameOf(profile)] = {{"programs", each.programs},
                                               {"cpu_seconds", jit::seconds(each.cpu)}};
        if (profile == jit::Profile::Tiered) {
            object["tier1"] = each.atTier1;
            object["osr"] = each.withOsr;
            object["tier1_or_osr"] = each.atTier1OrWithOsr;
        }
    }
    return all;
}

Json listOf(const std::vector<FindingRecord>& stored, const CampaignStatus& status) {
    Json findings = Json::array();
    for (const FindingRecord& each : stored) {
        findings.push_back({{"id", each.id()},
                            {"verdict", nameOf(each.verdict)},
                            {"signature", each.signature},
                            {"runtime", each.runtime},
                            {"dir", each.folder.string()},
                            {"new", status.isNew(each)}});
    }
    return findings;
}

Json strategiesOf(const Totals& totals) {
    Json all = Json::object();
    for (const auto& [name, yield] : totals.strategies) {
        all[name] = yieldJson(yield);
    }
    return all;
}

Json coverageOf(const SearchSummary& search) {
    Json all = Json::object();
    for (const auto& [runtime, count] : search.blocksByRuntime) {
        all[runtime] = {{"blocks_covered", count.covered}, {"blocks_total", count.total}};
    }
    return all;
}

} // namespace

Json summaryOf(const CampaignStatus& status) {
    const Totals& totals = status.totals;
    return {{"programs", totals.programs},
            {"invalid_programs", totals.invalidPrograms},
            {"inconclusive_programs", totals.inconclusive},
            {"faulting_programs", totals.faulting},
            {"unconfirmed", totals.unconfirmed},
            {"repeats", totals.repeats},
            {"profiles", profilesOf(totals)},
            {"pending", status.pending},
            {"advisories", totals.advisories},
            {"advisory_samples", totals.advisorySamples},
            {"advisory_cpu_seconds", jit::seconds(totals.advisoryCpu)},
            {"advisory_findings", listOf(status.advisories, status)},
            {"cpu_seconds", jit::seconds(totals.cpu)},
            {"fault_cpu_seconds", jit::seconds(totals.faultCpu)},
            {"known_fault_cpu_seconds", jit::seconds(totals.knownFaultCpu)},
            {"generator_cpu_seconds", jit::seconds(totals.generatorCpu)},
            {"baseline_jit_cpu_seconds", jit::seconds(totals.baselineJitCpu)},
            {"optimizing_jit_cpu_seconds", jit::seconds(totals.optimizingJitCpu)},
            {"optimized_il_bytes", totals.optimizedIlBytes},
            {"blocks_covered", status.search.blocks().covered},
            {"blocks_total", status.search.blocks().total},
            {"coverage", coverageOf(status.search)},
            {"corpus", status.search.corpusSize},
            {"dropped_mutants", totals.droppedMutants},
            {"dropped_cpu_seconds", jit::seconds(totals.droppedCpu)},
            {"strategies", strategiesOf(totals)},
            {"families", status.search.families},
            {"mutators", status.search.mutators},
            {"regressed", status.regressed},
            {"report", status.report.string()},
            {"findings", listOf(status.findings, status)}};
}

} // namespace jitquake::harness
