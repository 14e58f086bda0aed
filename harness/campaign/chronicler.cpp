#include "harness/campaign/chronicler.h"

#include "harness/campaign/summary.h"
#include "harness/records/replay.h"
#include "harness/report/report.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <future>

namespace jitquake::harness {
namespace {

/// A campaign that has no chronicle has told of all its findings.
Chronicle chronicleOf(const SharedState& campaign) {
    const std::filesystem::path& folder = campaign.store.ownFolder();
    if (exists(folder / Chronicle::fileName)) {
        return Chronicle::read(folder);
    }
    Chronicle chronicle{folder};
    for (const FindingRecord& finding : campaign.triage.findings()) {
        if (finding.shard.empty() && !exists(campaign.options.folder / Chronicle::fileName)) {
            chronicle.told.insert(finding.id());
        }
    }
    return chronicle;
}

/// Where a replay would give the same as last time, it is not made again.
void learnOf(KnownFault& fault, const std::vector<KnownFault>& earlier, SharedState& campaign) {
    const auto record =
        fault.folder.empty() ? std::nullopt : std::optional(FindingRecord::read(fault.folder));
    const auto before = std::ranges::find(earlier, fault.signature, &KnownFault::signature);
    for (const Target& target : campaign.options.targets) {
        const std::string& version = target.runtime.version;
        std::optional<Replay> result;
        if (before != earlier.end() && before->replays.contains(version) &&
            before->replays.at(version).build == target.runtime.build()) {
            result = before->replays.at(version);
        } else if (record && !isInterrupted()) {
            result = replay(*record, target);
        }
        if (result) {
            result->build = target.runtime.build();
            fault.replays[version] = *result;
        }
        if (!fault.isMarkedFixed && (!result || result->shows)) {
            campaign.triage.learn(version, result ? result->signature : fault.signature, record);
        }
    }
}

} // namespace

Chronicler::Chronicler(SharedState& campaign)
    : campaign_(campaign), chronicle_(chronicleOf(campaign)),
      start_(chronicle_.timeline.empty() ? Milestone() : chronicle_.timeline.back()) {
    chronicle_.started = fmt::format("{:%F %R} UTC", fmt::gmtime(std::time(nullptr)));
    chronicle_.news.clear();
    chronicle_.runtimes.clear();
    for (const Target& target : campaign.options.targets) {
        chronicle_.runtimes.push_back(target.runtime.version);
    }
    const std::vector<KnownFault> earlier = std::exchange(chronicle_.known, campaign.options.known);
    std::set<std::string> stillTold; // One that a user has removed is news when it comes back.
    for (const FindingRecord& finding : campaign.triage.findings()) {
        if (chronicle_.told.contains(finding.id())) {
            stillTold.insert(finding.id());
        }
        if (!std::ranges::all_of(campaign.options.targets,
                                 [&](const Target& each) { return finding.isOf(each.runtime); })) {
            chronicle_.known.push_back(
                {.signature = finding.signature, .folder = finding.folder, .isListed = false});
        }
    }
    chronicle_.told = std::move(stillTold);
    replayKnownFaults(earlier);
    save(campaign.status());
}

void Chronicler::replayKnownFaults(const std::vector<KnownFault>& earlier) {
    std::vector<KnownFault>& known = chronicle_.known;
    if (!known.empty()) {
        spdlog::info("taking in {} known faults", known.size());
    }
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < known.size(); index = next++) {
            try {
                learnOf(known[index], earlier, campaign_);
            } catch (const jit::UserError& error) {
                spdlog::warn("{}",
                             printable(fmt::format("{}; that fault is known by its signature alone",
                                                   error.what())));
                known[index].folder.clear();
                learnOf(known[index], earlier, campaign_);
            }
        }
    };
    std::vector<std::future<void>> jobs(std::min(campaign_.options.jobs, known.size()));
    std::ranges::generate(jobs, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(jobs, &std::future<void>::get);
}

void Chronicler::save(const CampaignStatus& status) {
    const std::string shard = campaign_.options.shard.name();
    chronicle_.add({start_.seconds + jit::seconds(status.elapsed),
                    start_.programs + status.totals.programs, status.search.blocks().covered,
                    static_cast<std::uint64_t>(
                        std::ranges::count(status.findings, shard, &FindingRecord::shard))});
    chronicle_.totals = summaryOf(status);
    chronicle_.totals.erase("findings");
    chronicle_.write();
}

void Chronicler::report(CampaignStatus& status) {
    save(status);
    const std::filesystem::path folder = chronicle_.folder / "report";
    writeReport(Digest::of({campaign_.options.folder}, campaign_.options.shard.name()), folder);
    status.report = folder / "index.html";
}

void Chronicler::close(CampaignStatus& status) {
    for (const FindingRecord& finding : status.findings) {
        if (finding.shard == campaign_.options.shard.name() &&
            !chronicle_.told.contains(finding.id())) {
            status.news.insert(finding.id());
        }
    }
    for (const KnownFault& fault : chronicle_.known) {
        if (fault.isMarkedFixed && fault.showsAnywhere()) {
            status.regressed.push_back(fault.signature);
        }
    }
    report(status);
    // An interrupted run is taken up again, and only then does anyone read its report.
    if (!isInterrupted()) {
        chronicle_.news = status.news;
        chronicle_.told.insert(status.news.begin(), status.news.end());
        chronicle_.write();
    }
}

} // namespace jitquake::harness
