// Generates each program anew.
#include "harness/campaign/strategy.h"
#include "harness/campaign/tester.h"

namespace jitquake::harness {
namespace {

class Fresh : public Strategy {
  public:
    explicit Fresh(SharedState& campaign) : families_(campaign.options.families) {}

    void takeTurn(Tester& tester, std::uint64_t seed) override {
        Specimen specimen(generator::generateProgram(seed, families_),
                          {{"seed", seed}, {"strategy", "fresh"}});
        if (families_ != generator::selectFamilies()) {
            for (const generator::Family* family : families_) {
                specimen.origin["families"].push_back(family->name);
            }
        }
        tester.test(specimen);
    }

  private:
    const generator::FamilySet& families_;
};

} // namespace

std::unique_ptr<Strategy> freshStrategy(SharedState& campaign) {
    return std::make_unique<Fresh>(campaign);
}

} // namespace jitquake::harness
