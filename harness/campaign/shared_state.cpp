#include "harness/campaign/shared_state.h"

#include "generator/choices.h"

#include <random>

namespace jitquake::harness {
namespace {

constexpr Duration overtime = std::chrono::minutes(1);

std::vector<std::string> versionsOf(const std::vector<Target>& targets) {
    std::vector<std::string> versions;
    versions.reserve(targets.size());
    for (const Target& target : targets) {
        versions.push_back(target.runtime.version);
    }
    return versions;
}

} // namespace

SharedState::SharedState(CampaignOptions chosen)
    : options(std::move(chosen)), store(options.folder, options.shard),
      triage(store, versionsOf(options.targets)), guidance(store.ownFolder(), options.targets) {
    const std::optional<Position> stored = store.position();
    if (stored && stored->seed == options.seed.value_or(stored->seed)) {
        position_ = *stored;
    } else {
        position_.seed = options.seed ? *options.seed : std::random_device()();
    }
}

void SharedState::startClock() {
    const std::scoped_lock lock(mutex_);
    start_ = lastChange_ = Deadline::Clock::now();
    if (options.time) {
        searchEnd_ = Deadline::after(*options.time);
        end_ = Deadline::after(*options.time + overtime);
    }
}

std::optional<std::uint64_t> SharedState::nextSeed() {
    const std::scoped_lock lock(mutex_);
    if (searchEnd_.hasPassed() || drawn_ == options.runs) {
        end_ = end_.orEarlier(Deadline::after(overtime));
        return std::nullopt;
    }
    ++drawn_;
    // Campaigns with neighbouring seeds must not share programs. 48 bits survive any JSON reader.
    return (generator::Choices(position_.seed).bits() >> 16) +
           options.shard.program(position_.programs++);
}

void SharedState::abandon() {
    const std::scoped_lock lock(mutex_);
    searchEnd_ = end_ = Deadline::after({});
}

Deadline SharedState::searchEnd() const {
    const std::scoped_lock lock(mutex_);
    return searchEnd_;
}

Deadline SharedState::end() const {
    const std::scoped_lock lock(mutex_);
    return end_;
}

Duration SharedState::minimizingTime() const {
    return minimized_ + (Deadline::Clock::now() - lastChange_) * minimizers_;
}

bool SharedState::mayMinimize() const {
    const std::scoped_lock lock(mutex_);
    const auto jobs = static_cast<int>(options.jobs);
    return minimizers_ < (jobs + 1) / 2 &&
           2 * minimizingTime() <= (Deadline::Clock::now() - start_) * jobs;
}

void SharedState::countMinimizing(bool begins) {
    const std::scoped_lock lock(mutex_);
    minimized_ = minimizingTime();
    lastChange_ = Deadline::Clock::now();
    minimizers_ += begins ? 1 : -1;
}

void SharedState::meetOtherShards() {
    if (const auto others =
            options.shard.count == 0 ? std::vector<std::filesystem::path>() : store.otherShards();
        !others.empty()) {
        triage.takeInFindings();
        guidance.corpus.borrowFrom(others[(options.shard.index + meetings_++) % others.size()] /
                                   "corpus");
    }
}

void SharedState::save() const {
    guidance.save();
    store.save(position());
}

Position SharedState::position() const {
    const std::scoped_lock lock(mutex_);
    return position_;
}

CampaignStatus SharedState::status() const {
    const std::scoped_lock lock(mutex_);
    return {Deadline::Clock::now() - start_,
            !searchEnd_.hasPassed() && drawn_ != options.runs,
            totals_,
            triage.findings(),
            triage.pendingCount(),
            advisor.stored(),
            guidance.summary(),
            advisor.news()};
}

} // namespace jitquake::harness
