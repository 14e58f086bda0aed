#include "harness/minimize/gate.h"

#include "generator/il/image/writer.h"
#include "generator/il/verify/verifier.h"
#include "harness/files.h"
#include "harness/minimize/edit_shape.h"

namespace jitquake::harness {
namespace {

/// Of edits of one shape.
constexpr int mostRefusals = 4;

std::uint64_t hashOf(const il::Bytes& image) {
    return std::hash<std::string_view>()(asText(image));
}

} // namespace

Validator::Validator(il::Module original) : tolerated_(countViolations(original)) {}

Validator::Counts Validator::countViolations(il::Module& module) {
    Counts counts;
    for (il::Violation& violation : il::verify(module)) {
        ++counts[{violation.method, std::move(violation.rule)}];
    }
    return counts;
}

std::optional<Candidate> Validator::admit(il::Module module) const {
    for (const auto& [key, count] : countViolations(module)) {
        if (const auto before = tolerated_.find(key);
            before == tolerated_.end() || before->second < count) {
            return std::nullopt;
        }
    }
    try {
        il::Bytes image = il::writeImage(module);
        return Candidate{std::move(module), std::move(image)};
    } catch (const il::FormatError&) {
        return std::nullopt;
    }
}

Gate::Gate(il::Module start, const TestFactory& makeTest, std::size_t lanes, Deadline deadline)
    : current_(std::move(start)), validator_(current_), deadline_(deadline), ownTest_(makeTest()),
      settled_{hashOf(il::writeImage(current_))}, trials_(lanes),
      rendezvous_(static_cast<std::ptrdiff_t>(lanes)) {
    for (std::size_t lane = 1; lane < lanes; ++lane) {
        threads_.emplace_back([this, lane, makeTest] { serve(lane, makeTest); });
    }
}

Gate::~Gate() {
    isClosing_ = true;
    rendezvous_.arrive_and_wait();
}

// The threads last as long as the gate, because a worker ends with the thread that started it.
void Gate::serve(std::size_t lane, const TestFactory& makeTest) {
    Test test;
    const Test lazyTest = [&](const Candidate& candidate) {
        return (test ? test : test = makeTest())(candidate);
    };
    for (rendezvous_.arrive_and_wait(); !isClosing_; rendezvous_.arrive_and_wait()) {
        runTrial(lane, lazyTest);
        rendezvous_.arrive_and_wait();
    }
}

void Gate::runTrial(std::size_t lane, const Test& test) {
    Trial& trial = trials_[lane];
    try {
        trial.hasPassed = trial.candidate && test(*trial.candidate);
    } catch (...) {
        trial.error = std::current_exception();
    }
}

Gate::Trial Gate::prepare(std::span<const Edit> edits) const {
    Draft draft(current_);
    for (const Edit& edit : edits) {
        edit(draft);
    }
    il::Module module = std::move(draft).finish();
    const std::optional<std::size_t> shape = editShape(current_, module);
    if (shape && refusals_.contains(*shape) && refusals_.at(*shape) >= mostRefusals) {
        return {};
    }
    std::optional<Candidate> candidate = validator_.admit(std::move(module));
    const std::uint64_t hash = candidate ? hashOf(candidate->image) : 0;
    return settled_.contains(hash) ? Trial() : Trial{std::move(candidate), hash, shape};
}

std::optional<std::size_t> Gate::tryEach(std::span<const std::span<const Edit>> groups) {
    for (std::size_t lane = 0; lane < lanes(); ++lane) {
        trials_[lane] = lane < groups.size() ? prepare(groups[lane]) : Trial();
    }
    rendezvous_.arrive_and_wait();
    runTrial(0, ownTest_);
    rendezvous_.arrive_and_wait();

    std::optional<std::size_t> winner;
    for (std::size_t lane = 0; lane < lanes(); ++lane) {
        Trial& trial = trials_[lane];
        if (trial.error) {
            std::rethrow_exception(trial.error);
        }
        if (trial.candidate && (!trial.hasPassed || !winner)) {
            settled_.insert(trial.hash);
        }
        if (trial.candidate && trial.shape && !trial.hasPassed) {
            ++refusals_[*trial.shape];
        }
        if (trial.hasPassed && !winner) {
            winner = lane;
            ++commits_;
            if (onCommit) {
                onCommit(*trial.candidate);
            }
            current_ = std::move(trial.candidate->module);
        }
    }
    return winner;
}

} // namespace jitquake::harness
