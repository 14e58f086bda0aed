// Has the JIT compile methods without running them.
#pragma once

#include "generator/edit/draft.h"

namespace jitquake::generator {

/// Whether it names one instantiation, of a depth that real code might have.
bool isExact(const il::Module& module, const il::MethodRef& method);

/// The method must be accessible to this code.
Code compilationOf(il::Module& module, il::MethodRefId method);

void makePublic(il::Class& type);
/// For the flags of a method or a field.
std::uint16_t madePublic(std::uint16_t flags);

/// Adds a class with the entry point, which runs `body` and returns `exitCode`.
il::MethodId defineMain(il::Module& module, std::string_view className, il::Body body,
                        int exitCode);

} // namespace jitquake::generator
