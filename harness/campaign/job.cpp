#include "harness/campaign/job.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/il/verify/verifier.h"
#include "harness/judge/judge.h"
#include "harness/minimize/minimizer.h"
#include "harness/text.h"

#include <spdlog/spdlog.h>

#include <list>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

/// A known fault of cost is cut off after this long.
constexpr Duration recognitionTime = 60ms;
/// So that one stubborn program cannot hold up the rest. It grows with `--timeout`.
constexpr int mostTimeoutsPerMinimization = 12;
constexpr Duration leastReductionTime = 4s;

Invocation generated() { return {.isGenerated = true, .reusesWorkers = true}; }

class Job {
  public:
    explicit Job(SharedState& campaign) : campaign_(campaign) {
        for (const Target& target : campaign.options.targets) {
            labs_.emplace_back(target, generated()).deadline = campaign.searchEnd();
        }
    }

    void run() {
        while (const auto seed = campaign_.nextSeed()) {
            search(*seed);
            if (campaign_.mayMinimize()) {
                minimizeNext();
            }
        }
        labs_.clear();
        while (minimizeNext()) {
        }
    }

  private:
    [[nodiscard]] Duration cpuSoFar() const {
        Duration total = jit::threadCpuWithChildren();
        for (const Lab& lab : labs_) {
            total += lab.cpu();
        }
        return total;
    }

    void search(std::uint64_t seed) {
        Duration before = cpuSoFar();
        il::Module module = generator::generateProgram(seed, campaign_.options.families);
        const il::Bytes image = il::writeImage(module);
        Duration generating = cpuSoFar() - before;

        for (Lab& lab : labs_) {
            const auto isKnown = [&](const std::string& signature) {
                return campaign_.triage.isKnown(lab.target.runtime.version, signature);
            };
            jit::Request request = lab.request(image);
            request.hasSeenEnough = recognizer(lab.target, recognitionTime, isKnown);
            const Judgement judgement = judge(lab, request);
            if (judgement.verdict == Verdict::Inconclusive && lab.deadline.hasPassed()) {
                return;
            }
            if (isFault(judgement.verdict) && !isKnown(judgement.signature)) {
                investigate(lab.target, judgement, module, image, seed);
            } else if (judgement.verdict == Verdict::Inconclusive) {
                spdlog::debug("seed {} is inconclusive: {}", seed, judgement.reason);
            }
            const Duration spent = cpuSoFar() - before;
            before += spent;
            campaign_.updateTotals([&](Totals& totals) {
                totals.add(judgement, lab.target.limits, std::exchange(generating, {}), spent);
            });
        }
    }

    void investigate(const Target& target, const Judgement& judgement, il::Module& module,
                     const il::Bytes& image, std::uint64_t seed) {
        if (const auto violations = il::verify(module); !violations.empty()) {
            spdlog::error("seed {} gave an invalid program, which is a bug in jitquake: {}", seed,
                          violations.front().detail);
            campaign_.updateTotals([&](Totals& totals) {
                totals.invalidPrograms += judgement.verdict == Verdict::InvalidProgram ? 0 : 1;
            });
            return;
        }
        if (!repeatsInFreshWorker(target, judgement, image)) {
            spdlog::debug("seed {}: {} did not repeat", seed, judgement.signature);
            campaign_.updateTotals([](Totals& totals) { ++totals.unconfirmed; });
            return;
        }
        if (campaign_.triage.report({target.runtime.version, judgement, image, originOf(seed)})) {
            spdlog::info("seen on {}: {} ({}), seed {}", target.runtime.version,
                         nameOf(judgement.verdict), judgement.signature, seed);
        }
    }

    [[nodiscard]] nlohmann::ordered_json originOf(std::uint64_t seed) const {
        nlohmann::ordered_json origin{
            {"seed", seed}, {"strategy", "fresh"}, {"version", JITQUAKE_VERSION}};
        if (campaign_.options.families != generator::selectFamilies()) {
            for (const generator::Family* family : campaign_.options.families) {
                origin["families"].push_back(family->name);
            }
        }
        return origin;
    }

    bool repeatsInFreshWorker(const Target& target, const Judgement& first,
                              const il::Bytes& image) {
        if (first.tested.inFreshWorker && (!first.baseline || first.baseline->inFreshWorker)) {
            return true;
        }
        Lab fresh(target, generated());
        fresh.deadline = campaign_.end();
        jit::Request request = fresh.request(image);
        request.hasSeenEnough =
            recognizer(target, recognitionTime, [&](const std::string& signature) {
                return signature == first.signature ||
                       campaign_.triage.isKnown(target.runtime.version, signature);
            });
        return judge(fresh, request).signature == first.signature;
    }

    bool minimizeNext() {
        const Limits& limits = campaign_.options.targets.front().limits;
        const Deadline end = campaign_.end();
        const auto sighting = campaign_.triage.take([&](Verdict verdict) {
            // With a long `--timeout`, nothing would ever fit into the last minute.
            const Duration needed = std::min<Duration>(timeToConfirm(limits, verdict), 30s);
            return !end.hasPassed() && end.left() > needed + leastReductionTime;
        });
        if (!sighting) {
            return false;
        }
        const Duration before = cpuSoFar();
        campaign_.countMinimizing(true);
        settle(*sighting, end);
        campaign_.countMinimizing(false);
        campaign_.updateTotals([&](Totals& totals) { totals.faultCpu += cpuSoFar() - before; });
        return true;
    }

    void settle(const Sighting& sighting, Deadline end) {
        const Target& target =
            *std::ranges::find_if(campaign_.options.targets, [&](const auto& each) {
                return each.runtime.version == sighting.runtime;
            });
        const Duration longest =
            std::max<Duration>(mostTimeoutsPerMinimization * target.limits.timeout, 1min);
        const Duration reserve = timeToConfirm(target.limits, sighting.diagnosis.verdict);
        const Minimization job{.target = target,
                               .invocation = generated(),
                               .searchEnd =
                                   end.earlierBy(std::min<Duration>(reserve, end.left() / 2))
                                       .orEarlier(Deadline::after(longest)),
                               .end = end};
        std::optional<Finding> finding =
            (campaign_.options.minimizes ? minimizeFault : confirmFault)(
                job, il::readImage(sighting.image), sighting.diagnosis);
        if (finding) {
            finding->origin = sighting.origin;
            const FindingSummary stored = campaign_.triage.accept(sighting, *finding);
            spdlog::info("finding: {} on {}, {} instructions: {}", stored.verdict, stored.runtime,
                         finding->repro.instructionCount(), printable(stored.folder.string()));
        } else if (!end.hasPassed()) {
            spdlog::info("dropped {}: it does not repeat under plain dotnet",
                         sighting.diagnosis.signature);
            campaign_.triage.dismiss(sighting);
            campaign_.updateTotals([](Totals& totals) { ++totals.unconfirmed; });
        }
    }

    SharedState& campaign_;
    std::list<Lab> labs_;
};

} // namespace

void runJob(SharedState& campaign) { Job(campaign).run(); }

} // namespace jitquake::harness
