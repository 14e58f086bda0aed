#include "harness/campaign/triage.h"

namespace jitquake::harness {
namespace {

constexpr int mostDismissals = 3;

/// Lowest first. A fault of cost takes twenty times as long to settle as any other, so it waits.
auto urgency(const Sighting& sighting) {
    return std::pair(isCost(sighting.diagnosis.verdict), sighting.diagnosis.verdict);
}

} // namespace

Triage::Triage(const Store& store, const std::vector<std::string>& runtimes)
    : store_(store), findings_(store.findings()) {
    for (const FindingSummary& finding : findings_) {
        known_.emplace(finding.runtime, finding.signature);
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

bool Triage::report(Sighting sighting) {
    const std::scoped_lock lock(mutex_);
    if (!known_.emplace(sighting.runtime, sighting.diagnosis.signature).second) {
        return false;
    }
    store_.add(sighting);
    waiting_.push_back(std::move(sighting));
    ++pendingCount_;
    return true;
}

std::optional<Sighting> Triage::take(const std::function<bool(Verdict)>& suits) {
    const std::scoped_lock lock(mutex_);
    auto next = waiting_.end();
    for (auto each = waiting_.begin(); each != waiting_.end(); ++each) {
        if (suits(each->diagnosis.verdict) &&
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

FindingSummary Triage::accept(const Sighting& sighting, const Finding& finding) {
    const std::scoped_lock lock(mutex_);
    findings_.push_back(store_.add(finding, sighting.image));
    store_.remove(sighting);
    --pendingCount_;
    return findings_.back();
}

void Triage::dismiss(const Sighting& sighting) {
    const std::scoped_lock lock(mutex_);
    store_.remove(sighting);
    --pendingCount_;
    if (const Cause cause{sighting.runtime, sighting.diagnosis.signature};
        ++dismissals_[cause] < mostDismissals) {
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
