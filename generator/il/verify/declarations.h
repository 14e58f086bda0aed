// The checks of everything outside method bodies. Unless it says otherwise, each is about the class
// or method that the context has entered.
#pragma once

#include "generator/il/verify/context.h"

namespace jitquake::il::verification {

/// The list of classes, the entry point and the manifest. Returns the classes that can be checked.
std::vector<ClassId> checkModule(Context& context);
/// A class's header, fields, properties and events. Returns the methods that can be checked.
std::vector<MethodId> checkClass(Context& context, ClassId id);
void checkMethodHeader(Context& context, const Method& method);
void checkGenericParameters(Context& context, const std::vector<GenericParameter>& parameters,
                            bool mayVary);
void checkSecurity(Context& context, const std::vector<SecurityDeclaration>& declarations);

/// Explicit overrides, and that a concrete class leaves nothing abstract.
void checkImplementations(Context& context, ClassId id);
void checkLayout(Context& context, ClassId id);
/// Finds classes that derive from or contain themselves, entering each.
void checkCycles(Context& context, std::span<const ClassId> classes);

} // namespace jitquake::il::verification
