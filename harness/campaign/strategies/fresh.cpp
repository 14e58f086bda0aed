// Generates each program anew.
#include "harness/campaign/strategy.h"
#include "harness/campaign/tester.h"

namespace jitquake::harness {
namespace {

class Fresh : public Strategy {
  public:
    explicit Fresh(SharedState& campaign) : options_(campaign.options) {}

    void takeTurn(Tester& tester, std::uint64_t seed) override {
        Specimen specimen(options_.generate(seed), {{"seed", seed}, {"strategy", "fresh"}});
        if (options_.families != generator::selectFamilies()) {
            for (const generator::Family* family : options_.families) {
                specimen.origin["families"].push_back(family->name);
            }
        }
        tester.test(specimen);
    }

  private:
    const CampaignOptions& options_;
};

} // namespace

std::unique_ptr<Strategy> freshStrategy(SharedState& campaign) {
    return std::make_unique<Fresh>(campaign);
}

} // namespace jitquake::harness
