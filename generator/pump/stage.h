// Lifts a random fragment of a program into a method of its own, ready to be pumped.
#pragma once

#include "generator/choices.h"
#include "generator/pump/pump.h"

namespace jitquake::generator {

/// Adds that method, which is fit to be compiled and not to be run. The fragment is marked in the
/// code, so the pump still works after the module has been reduced. Nothing if the draw failed;
/// the module may also have become invalid.
std::optional<Pump> stageFragment(il::Module& module, Choices& choices);

/// The instructions in each marked fragment. One that is inlined comes before the call of it.
std::vector<std::size_t> fragmentSizes(const il::Module& module);

} // namespace jitquake::generator
