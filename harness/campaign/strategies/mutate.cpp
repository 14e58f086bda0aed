// Changes the programs that the campaign has kept, and shrinks those that it comes back to.
#include "generator/il/image/writer.h"
#include "harness/campaign/strategy.h"
#include "harness/campaign/tester.h"
#include "harness/search/breeding.h"
#include "harness/search/screen.h"
#include "harness/search/trim.h"

namespace jitquake::harness {
namespace {

/// Most entries are hardly ever picked, and shrinking one costs as much as several mutants.
constexpr std::uint64_t picksBeforeShrinking = 4;
constexpr int mostAttempts = 8;

class Mutating : public Strategy {
  public:
    explicit Mutating(SharedState& campaign)
        : options_(campaign.options), guidance_(campaign.guidance),
          fresh_(makeStrategy(plainStrategy, campaign)) {}

    void takeTurn(Tester& tester, std::uint64_t seed) override {
        generator::Choices choices(seed);
        for (int left = mostAttempts; left > 0; --left) {
            if (auto parent = guidance_.corpus.pick(choices);
                parent && tryMutant(tester, std::move(*parent), choices, seed)) {
                return;
            }
        }
        fresh_->takeTurn(tester, seed);
    }

    [[nodiscard]] bool competes() const override { return true; }

  private:
    bool tryMutant(Tester& tester, Pick parent, generator::Choices& choices, std::uint64_t seed) {
        if (parent.entry.barrenPicks >= picksBeforeShrinking && !parent.entry.blocks.empty()) {
            shrink(tester, parent, choices);
        }
        const Yield before = tester.yield();
        const auto donor = guidance_.corpus.pick(choices);
        auto offspring = breed(std::move(parent.module),
                               {donor ? &donor->module : nullptr, options_.intrinsics.get()},
                               guidance_.mutators, choices);
        if (!offspring) {
            guidance_.corpus.credit(parent.entry.name, std::nullopt);
            return false;
        }
        Specimen specimen(std::move(offspring->module), {{"seed", seed},
                                                         {"strategy", "mutate"},
                                                         {"parent", parent.entry.name},
                                                         {"mutators", offspring->mutators}});
        specimen.mayNotEnd = true;
        specimen.keeping.parts = 1;
        tester.test(specimen);

        const Yield yield = tester.yield().since(before);
        guidance_.corpus.credit(parent.entry.name, yield);
        guidance_.mutators.add(offspring->mutators, yield);
        return true;
    }

    /// Keeps those of the entry's own blocks that it reaches here.
    void shrink(Tester& tester, Pick& pick, generator::Choices& choices) {
        Lab& lab = tester.lab(choices);
        if (lab.target.runtime.version != pick.entry.runtime) {
            return;
        }
        const auto blocksOf = [&](const il::Module& module) {
            const il::Bytes image = il::writeImage(module);
            jit::Request request = tester.request(lab, image);
            request.watchedBlocks = pick.entry.blocks;
            request.runLimit = briefRun(lab.target);
            const jit::Observation run = tester.measure(lab, request);
            std::set<jit::Block> reached;
            for (const jit::BlockHit& hit : run.blocks) {
                if (run.ending == jit::Ending::Exited &&
                    std::ranges::contains(pick.entry.blocks, hit.block)) {
                    reached.insert(hit.block);
                }
            }
            return reached;
        };
        if (const std::set<jit::Block> wanted = blocksOf(pick.module); !wanted.empty()) {
            pick.module = thinOut(std::move(pick.module), choices, [&](const il::Module& smaller) {
                return std::ranges::includes(blocksOf(smaller), wanted);
            });
        }
        guidance_.corpus.replace(pick.entry.name, pick.module);
    }

    const CampaignOptions& options_;
    Guidance& guidance_;
    std::unique_ptr<Strategy> fresh_; ///< For as long as there is nothing to mutate.
};

} // namespace

std::unique_ptr<Strategy> mutateStrategy(SharedState& campaign) {
    return std::make_unique<Mutating>(campaign);
}

} // namespace jitquake::harness
