#include "harness/campaign/late_explanations.h"

#include "harness/explain/explanation.h"

namespace jitquake::harness {
namespace {

constexpr double shareWhileSearching = 0.04;
constexpr int slowCompilationsPerExplanation = 15;

} // namespace

LateExplanations::LateExplanations(const Store& store, std::size_t jobs)
    : store_(store), share_(shareWhileSearching, jobs) {}

void LateExplanations::add(Finding finding, std::filesystem::path folder) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace_back(std::move(finding), std::move(folder));
}

bool LateExplanations::explainNext(const Invocation& invocation, bool isSearching, Deadline end) {
    std::unique_lock lock(mutex_);
    if (waiting_.empty() || end.hasPassed()) {
        return false;
    }
    const auto gravest =
        std::ranges::min_element(waiting_, {}, [](const auto& each) { return each.first.verdict; });
    const Duration expected = slowCompilationsPerExplanation * gravest->first.target.limits.slow;
    if (isSearching && share_.saved() < expected) {
        return false;
    }
    Finding finding = std::move(gravest->first);
    const std::filesystem::path folder = std::move(gravest->second);
    waiting_.erase(gravest);
    lock.unlock();

    share_.spend(expected, [&] { explainFinding(finding, invocation, end); });
    store_.rewrite(folder, finding);
    return true;
}

} // namespace jitquake::harness
