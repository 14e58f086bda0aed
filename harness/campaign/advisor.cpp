#include "harness/campaign/advisor.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "harness/minimize/advisory_minimizer.h"
#include "harness/program_file.h"
#include "harness/text.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

constexpr double samplingShare = 0.025;
constexpr double minimizingShare = 0.055;
/// So that a short campaign has samples too. Their time counts against the share.
constexpr std::uint64_t alwaysSampled = 8;
/// Minimizing starts its passes anew each time, so a shorter turn would gain little.
constexpr Duration turn = 3s;
constexpr Duration timeToExplain = 20s;

} // namespace

Advisor::Advisor(const CampaignOptions& options, const Store& store)
    : options_(options), store_(store), sampling_(samplingShare, options.jobs),
      minimizing_(minimizingShare, options.jobs) {
    for (StoredAdvisory& advisory : store.advisories()) {
        stored_.push_back(advisory.record);
        if (!advisory.isMinimal && targetOf(advisory) != nullptr) {
            waiting_.push_back(std::move(advisory));
        }
    }
}

const Target* Advisor::targetOf(const StoredAdvisory& advisory) const {
    const auto found = std::ranges::find(options_.targets, advisory.record.runtime,
                                         [](const Target& each) { return each.runtime.version; });
    return found == options_.targets.end() ? nullptr : &*found;
}

std::optional<Advice> Advisor::sample(Lab& lab, const il::Bytes& image, const Judgement& judgement,
                                      const nlohmann::ordered_json& origin) {
    const jit::Request request = lab.request(image);
    if (!judgement.advisories.empty()) {
        storeIfNew(lab, image, advise(lab, request, judgement.tested, inlineBudgetAdvisory),
                   origin);
    }
    std::optional<Advice> advice;
    if (programs_++ < alwaysSampled || sampling_.saved() > 0s) {
        sampling_.spend({}, [&] {
            if (samples_++ % 2 == 1) {
                advice = provoke(lab, origin.value("seed", std::uint64_t{0}));
            }
            if (!advice) {
                advice = advise(lab, request, judgement.tested, "", Depth::Detect);
                storeIfNew(lab, image, *advice, origin);
            }
        });
    }
    return advice;
}

std::optional<Advice> Advisor::provoke(Lab& lab, std::uint64_t seed) {
    const std::vector<FindingRecord> known = stored();
    std::vector<std::pair<std::string, const generator::Family*>> wanted;
    for (const std::string& name : advisoryNames()) {
        const auto family = std::ranges::find(options_.families, familyThatProvokes(name),
                                              &generator::Family::name);
        const auto isIt = [&](const FindingRecord& each) {
            return each.runtime == lab.target.runtime.version && each.signature.starts_with(name);
        };
        // Every program is checked for a passed budget as it is.
        if (name != inlineBudgetAdvisory && family != options_.families.end() &&
            std::ranges::none_of(known, isIt)) {
            wanted.emplace_back(name, *family);
        }
    }
    if (wanted.empty()) {
        return std::nullopt;
    }
    const auto& [name, family] = wanted[samples_ / 2 % wanted.size()];
    const il::Bytes image = il::writeImage(generator::generateProgram(seed, {family}));
    jit::Request request = lab.request(image);
    request.compileLimit = lab.target.limits.slow;
    Advice advice = advise(lab, request, lab.run(Setting::Tested, request), name, Depth::Detect);
    storeIfNew(lab, image, advice,
               {{"seed", seed},
                {"strategy", "fresh"},
                {"version", JITQUAKE_VERSION},
                {"families", {family->name}}});
    return advice;
}

void Advisor::storeIfNew(const Lab& lab, const il::Bytes& image, const Advice& advice,
                         const nlohmann::ordered_json& origin) {
    const std::string& runtime = lab.target.runtime.version;
    const std::scoped_lock lock(mutex_);
    for (const Advisory& advisory : advice.advisories) {
        if (std::ranges::none_of(stored_, [&](const FindingRecord& each) {
                return each.runtime == runtime && each.signature == advisory.signature;
            })) {
            Finding finding = draftAdvisory({.target = lab.target, .invocation = lab.invocation},
                                            il::readImage(image), advisory);
            finding.origin = origin;
            stored_.push_back(store_.add(finding, image));
            news_.insert(stored_.back().id());
            waiting_.push_back({stored_.back(), advisory.name, origin});
            spdlog::info("advisory on {}: {}", runtime, advisory.signature);
        }
    }
}

bool Advisor::minimizeNext(const Invocation& invocation, Deadline end) {
    std::unique_lock lock(mutex_);
    if (!options_.minimizes || waiting_.empty() || end.hasPassed() || minimizing_.saved() < turn) {
        return false;
    }
    // A passed budget says the least, and its programs are the largest.
    const auto first = std::ranges::min_element(
        waiting_, {}, [](const StoredAdvisory& each) { return each.name == inlineBudgetAdvisory; });
    const StoredAdvisory next = std::move(*first);
    waiting_.erase(first);
    lock.unlock();

    const std::filesystem::path& folder = next.record.folder;
    if (!exists(folder / "repro.dll") || !exists(folder / "original.dll")) {
        return true;
    }
    Finding finding;
    minimizing_.spend(turn, [&] {
        finding = minimizeAdvisory({.target = *targetOf(next),
                                    .invocation = invocation,
                                    .searchEnd = end.orEarlier(Deadline::after(turn)),
                                    .end = end.orEarlier(Deadline::after(turn + timeToExplain))},
                                   ProgramFile::load(folder / "repro.dll").module,
                                   {.name = next.name, .signature = next.record.signature});
    });
    finding.origin = next.origin;
    finding.originalInstructions =
        ProgramFile::load(folder / "original.dll").module.instructionCount();
    store_.rewrite(folder, finding);
    if (finding.isMinimal) {
        spdlog::info("minimized the advisory in {}", printable(folder.string()));
    } else {
        lock.lock();
        waiting_.push_back(next);
    }
    return true;
}

std::vector<FindingRecord> Advisor::stored() const {
    const std::scoped_lock lock(mutex_);
    return stored_;
}

std::set<std::string> Advisor::news() const {
    const std::scoped_lock lock(mutex_);
    return news_;
}

} // namespace jitquake::harness
