#include "harness/explain/inline_tree.h"

#include <algorithm>
#include <set>

namespace jitquake::harness {
namespace {

using jit::InlineOutcome;

constexpr std::size_t mostBranches = 32;
constexpr std::size_t mostSiblings = 12;

class Folder {
  public:
    Folder(const std::vector<jit::InlineSite>& sites, const std::vector<std::string>& blamed)
        : blamed_(blamed.begin(), blamed.end()) {
        std::map<std::tuple<std::string, std::string, InlineOutcome, std::string>, std::size_t>
            places;
        for (const jit::InlineSite& site : sites) {
            std::vector<InlineBranch>& calls = callsOf_[site.caller];
            const auto [place, isNew] = places.try_emplace(
                {site.caller, site.callee, site.outcome, site.refusal}, calls.size());
            if (isNew) {
                calls.push_back({site.callee, site.outcome, site.refusal});
            }
            InlineBranch& branch = calls[place->second];
            ++branch.count;
            branch.complexity = std::max(branch.complexity, site.complexity);
            branch.structBytes += site.outcome == InlineOutcome::Refused ? 0 : site.structBytes;
        }
        // The blamed first, then the heaviest, and otherwise in the order of the code.
        for (auto& [caller, calls] : callsOf_) {
            const std::string& owner = caller;
            std::ranges::sort(calls, {}, [&](const InlineBranch& each) {
                return std::tuple(!isBlamed(each), each.outcome == InlineOutcome::Refused,
                                  ~each.structBytes, ~each.count,
                                  places.at({owner, each.method, each.outcome, each.refusal}));
            });
        }
    }

    InlineTree fold(const std::string& root, std::size_t deepest) {
        InlineTree tree;
        expanded_ = {root};
        tree.callsLeftOut = addCallsOf(root, 1, deepest, tree.branches);
        return tree;
    }

  private:
    [[nodiscard]] bool isBlamed(const InlineBranch& branch) const {
        return branch.outcome != InlineOutcome::Refused && blamed_.contains(branch.method);
    }

    /// Returns how many it leaves out.
    std::uint64_t addCallsOf(const std::string& caller, std::size_t depth, std::size_t deepest,
                             std::vector<InlineBranch>& branches) {
        std::uint64_t leftOut = 0;
        std::size_t siblings = 0;
        for (const InlineBranch& call : callsOf_[caller]) {
            if (!isBlamed(call) && (depth > deepest || ++siblings > mostSiblings)) {
                leftOut += call.count;
                continue;
            }
            const std::size_t index = branches.size();
            branches.push_back(call);
            branches[index].depth = depth;
            if (call.outcome == InlineOutcome::Refused || callsOf_[call.method].empty()) {
                continue;
            }
            if (expanded_.insert(call.method).second) {
                const std::uint64_t below = addCallsOf(call.method, depth + 1, deepest, branches);
                branches[index].callsLeftOut = below;
            } else {
                branches[index].isShownAbove = true;
            }
        }
        return leftOut;
    }

    std::set<std::string> blamed_;
    std::map<std::string, std::vector<InlineBranch>> callsOf_;
    std::set<std::string> expanded_;
};

} // namespace

InlineTree foldInlines(const std::string& root, const std::vector<jit::InlineSite>& sites,
                       const std::vector<std::string>& blamed) {
    Folder folder(sites, blamed);
    InlineTree tree;
    for (std::size_t deepest = mostBranches; deepest > 0; --deepest) {
        tree = folder.fold(root, deepest);
        if (tree.branches.size() <= mostBranches) {
            break;
        }
    }
    tree.inlines = static_cast<std::uint64_t>(std::ranges::count_if(
        sites, [](const auto& site) { return site.outcome != InlineOutcome::Refused; }));
    return tree;
}

} // namespace jitquake::harness
