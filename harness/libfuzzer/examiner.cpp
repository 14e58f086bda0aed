#include "harness/libfuzzer/examiner.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/il/verify/verifier.h"
#include "generator/mutate/seed.h"
#include "harness/campaign/seeds.h"
#include "harness/finding/confirm.h"
#include "harness/judge/calibration.h"
#include "harness/judge/judge.h"
#include "harness/minimize/minimizer.h"
#include "harness/search/screen.h"

namespace jitquake::harness {
namespace {

/// After this many sightings that plain dotnet did not repeat, a signature is left alone.
constexpr int mostRefutations = 3;
constexpr std::size_t costCounters = CostFeature::kinds * CostFeature::levels;

Target targetFor(const jit::Runtime& runtime) {
    requireLauncher(runtime);
    return {.runtime = runtime, .limits = forSlowness({}, calibrationOf(runtime).slowness)};
}

} // namespace

Examiner::Examiner(const jit::Runtime& runtime, MutedFaults known, std::span<std::uint8_t> counters,
                   bool countsAll)
    : lab_(targetFor(runtime), generatedInvocation()), known_(std::move(known)),
      counters_(counters), countsAll_(countsAll),
      coverage_(std::make_shared<jit::Coverage>(runtime)) {}

jit::Request Examiner::request(const Lab& lab, std::span<const std::uint8_t> image) {
    jit::Request request = lab.request(image);
    request.coverage = coverage_;
    if (countsAll_) {
        request.watchedBlocks = coverage_->map.blocks();
    }
    request.hasSeenEnough = recognizer(lab.target, recognitionTime,
                                       [&](const std::string& each) { return known_.has(each); });
    return request;
}

std::optional<Examiner::Trial> Examiner::judgeOutsider(std::span<const std::uint8_t> image) {
    Trial trial{.invocation = lab_.invocation};
    il::Bytes defused;
    try {
        trial.program = il::readImage(image);
        if (!trial.program.entryPoint) {
            trial.program = generator::seedFrom(std::move(trial.program));
            image = defused = il::writeImage(trial.program);
        }
    } catch (const il::FormatError&) {
        return std::nullopt;
    }
    if (generator::isSeed(trial.program)) {
        trial.judgement = judge(lab_, request(lab_, image));
        return trial;
    }
    trial.invocation = foreignInvocation(trial.program);
    Lab alone(lab_.target, trial.invocation);
    trial.judgement = judge(alone, request(alone, image));
    return trial;
}

std::size_t Examiner::count(const Judgement& judgement) {
    const auto blockCounters = counters_.subspan(costCounters);
    const auto countBlocks = [&](const jit::Observation& run) {
        for (const jit::BlockHit& hit : countsAll_ ? run.blocks : run.newBlocks) {
            blockCounters[coverage_->indexOf(hit.block) % blockCounters.size()] = 1;
        }
        return run.newBlocks.size();
    };
    for (const CostFeature& record : records_.raise(costFeatures(judgement))) {
        counters_[record.kind * CostFeature::levels + record.level] = 1;
    }
    return countBlocks(judgement.tested) +
           (judgement.baseline ? countBlocks(*judgement.baseline) : 0);
}

Examination Examiner::examine(std::span<const std::uint8_t> image, Source source) {
    std::optional<Trial> trial;
    if (source == Source::Outside) {
        trial = judgeOutsider(image);
    } else if (source == Source::Generator) {
        trial = Trial{.judgement = judge(lab_, request(lab_, image))};
    } else if (auto baseline = screenedBaseline(lab_, request(lab_, image))) {
        trial = Trial{.judgement = judge(lab_, request(lab_, image), std::move(baseline))};
    }
    if (!trial) {
        return {};
    }
    Judgement& judgement = trial->judgement;
    preferKnownSignature(judgement, lab_.target,
                         [&](const std::string& each) { return known_.has(each); });
    if (!isFault(judgement.verdict)) {
        return {judgement.verdict == Verdict::Ok, count(judgement)};
    }
    if (known_.has(judgement.signature) || refutations_[judgement.signature] >= mostRefutations) {
        return {};
    }
    if (source != Source::Outside) {
        trial->program = il::readImage(image);
        trial->invocation = lab_.invocation;
        if (!il::verify(trial->program).empty()) {
            return {};
        }
    }
    if (!confirmFault({.target = lab_.target, .invocation = trial->invocation}, trial->program,
                      judgement)) {
        ++refutations_[judgement.signature];
        return {};
    }
    known_.note(judgement.signature);
    return {.fault = judgement};
}

il::Bytes Examiner::minimize(std::span<const std::uint8_t> image, Deadline searchEnd) {
    const std::optional<Trial> trial = judgeOutsider(image);
    if (!trial || !isFault(trial->judgement.verdict)) {
        return {};
    }
    const auto finding = minimizeFault(
        {.target = lab_.target, .invocation = trial->invocation, .searchEnd = searchEnd},
        trial->program, trial->judgement);
    return finding ? il::writeImage(finding->repro) : il::Bytes();
}

} // namespace jitquake::harness
