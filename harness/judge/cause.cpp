#include "harness/judge/cause.h"

#include "harness/judge/outcome.h"
#include "jit/runtimes/knobs.h"
#include "jit/runtimes/settings.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

bool isKnob(std::string_view variable) {
    return jit::isRuntimeSetting(variable) && !jit::isTieringSetting(variable);
}

class CauseFinder {
  public:
    CauseFinder(Lab& lab, jit::Request request, const jit::Observation& baseline)
        : lab_(lab), request_(std::move(request)), baseline_(baseline),
          settings_(lab.target.testedSettings()) {
        // Wrong code that hangs would cost a time-out for each setting that does not cure it.
        request_.runLimit = std::min(request_.runLimit, 300ms + 8 * baseline.elapsed);
    }

    std::string find() {
        if (std::string needed = neededKnobs(); !needed.empty()) {
            return "with-" + needed;
        }
        if (jit::isTiering(settings_) && !goesOnWithout(jit::isTieringSetting)) {
            const auto tieringKnobs = jit::tieringKnobs();
            const auto cure = std::ranges::find_if(
                tieringKnobs, [&](const jit::Knob& each) { return cures({&each, 1}); });
            return cure != tieringKnobs.end() ? cure->optimization : "tiering";
        }
        std::vector<jit::Knob> narrow = jit::knobsOf(lab_.target.runtime);
        std::erase_if(narrow, [](const jit::Knob& each) { return each.optimization.empty(); });
        if (const jit::Knob* cure = firstCure(narrow)) {
            return cure->optimization;
        }
        const jit::Knob& noTracking = jit::noTrackingKnob();
        return isRight(settings_, Setting::NoInlining) ? "inlining"
               : cures({&noTracking, 1})               ? noTracking.optimization
                                                       : "optimization";
    }

  private:
    bool isRight(const jit::Environment& settings, Setting setting = Setting::Tested) {
        const jit::Observation run = lab_.run(setting, request_, settings);
        return visibleSettings(settings) == visibleSettings(lab_.target.testedSettings())
                   ? behaveAlike(run, baseline_)
                   : behaveAlike(run, lab_.run(Setting::Baseline, request_, settings));
    }

    /// Leaves those settings out from now on, if the program is wrong without them too.
    template <class Matches> bool goesOnWithout(Matches matches) {
        jit::Environment fewer = settings_;
        if (std::erase_if(fewer, [&](const auto& each) { return matches(each.first); }) != 0 &&
            isRight(fewer)) {
            return false;
        }
        settings_ = std::move(fewer);
        return true;
    }

    std::string neededKnobs() {
        std::string needed;
        if (goesOnWithout(isKnob)) {
            return needed;
        }
        for (const auto& setting : jit::Environment(settings_)) {
            const std::string& variable = setting.first;
            if (isKnob(variable) &&
                !goesOnWithout([&](const std::string& each) { return each == variable; })) {
                needed.append(needed.empty() ? "" : "+").append(variable, variable.find('_') + 1);
            }
        }
        return needed;
    }

    bool cures(std::span<const jit::Knob> knobs) {
        jit::Environment settings = settings_;
        for (const jit::Knob& knob : knobs) {
            settings[knob.variable()] = knob.values.front();
        }
        return isRight(settings);
    }

    /// Each set of knobs needs a worker of its own, so they are tried by halves.
    const jit::Knob* firstCure(std::span<const jit::Knob> knobs) {
        if (knobs.empty() || !cures(knobs)) {
            return nullptr;
        }
        bool isProven = true;
        while (knobs.size() > 1) {
            const std::size_t half = knobs.size() / 2;
            isProven = cures(knobs.first(half));
            knobs = isProven ? knobs.first(half) : knobs.subspan(half);
        }
        return isProven || cures(knobs) ? knobs.data() : nullptr;
    }

    Lab& lab_;
    jit::Request request_;
    const jit::Observation& baseline_;
    jit::Environment settings_;
};

} // namespace

std::string provisionalKey(Verdict verdict, std::string_view kind, std::string_view cause) {
    return fmt::format("{}:{}:{}", nameOf(verdict), kind, cause);
}

std::string causeOfDifference(Lab& lab, const jit::Request& request,
                              const jit::Observation& baseline) {
    return lab.target.witness ? std::string(unoptimizedCause)
                              : CauseFinder(lab, request, baseline).find();
}

} // namespace jitquake::harness
