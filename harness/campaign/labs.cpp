#include "harness/campaign/labs.h"

#include "harness/judge/stress.h"
#include "harness/search/draw.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

/// By profile. A tiered program costs most.
constexpr std::array<double, 3> shares{5, 2, 3};

/// A worker reads its knobs once, and starting one costs as much as five programs.
constexpr std::uint64_t programsPerKnobSet = 100;

/// Under some knobs the JIT may fail before the worker is ready.
constexpr int mostKnobDraws = 5;

std::vector<std::string> knobNames(const Target& target) {
    std::vector<std::string> names;
    for (const auto& [variable, value] : target.knobs) {
        names.push_back(fmt::format("{}={}", variable, value));
    }
    return names;
}

} // namespace

Labs::Labs(const CampaignOptions& options, Guidance& guidance, Invocation invocation,
           Deadline deadline)
    : options_(options), guidance_(guidance), invocation_(std::move(invocation)),
      deadline_(deadline) {}

std::uint64_t Labs::drawKnobSeed(generator::Choices& choices) const {
    Target target = options_.targets.front();
    target.profile = jit::Profile::Stress;
    return !options_.isSteered() ? choices.bits() : drawSeed(choices, [&](std::uint64_t seed) {
        return guidance_.knobs.jointMerit(knobNames(withKnobs(target, seed)));
    });
}

std::list<Lab>& Labs::under(jit::Profile profile, generator::Choices& choices) {
    std::list<Lab>& labs = labs_[profile];
    if (labs.empty()) {
        const std::uint64_t seed = drawKnobSeed(choices);
        for (Target target : options_.targets) {
            target.profile = profile;
            labs.emplace_back(withKnobs(std::move(target), seed), invocation_).deadline = deadline_;
        }
    }
    return labs;
}

std::list<Lab>& Labs::plainest() {
    generator::Choices choices(0);
    return under(std::ranges::min(options_.profiles), choices);
}

std::list<Lab>& Labs::draw(std::uint64_t seed) {
    // The generator starts from the seed itself, and the profile must not follow its choices.
    generator::Choices choices(~seed);
    const jit::Profile profile = drawByWeight(choices, options_.profiles, [&](jit::Profile each) {
        return shares.at(static_cast<std::size_t>(each)) *
               (options_.isSteered() ? guidance_.profiles.merit(nameOf(each)) : 1);
    });
    if (profile == jit::Profile::Stress && ++stressedPrograms_ % programsPerKnobSet == 0) {
        labs_.erase(profile);
    }
    for (int left = mostKnobDraws;; --left) {
        std::list<Lab>& labs = under(profile, choices);
        if (labs.front().target.knobs.empty()) {
            return labs;
        }
        try {
            std::ranges::for_each(labs, &Lab::start);
            return labs;
        } catch (const jit::StartError& error) {
            if (left == 1) {
                throw;
            }
            spdlog::warn("{}", printable(fmt::format("passing over {}: {}",
                                                     fmt::join(knobNames(labs.front().target), " "),
                                                     error.what())));
            labs_.erase(profile);
        }
    }
}

void Labs::credit(const std::list<Lab>& labs, const Yield& yield) {
    const Target& target = labs.front().target;
    guidance_.profiles.add({std::string(nameOf(target.profile))}, yield);
    if (!target.knobs.empty()) {
        guidance_.knobs.add(knobNames(target), yield);
    }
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
