// References from a module to the classes and methods of the framework.
#pragma once

#include "generator/il/module.h"

#include <string_view>

namespace jitquake::generator {

/// An assembly that defines nothing but the empty class `Program`.
il::Module emptyProgram();

/// Finds or adds the reference. `fullName` is as in `System.Console`.
il::ClassId frameworkClass(il::Module& module, std::string_view fullName, il::Category category,
                           std::string_view assembly = "System.Runtime");

il::ClassId nestedFrameworkClass(il::Module& module, il::ClassId enclosing, std::string_view name);

/// Finds or adds the reference to a method of a class of another assembly.
il::MethodRefId frameworkMethod(il::Module& module, il::TypeId owner, std::string_view name,
                                const il::Signature& signature);

} // namespace jitquake::generator
