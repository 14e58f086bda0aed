// jitquake fuzz
#include "harness/campaign/seeds.h"
#include "harness/campaign/summary.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/deadline.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <fmt/chrono.h>

namespace jitquake::harness {
namespace {

struct FuzzOptions {
    CampaignOptions campaign;
    JitOptions jit;
    FamilyOptions families;
    std::vector<std::filesystem::path> corpora;
    std::vector<std::filesystem::path> knownLists;
    bool skipsMinimizing = false;
};

Shard parseShard(const std::string& option, const std::string& text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        throw jit::UserError(fmt::format("{} takes I/N, such as 1/4", option));
    }
    const std::uint64_t count = parseCount(option, text.substr(slash + 1), 1);
    const std::uint64_t index = parseCount(option, text.substr(0, slash), 0);
    if (index > count || count > 1'000'000) {
        throw jit::UserError(
            fmt::format("{} takes I/N, with I up to N and N up to a million", option));
    }
    return {index % count, count};
}

std::string statusLine(const CampaignStatus& status) {
    return fmt::format(
        "{:%T} {}: {} programs ({:.0f}/s), {} blocks, {} faulting, {} findings, {} pending",
        std::chrono::floor<std::chrono::seconds>(status.elapsed),
        status.isSearching ? "searching" : "minimizing", status.totals.programs,
        static_cast<double>(status.totals.programs) / jit::seconds(status.elapsed),
        status.search.blocks().covered, status.totals.faulting, status.findings.size(),
        status.pending);
}

void printSummary(const CampaignStatus& status) {
    printLine(fmt::format(
        "{} programs in {:.0f} CPU-seconds; {} of {} blocks of the JIT; {} findings",
        status.totals.programs, jit::seconds(status.totals.cpu), status.search.blocks().covered,
        status.search.blocks().total, status.findings.size()));
    for (const auto* stored : {&status.findings, &status.advisories}) {
        for (const FindingRecord& each : *stored) {
            printLine(printable(
                fmt::format("  {:<5} {:<18} {:<8} {}", status.isNew(each) ? "new" : "known",
                            stored == &status.findings ? nameOf(each.verdict) : "advisory",
                            each.runtime, each.folder.string())));
        }
    }
    for (const std::string& signature : status.regressed) {
        printLine(printable("  regressed: " + signature));
    }
    printLine(printable("report: " + status.report.string()));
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
    for (const std::filesystem::path& list : options.knownLists) {
        std::ranges::move(readKnownFaults(list), std::back_inserter(campaign.known));
    }
    campaign.minimizes = !options.skipsMinimizing;
    if (!campaign.time && !campaign.runs) {
        campaign.time = std::chrono::minutes(10);
    }
    catchInterrupts();
    CampaignStatus result =
        runCampaign(campaign, [](const CampaignStatus& status) { showStatus(statusLine(status)); });
    showStatus("");

    std::ranges::sort(result.findings, {},
                      [](const FindingRecord& each) { return std::pair(each.verdict, each.id()); });
    if (options.jit.json) {
        printJson(summaryOf(result));
    } else {
        printSummary(result);
    }
    return result.pending > 0 || !result.regressed.empty() || !result.news.empty() ? FoundFault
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
    command
        .add_option("--known", options->knownLists, "A list or a folder of faults that are not new")
        ->allow_extra_args(false);
    addQuantity(command, "--shard", "This campaign's part, as I/N", campaign.shard, parseShard);
    options->families.declare(command);
    command.add_flag("--no-minimize", options->skipsMinimizing,
                     "Confirm faults, but keep their programs whole");
    options->jit.declare(command);
    return [options](const auto& /*trailing*/) { return fuzz(*options); };
}

} // namespace jitquake::harness
