// What a module's code leads to, as far as its instructions name it.
#pragma once

#include "generator/choices.h"
#include "generator/il/module.h"

#include <set>

namespace jitquake::generator {

/// The method that the instruction calls, or takes the address or handle of.
std::optional<il::MethodId> methodNamedBy(const il::Module& module, const il::Instruction& each);

/// The module's own methods that `code` names, those that they name, and so on.
std::set<il::MethodId> methodsBehind(const il::Module& module,
                                     std::span<const il::Instruction> code);

/// Such a method feeds the others with inputs and prints their results. It is not under test.
bool isDriver(const il::Module& module, il::MethodId method);

/// A method that may be changed, each as likely as it is long; those that a driver names, which
/// are compiled whole, more so. What a class's initializer runs is left out, since the time at
/// which it runs is the JIT's to choose.
std::optional<il::MethodId> drawMethodUnderTest(const il::Module& module, Choices& choices);

} // namespace jitquake::generator
