// The knobs that change the code a JIT makes, and never what that code may do.
#pragma once

#include "jit/os/process.h"
#include "jit/runtimes/runtime.h"

#include <span>

namespace jitquake::jit {

struct Knob {
    std::string name; ///< Without `DOTNET_`.
    std::vector<std::string> values;
    /// The optimization that the first value turns off, if it does so. Part of signatures.
    std::string optimization;

    [[nodiscard]] std::string variable() const { return "DOTNET_" + name; }
};

/// Those that this runtime's binaries name. Narrow optimizations come before broad ones.
const std::vector<Knob>& knobsOf(const Runtime& runtime);

/// A program can see these, through `IsSupported` or `Vector<T>.Count`, so its baseline needs them.
bool isInstructionSetSetting(std::string_view variable);

/// Each turns off a part of tiering.
std::span<const Knob> tieringKnobs();
/// It leaves nothing to the optimizations that work on values, and so cures much.
const Knob& noTrackingKnob();

} // namespace jitquake::jit
