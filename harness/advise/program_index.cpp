#include "harness/advise/program_index.h"

#include "generator/il/image/reader.h"

namespace jitquake::harness {

ProgramIndex::ProgramIndex(std::span<const std::uint8_t> image)
    : module(il::readImage(image)), rows_(module.definedMethods()) {}

std::optional<il::MethodId> ProgramIndex::find(const jit::MethodInfo& method) const {
    const std::uint32_t row = method.token & 0xFFFFFF;
    return method.inProgram && row >= 1 && row <= rows_.size() ? std::optional(rows_[row - 1])
                                                               : std::nullopt;
}

} // namespace jitquake::harness
