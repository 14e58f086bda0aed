// The one way in which a module changes while it is minimized: validate, test, commit.
#pragma once

#include "harness/deadline.h"
#include "harness/minimize/draft.h"

#include <barrier>
#include <exception>
#include <set>
#include <thread>

namespace jitquake::harness {

struct Candidate {
    il::Module module;
    il::Bytes image;
};

/// Whether a candidate still shows what is being kept.
using Test = std::function<bool(const Candidate&)>;
/// Called once on each thread that tests.
using TestFactory = std::function<Test()>;

/// Refuses any module that breaks a rule of the verifier more often than the original does.
class Validator {
  public:
    explicit Validator(il::Module original);

    /// Nothing if the module is not valid, or cannot be written.
    [[nodiscard]] std::optional<Candidate> admit(il::Module module) const;

  private:
    using Counts = std::map<std::pair<std::optional<il::MethodId>, std::string>, int>;
    static Counts countViolations(il::Module& module);

    Counts tolerated_;
};

class Gate {
  public:
    Gate(il::Module start, const TestFactory& makeTest, std::size_t lanes, Deadline deadline);
    ~Gate();

    /// Called after each commit.
    std::function<void(const Candidate&)> onCommit;

    il::Module& current() { return current_; }
    [[nodiscard]] std::size_t lanes() const { return trials_.size(); }
    [[nodiscard]] std::size_t commits() const { return commits_; }
    [[nodiscard]] std::size_t tests() const { return settled_.size() - 1; }
    [[nodiscard]] bool isOutOfTime() const { return deadline_.hasPassed(); }

    /// Tries up to `lanes()` groups of edits at once, each on its own. Commits the first that
    /// passes, and returns its index.
    std::optional<std::size_t> tryEach(std::span<const std::span<const Edit>> groups);

  private:
    struct Trial {
        std::optional<Candidate> candidate;
        std::uint64_t hash = 0;
        std::optional<std::size_t> shape;
        bool hasPassed = false;
        std::exception_ptr error;
    };

    void serve(std::size_t lane, const TestFactory& makeTest);
    void runTrial(std::size_t lane, const Test& test);
    [[nodiscard]] Trial prepare(std::span<const Edit> edits) const;

    il::Module current_;
    Validator validator_;
    Deadline deadline_;
    Test ownTest_;
    std::set<std::uint64_t> settled_;     ///< Images that failed, or have been the current one.
    std::map<std::size_t, int> refusals_; ///< By `editShape`.
    std::size_t commits_ = 0;
    std::vector<Trial> trials_;
    std::barrier<> rendezvous_;
    bool isClosing_ = false;
    std::vector<std::jthread> threads_;
};

} // namespace jitquake::harness
