// jitquake fuzz
#include "harness/campaign/campaign.h"
#include "harness/campaign/seeds.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/deadline.h"
#include "harness/text.h"

#include <fmt/chrono.h>

namespace jitquake::harness {
namespace {

using Json = nlohmann::ordered_json;

struct FuzzOptions {
    CampaignOptions campaign;
    JitOptions jit;
    FamilyOptions families;
    std::vector<std::filesystem::path> corpora;
    bool skipsMinimizing = false;
};

std::string statusLine(const CampaignStatus& status) {
    return fmt::format(
        "{:%T} {}: {} programs ({:.0f}/s), {} blocks, {} faulting, {} findings, {} pending",
        std::chrono::floor<std::chrono::seconds>(status.elapsed),
        status.isSearching ? "searching" : "minimizing", status.totals.programs,
        static_cast<double>(status.totals.programs) / jit::seconds(status.elapsed),
        status.search.blocks().covered, status.totals.faulting, status.findings.size(),
        status.pending);
}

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

Json listOf(const std::vector<FindingSummary>& stored) {
    Json findings = Json::array();
    for (const FindingSummary& each : stored) {
        findings.push_back({{"id", each.id},
                            {"verdict", each.verdict},
                            {"signature", each.signature},
                            {"runtime", each.runtime},
                            {"dir", each.folder.string()},
                            {"new", each.isNew}});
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
            {"advisory_findings", listOf(status.advisories)},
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
            {"findings", listOf(status.findings)}};
}

void printSummary(const CampaignStatus& status) {
    printLine(fmt::format(
        "{} programs in {:.0f} CPU-seconds; {} of {} blocks of the JIT; {} findings",
        status.totals.programs, jit::seconds(status.totals.cpu), status.search.blocks().covered,
        status.search.blocks().total, status.findings.size()));
    for (const auto* stored : {&status.findings, &status.advisories}) {
        for (const FindingSummary& each : *stored) {
            printLine(printable(fmt::format("  {:<5} {:<18} {:<8} {}", each.isNew ? "new" : "known",
                                            stored == &status.findings ? each.verdict : "advisory",
                                            each.runtime, each.folder.string())));
        }
    }
    if (status.pending > 0) {
        printLine(fmt::format("{} more wait to be minimized: run the same command again",
                              status.pending));
    }
}

int fuzz(FuzzOptions& options) {
    CampaignOptions& campaign = options.campaign;
    campaign.families = options.families.families();
    campaign.targets = options.jit.targets();
    if (const auto profiles = options.jit.profiles(); !profiles.empty()) {
        campaign.profiles = profiles;
    }
    campaign.seeds = seedFiles(options.corpora);
    campaign.minimizes = !options.skipsMinimizing;
    if (!campaign.time && !campaign.runs) {
        campaign.time = std::chrono::minutes(10);
    }
    catchInterrupts();
    CampaignStatus result =
        runCampaign(campaign, [](const CampaignStatus& status) { showStatus(statusLine(status)); });
    showStatus("");

    std::ranges::sort(result.findings, {}, [](const FindingSummary& each) {
        return std::pair(verdictNamed(each.verdict), each.id);
    });
    if (options.jit.json) {
        printJson(summaryOf(result));
    } else {
        printSummary(result);
    }
    return result.pending > 0 || std::ranges::any_of(result.findings, &FindingSummary::isNew)
               ? FoundFault
               : NoFault;
}

} // namespace

Action fuzzCommand(CLI::App& command) {
    auto options = std::make_shared<FuzzOptions>();
    CampaignOptions& campaign = options->campaign;
    command
        .add_option("--out", campaign.folder, "The campaign's folder; an existing one is resumed")
        ->required();
    addTime(command, "--time", "How long to search (10m, unless --runs is given)", campaign.time);
    addCount(command, "--runs", "How many programs to try", campaign.runs);
    addCount(command, "--seed", "The campaign's seed (the folder's, or a random one)",
             campaign.seed);
    addJobs(command, campaign.jobs);
    command
        .add_option("--strategy", campaign.strategies, "Where programs come from (all of these)")
        ->delimiter(',')
        ->check(CLI::IsMember(strategyNames()));
    command
        .add_option("--corpus", options->corpora, "A folder of .il and .dll programs to start from")
        ->allow_extra_args(false);
    options->families.declare(command);
    command.add_flag("--no-minimize", options->skipsMinimizing,
                     "Confirm faults, but keep their programs whole");
    options->jit.declare(command);
    return [options](const auto& /*trailing*/) { return fuzz(*options); };
}

} // namespace jitquake::harness
