#include "harness/campaign/triage.h"

#include "harness/finding/self_check.h"

namespace jitquake::harness {
namespace {

constexpr int mostDismissals = 3;
constexpr int searchingPerSampling = 4;

bool isOfWrongCode(const std::string& signature) {
    const auto verdict = verdictNamed(signature.substr(0, signature.find(':')));
    return verdict && isWrongCode(*verdict) && std::ranges::count(signature, ':') >= 2;
}

} // namespace

Triage::Triage(const Store& store, const std::vector<std::string>& runtimes) : store_(store) {
    takeInFindings();
    for (Sighting& sighting : store.sightings()) {
        sighting.isFurtherSample = !known_.add({sighting.runtime, sighting.diagnosis.signature});
        if (sighting.isFurtherSample) {
            store.remove(sighting);
        }
        if (std::ranges::contains(runtimes, sighting.runtime) &&
            (!sighting.isFurtherSample || isWrongCode(sighting.diagnosis.verdict))) {
            pendingCount_ += sighting.isFurtherSample ? 0 : 1;
            waiting_.push_back(std::move(sighting));
        }
    }
}

void Triage::know(const std::string& runtime, const std::string& signature,
                  const std::optional<FindingRecord>& record) {
    std::set<std::string> muted{signature};
    if (isOfWrongCode(signature)) {
        muted.insert(keyOf(signature));
        WrongCode known = record ? record->wrongCode() : WrongCode{signature};
        known.signature = signature;
        wrongCode_[runtime].push_back(std::move(known));
    }
    for (const std::string& each : muted) {
        known_.add({runtime, each});
    }
    // A first sighting of a known key is worth as much as any further sample.
    for (Sighting& each : waiting_) {
        if (each.runtime == runtime && muted.contains(each.diagnosis.signature) &&
            !each.isFurtherSample) {
            store_.remove(each);
            --pendingCount_;
            each.isFurtherSample = true;
        }
    }
    std::erase_if(waiting_, [](const Sighting& each) {
        return each.isFurtherSample && !isWrongCode(each.diagnosis.verdict);
    });
}

void Triage::takeInFindings() {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> ids;
    std::ranges::transform(findings_, std::inserter(ids, ids.end()), &FindingRecord::id);
    for (const FindingRecord& finding : store_.findings(ids)) {
        know(finding.runtime, finding.signature, finding);
        findings_.push_back(finding);
    }
}

void Triage::learn(const std::string& runtime, const std::string& signature,
                   const std::optional<FindingRecord>& record) {
    const std::scoped_lock lock(mutex_);
    know(runtime, signature, record);
}

bool Triage::isKnown(const std::string& runtime, const std::string& signature) const {
    return known_.has({runtime, signature});
}

bool Triage::wantsSample(const std::string& runtime, const std::string& key) {
    const std::scoped_lock lock(mutex_);
    Sampling& sampling = samplings_[{runtime, key}];
    return !sampling.isUnderWay && sampling.passedOver++ >= sampling.fruitless;
}

void Triage::countSearching(Duration cpu) {
    const std::scoped_lock lock(mutex_);
    samplingCredit_ += cpu / searchingPerSampling;
}

void Triage::countSampling(Duration cpu) {
    const std::scoped_lock lock(mutex_);
    samplingCredit_ -= cpu;
}

bool Triage::report(Sighting sighting) {
    const std::scoped_lock lock(mutex_);
    const Cause cause{sighting.runtime, sighting.diagnosis.signature};
    sighting.isFurtherSample = !known_.add(cause);
    if (isWrongCode(sighting.diagnosis.verdict) ? std::exchange(samplings_[cause].isUnderWay, true)
                                                : sighting.isFurtherSample) {
        return false;
    }
    if (!sighting.isFurtherSample) {
        store_.add(sighting);
        ++pendingCount_;
    }
    return !waiting_.emplace_back(std::move(sighting)).isFurtherSample;
}

std::optional<Sighting> Triage::take(const std::function<bool(Verdict)>& suits) {
    const std::scoped_lock lock(mutex_);
    // Lowest first. A fault of cost takes twenty times as long to settle as any other, so it waits.
    const auto urgency = [&](const Sighting& each) {
        const Verdict verdict = each.diagnosis.verdict;
        return std::tuple(isCost(verdict), each.isFurtherSample,
                          each.isFurtherSample
                              ? samplings_[{each.runtime, each.diagnosis.signature}].fruitless
                              : 0,
                          verdict);
    };
    auto next = waiting_.end();
    for (auto each = waiting_.begin(); each != waiting_.end(); ++each) {
        if (suits(each->diagnosis.verdict) &&
            (!each->isFurtherSample || samplingCredit_ > Duration()) &&
            (next == waiting_.end() || urgency(*each) < urgency(*next))) {
            next = each;
        }
    }
    if (next == waiting_.end()) {
        return std::nullopt;
    }
    Sighting taken = std::move(*next);
    waiting_.erase(next);
    return taken;
}

void Triage::close(const Sighting& sighting, bool wasFruitful) {
    if (!sighting.isFurtherSample) {
        store_.remove(sighting);
        --pendingCount_;
    }
    Sampling& sampling = samplings_[{sighting.runtime, sighting.diagnosis.signature}];
    sampling = {.fruitless = wasFruitful ? 0 : sampling.fruitless + 1};
}

bool Triage::dropIfRepeat(const Sighting& sighting, const Finding& finding) {
    const std::scoped_lock lock(mutex_);
    if (!isWrongCode(finding.verdict)) {
        // A crash may have another signature in a fresh worker.
        const bool isRepeat = finding.signature != sighting.diagnosis.signature &&
                              !known_.add({sighting.runtime, finding.signature});
        if (isRepeat) {
            close(sighting, false);
        }
        return isRepeat;
    }
    WrongCode found{finding.signature, finding.phase};
    // What is not minimal has the traits of anything, so only a new key can speak for it.
    if ((sighting.isFurtherSample && !finding.isMinimal) ||
        std::ranges::any_of(wrongCode_[sighting.runtime], [&](const WrongCode& each) {
            return each.signature == found.signature || shareCause(each, found);
        })) {
        close(sighting, false);
        return true;
    }
    known_.add({sighting.runtime, keyOf(found.signature)});
    wrongCode_[sighting.runtime].push_back(std::move(found));
    return false;
}

std::optional<std::filesystem::path> Triage::outdoneBy(const Finding& finding) const {
    for (const FindingRecord& each : findings()) {
        if (finding.isMinimal && each.shard == store_.shard() &&
            each.runtime == finding.target.runtime.version && isOfWrongCode(each.signature) &&
            keyOf(each.signature) == keyOf(finding.signature) && exists(each.folder / "repro.il")) {
            const FindingRecord stored = FindingRecord::read(each.folder);
            // A few instructions are not worth a report that has changed overnight.
            if (4 * instructionsBesideSelfCheck(finding.repro) <= 3 * stored.instructions &&
                shareCause(stored.wrongCode(), {finding.signature, finding.phase})) {
                return each.folder;
            }
        }
    }
    return std::nullopt;
}

FindingRecord Triage::accept(const Sighting& sighting, const Finding& finding) {
    const std::scoped_lock lock(mutex_);
    FindingRecord stored = store_.add(finding, sighting.image);
    if (!std::ranges::contains(findings_, stored.id(), &FindingRecord::id)) {
        findings_.push_back(stored);
    }
    close(sighting, true);
    return stored;
}

void Triage::dismiss(const Sighting& sighting) {
    const std::scoped_lock lock(mutex_);
    store_.addFlaky(sighting);
    close(sighting, false);
    if (const Cause cause{sighting.runtime, sighting.diagnosis.signature};
        !sighting.isFurtherSample && ++dismissals_[cause] < mostDismissals) {
        known_.remove(cause);
    }
}

std::vector<FindingRecord> Triage::findings() const {
    const std::scoped_lock lock(mutex_);
    return findings_;
}

std::size_t Triage::pendingCount() const {
    const std::scoped_lock lock(mutex_);
    return pendingCount_;
}

} // namespace jitquake::harness
