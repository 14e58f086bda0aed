// Pumps one fragment of a program in each turn.
#include "generator/il/verify/verifier.h"
#include "harness/campaign/strategy.h"
#include "harness/campaign/tester.h"
#include "harness/pump/prospect.h"

namespace jitquake::harness {
namespace {

class Pumping : public Strategy {
  public:
    explicit Pumping(SharedState& campaign) : campaign_(campaign) {}

    void takeTurn(Tester& tester, std::uint64_t seed) override {
        generator::Choices choices(~seed);
        Lab& lab = tester.lab(choices);
        const Site site{
            .target = lab.target,
            .invocation = lab.invocation,
            .runner =
                [&](const il::Bytes& image, Duration cap) {
                    jit::Request request = tester.request(lab, image);
                    request.compileLimit = cap;
                    return tester.measure(lab, request);
                },
            .isKnown = [&](const std::string& signature) { return tester.isKnown(lab, signature); },
            .effort = effort_,
            .deadline = lab.deadline,
            .shrinks = campaign_.options.minimizes};
        const auto kept = choices.oneIn(3) ? campaign_.guidance.corpus.pick(choices) : std::nullopt;
        Prospect found =
            prospect(site, kept ? kept->module : campaign_.options.generate(seed), choices);

        if (found.program) {
            Specimen specimen(std::move(*found.program),
                              {{"seed", seed},
                               {"strategy", "pump"},
                               {"pump", found.pump},
                               {"source", kept ? "corpus" : "generator"}});
            if (found.diagnosis) {
                tester.report(lab.target, {.diagnosis = *found.diagnosis,
                                           .image = specimen.image,
                                           .origin = specimen.origin,
                                           .growth = found.growth,
                                           .isMinimal = found.isMinimal});
            } else if (il::verify(specimen.module).empty()) {
                tester.test(lab, specimen);
            }
        }
        const Duration spent = tester.yield().cpu;
        effort_.spend(found.pursuit, spent);
        if (found.metKnownFault) {
            tester.countKnownFault(spent);
        }
        if (found.metKnownFault || found.diagnosis) {
            campaign_.updateTotals([&](Totals& totals) { totals.faultCpu += spent; });
        }
    }

  private:
    SharedState& campaign_;
    Effort effort_;
};

} // namespace

std::unique_ptr<Strategy> pumpStrategy(SharedState& campaign) {
    return std::make_unique<Pumping>(campaign);
}

} // namespace jitquake::harness
