// Makes libFuzzer's next input: a fresh program, or a mutant of the one that it offers.
#pragma once

#include "generator/choices.h"
#include "generator/generate.h"
#include "harness/libfuzzer/examiner.h"
#include "harness/search/ledger.h"

namespace jitquake::harness {

class Breeder {
  public:
    explicit Breeder(const jit::Runtime& runtime) : runtime_(runtime) {}

    using Image = std::span<const std::uint8_t>;

    /// Empty if nothing fits into `mostBytes`.
    Image mutate(Image parent, std::size_t mostBytes, std::uint64_t seed);
    /// Empty if they have no offspring.
    Image cross(Image parent, Image donor, std::size_t mostBytes, std::uint64_t seed);

    [[nodiscard]] Source sourceOf(Image input) const;
    /// Tells how the last of its programs fared.
    void hear(const Examination& examination, Duration cpu);

  private:
    Image mutant(Image parent, Image donor, std::size_t mostBytes, generator::Choices& choices);
    Image offer(const il::Module& program, Source source, std::size_t mostBytes);

    const jit::Runtime& runtime_;
    std::shared_ptr<const generator::Intrinsics> intrinsics_; ///< Found when first needed.
    Ledger ledger_;
    il::Bytes last_;
    Source source_ = Source::Outside;
    std::vector<std::string> mutators_;
    bool isLastHealthy_ = true;
};

} // namespace jitquake::harness
