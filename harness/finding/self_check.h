// A class of its own that a repro starts in, so that it needs no driver and no baseline beside it.
#pragma once

#include "generator/il/module.h"

namespace jitquake::harness {

inline constexpr std::string_view selfCheckClass = "SelfCheck";

struct SelfCheck {
    /// If the program prints anything else, the repro says what, and returns 1.
    std::optional<std::string> expectedOutput;
    bool warmsUp = false;        ///< As the worker does, if there is a `Warm`.
    bool awaitsCompiler = false; ///< After `Main`, so that a background compilation can fail.
};

/// `program` and then the class in `text`, which is `selfCheckClass` and may refer to
/// `netstandard`. Nothing if the program has such a class already.
std::optional<il::Module> withCheckingClass(const il::Module& program, std::string_view text);

il::Module withSelfCheck(const il::Module& program, const SelfCheck& check);

std::size_t instructionsBesideSelfCheck(const il::Module& module);

} // namespace jitquake::harness
