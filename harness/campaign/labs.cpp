#include "harness/campaign/labs.h"

#include "generator/choices.h"
#include "harness/judge/stress.h"

namespace jitquake::harness {
namespace {

/// By profile. A tiered program costs most.
constexpr std::array<std::size_t, 3> shares{5, 2, 3};

/// A worker reads its knobs once, and starting one costs as much as ten programs.
constexpr std::uint64_t programsPerKnobSet = 200;

} // namespace

Labs::Labs(std::vector<Target> targets, std::vector<jit::Profile> profiles, Invocation invocation,
           Deadline deadline)
    : targets_(std::move(targets)), invocation_(std::move(invocation)), deadline_(deadline) {
    std::ranges::sort(profiles);
    for (const jit::Profile profile : profiles) {
        profiles_.insert(profiles_.end(), shares.at(static_cast<std::size_t>(profile)), profile);
    }
}

std::list<Lab>& Labs::under(jit::Profile profile, std::uint64_t seed) {
    std::list<Lab>& labs = labs_[profile];
    if (labs.empty()) {
        for (Target target : targets_) {
            target.profile = profile;
            labs.emplace_back(withKnobs(std::move(target), seed), invocation_).deadline = deadline_;
        }
    }
    return labs;
}

std::list<Lab>& Labs::plainest() { return under(profiles_.front(), 0); }

std::list<Lab>& Labs::forSeed(std::uint64_t seed) {
    // The generator starts from the seed itself, and the profile must not follow its choices.
    generator::Choices choices(~seed);
    const jit::Profile profile = choices.among(profiles_);
    if (profile == jit::Profile::Stress && ++stressedPrograms_ % programsPerKnobSet == 0) {
        labs_.erase(profile);
    }
    return under(profile, choices.bits());
}

Duration Labs::cpu() const {
    Duration total{};
    for (const auto& [profile, labs] : labs_) {
        for (const Lab& lab : labs) {
            total += lab.cpu();
        }
    }
    return total;
}

} // namespace jitquake::harness
