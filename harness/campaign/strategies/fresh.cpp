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
        if (options_.strategies.size() > 1) {
            seed = promisingSeed(seed);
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
    [[nodiscard]] std::vector<std::string_view> familiesOf(std::uint64_t seed) const {
        std::vector<std::string_view> names;
        for (const generator::Family* family :
             generator::favouredFamilies(seed, options_.families)) {
            names.push_back(family->name);
        }
        return names;
    }

    /// Steering by the choice of seeds keeps each program what `generate` makes of its seed.
    [[nodiscard]] std::uint64_t promisingSeed(std::uint64_t seed) const {
        generator::Choices choices(seed);
        std::array<std::uint64_t, 8> seeds{};
        std::ranges::generate(seeds, [&] { return choices.bits() >> 16; });
        return drawByWeight(choices, seeds, [&](std::uint64_t each) {
            double merit = 1;
            for (const std::string_view name : familiesOf(each)) {
                merit *= ledger_.merit(name);
            }
            return merit;
        });
    }

    const CampaignOptions& options_;
    Ledger& ledger_;
};

} // namespace

std::unique_ptr<Strategy> freshStrategy(SharedState& campaign) {
    return std::make_unique<Fresh>(campaign);
}

} // namespace jitquake::harness
