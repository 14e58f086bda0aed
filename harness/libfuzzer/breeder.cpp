#include "harness/libfuzzer/breeder.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/mutate/call_graph.h"
#include "generator/mutate/seed.h"
#include "harness/runtime_intrinsics.h"
#include "harness/search/breeding.h"
#include "harness/search/trim.h"

namespace jitquake::harness {
namespace {

constexpr int mostAttempts = 16;

} // namespace

Breeder::Image Breeder::offer(const il::Module& program, Source source, std::size_t mostBytes) {
    last_ = il::writeImage(program);
    source_ = source;
    return last_.size() <= mostBytes ? Image(last_) : Image();
}

Breeder::Image Breeder::mutant(Image parent, Image donor, std::size_t mostBytes,
                               generator::Choices& choices) {
    const bool isOwn = sourceOf(parent) != Source::Outside;
    // libFuzzer goes on from its last input, whatever came of that.
    if (isOwn && !isLastHealthy_) {
        return {};
    }
    try {
        il::Module module =
            isOwn ? il::readImage(parent) : generator::seedFrom(il::readImage(parent));
        // One root is enough to change, and the others would be compiled for nothing.
        if (const auto method = generator::drawMethodUnderTest(module, choices)) {
            module = onlyRootOf(std::move(module), *method);
        }
        const auto other =
            donor.empty() ? std::nullopt : std::optional(generator::seedFrom(il::readImage(donor)));
        auto offspring =
            breed(std::move(module), {other ? &*other : nullptr, intrinsics_.get()}, ledger_,
                  choices, other ? &generator::mutatorNamed("splice") : nullptr);
        if (!offspring) {
            return {};
        }
        mutators_ = std::move(offspring->mutators);
        return offer(offspring->module, Source::Mutators, mostBytes);
    } catch (const il::FormatError&) {
        return {};
    }
}

Breeder::Image Breeder::mutate(Image parent, std::size_t mostBytes, std::uint64_t seed) {
    generator::Choices choices(seed);
    Image made = choices.oneIn(2) ? mutant(parent, {}, mostBytes, choices) : Image();
    const generator::FamilySet families = generator::selectFamilies();
    if (!intrinsics_) {
        intrinsics_ = intrinsicsOf({{.runtime = runtime_}}, families);
    }
    for (int left = mostAttempts; left > 0 && made.empty(); --left) {
        mutators_.clear();
        made = offer(generator::generateProgram(choices.bits(), families, intrinsics_.get()),
                     Source::Generator, mostBytes);
    }
    return made;
}

Breeder::Image Breeder::cross(Image parent, Image donor, std::size_t mostBytes,
                              std::uint64_t seed) {
    generator::Choices choices(seed);
    // libFuzzer would give half of all runs to this.
    return choices.oneIn(3) ? mutant(parent, donor, mostBytes, choices) : Image();
}

Source Breeder::sourceOf(Image input) const {
    return !input.empty() && std::ranges::equal(input, last_) ? source_ : Source::Outside;
}

void Breeder::hear(const Examination& examination, Duration cpu) {
    isLastHealthy_ = examination.isHealthy;
    ledger_.add(mutators_, {.programs = 1, .cpu = cpu, .blocks = examination.newBlocks});
}

} // namespace jitquake::harness
