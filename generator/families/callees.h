// Methods with drawn signatures and bodies, for the families that call in their various ways.
#pragma once

#include "generator/method_builder.h"

namespace jitquake::generator {

/// Throwing takes microseconds, and a handler runs on top of the frames that threw.
inline constexpr Cost throwCost{1500, 24 << 10};

/// A few statements and a return. Mostly small, since the JIT inlines little else unasked.
void writeCalleeBody(MethodBuilder& method);

/// A new static method. The caller has checked `mayDefineMethods`.
Callee drawCallee(MethodBuilder& caller, il::TypeId result);

/// An old static method or a new one, if the caller can afford to call it. It returns `result`, or
/// another integer if that is one.
std::optional<Callee> chooseCallee(MethodBuilder& caller, il::TypeId result);

/// `ldftn` and `calli` of a static method, whose arguments are on the stack.
void callThroughPointer(MethodBuilder& method, il::MethodRefId target, bool isTailCall = false);

/// Pushes a new exception of a class of the framework.
void pushException(MethodBuilder& method, std::string_view fullName);

} // namespace jitquake::generator
