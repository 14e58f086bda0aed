// Generates each program anew. Beside other strategies, it leans toward the families that pay.
#include "harness/campaign/strategy.h"
#include "harness/campaign/tester.h"
#include "harness/search/draw.h"

namespace jitquake::harness {
namespace {

constexpr std::size_t partsOfProgram = 3;

class Fresh : public Strategy {
  public:
    explicit Fresh(SharedState& campaign)
        : options_(campaign.options), ledger_(campaign.guidance.families) {}

    void takeTurn(Tester& tester, std::uint64_t seed) override {
        // Steering by the choice of seeds keeps each program what `generate` makes of its seed.
        if (options_.isSteered()) {
            generator::Choices choices(seed);
            seed = drawSeed(
                choices, [&](std::uint64_t each) { return ledger_.jointMerit(familiesOf(each)); });
        }
        Specimen specimen(options_.generate(seed), {{"seed", seed}, {"strategy", "fresh"}});
        if (options_.families != generator::selectFamilies()) {
            for (const generator::Family* family : options_.families) {
                specimen.origin["families"].push_back(family->name);
            }
        }
        specimen.keeping.parts = partsOfProgram;
        tester.test(specimen);
        ledger_.add(familiesOf(seed), tester.yield());
    }

    [[nodiscard]] bool competes() const override { return true; }

  private:
    [[nodiscard]] std::vector<std::string> familiesOf(std::uint64_t seed) const {
        std::vector<std::string> names;
        for (const generator::Family* family :
             generator::favouredFamilies(seed, options_.families)) {
            names.emplace_back(family->name);
        }
        return names;
    }

    const CampaignOptions& options_;
    Ledger& ledger_;
};

} // namespace

std::unique_ptr<Strategy> freshStrategy(SharedState& campaign) {
    return std::make_unique<Fresh>(campaign);
}

} // namespace jitquake::harness
