#include "harness/campaign/triage.h"

#include "generator/il/image/reader.h"
#include "harness/files.h"
#include "jit/errors.h"

namespace jitquake::harness {
namespace {

constexpr int mostDismissals = 3;
constexpr int searchingPerSampling = 4;

Traits storedTraits(const FindingSummary& finding) {
    try {
        return traitsOf(il::readImage(readFile(finding.folder / "repro.dll")));
    } catch (const il::FormatError&) {
        return {};
    } catch (const jit::UserError&) { // A user may have removed it.
        return {};
    }
}

} // namespace

Triage::Triage(const Store& store, const std::vector<std::string>& runtimes)
    : store_(store), findings_(store.findings()) {
    for (const FindingSummary& finding : findings_) {
        known_.emplace(finding.runtime, finding.signature);
        if (isWrongCode(verdictNamed(finding.verdict).value_or(Verdict::Ok))) {
            known_.emplace(finding.runtime, keyOf(finding.signature));
            wrongCode_.push_back({finding.runtime, finding.signature, storedTraits(finding)});
        }
    }
    for (Sighting& sighting : store.sightings()) {
        if (!known_.emplace(sighting.runtime, sighting.diagnosis.signature).second) {
            store.remove(sighting);
        } else if (std::ranges::count(runtimes, sighting.runtime) != 0) {
            waiting_.push_back(std::move(sighting));
        }
    }
    pendingCount_ = waiting_.size();
}

bool Triage::isKnown(const std::string& runtime, const std::string& signature) const {
    const std::scoped_lock lock(mutex_);
    return known_.contains({runtime, signature});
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
    sighting.isFurtherSample = !known_.insert(cause).second;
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
    if (!isWrongCode(finding.verdict)) {
        return false;
    }
    WrongCode found{sighting.runtime, finding.signature, traitsOf(finding.repro)};
    const std::scoped_lock lock(mutex_);
    // What is not minimal has the traits of anything, so only a new key can speak for it.
    if ((sighting.isFurtherSample && !finding.isMinimal) ||
        std::ranges::any_of(wrongCode_, [&](const WrongCode& each) {
            return each.runtime == found.runtime &&
                   (each.signature == found.signature ||
                    shareCause(each.signature, each.traits, found.signature, found.traits));
        })) {
        close(sighting, false);
        return true;
    }
    known_.emplace(found.runtime, keyOf(found.signature));
    wrongCode_.push_back(std::move(found));
    return false;
}

FindingSummary Triage::accept(const Sighting& sighting, const Finding& finding) {
    const std::scoped_lock lock(mutex_);
    findings_.push_back(store_.add(finding, sighting.image));
    close(sighting, true);
    return findings_.back();
}

void Triage::dismiss(const Sighting& sighting) {
    const std::scoped_lock lock(mutex_);
    close(sighting, false);
    if (const Cause cause{sighting.runtime, sighting.diagnosis.signature};
        !sighting.isFurtherSample && ++dismissals_[cause] < mostDismissals) {
        known_.erase(cause);
    }
}

std::vector<FindingSummary> Triage::findings() const {
    const std::scoped_lock lock(mutex_);
    return findings_;
}

std::size_t Triage::pendingCount() const {
    const std::scoped_lock lock(mutex_);
    return pendingCount_;
}

} // namespace jitquake::harness
