// The rules that rest on what is known of a value: its range, the bytes behind an address, and the
// method behind a function pointer. Such knowledge lives on the stack alone, so a guard must stand
// in the expression that it guards.
#pragma once

#include "generator/il/verify/machine.h"

namespace jitquake::il::verification {

Range rangeAfter(Op op, const Value& left, const Value& right);

/// How many bytes from `address` on may be read and written as any integers.
std::uint32_t roomAt(Machine& machine, const Value& address);
/// What is left of that after `count` steps of `stride` bytes.
std::uint32_t roomAfter(Machine& machine, const Value& address, const Value& count,
                        std::uint64_t stride = 1);
void requireRoom(Machine& machine, const Value& address, const Value& count,
                 std::uint64_t stride = 1);

/// `op` is an unchecked conversion to an integer.
void requireConvertible(Machine& machine, Op op, const Value& real);
/// A runtime may leave out an allocation that nothing uses, even one that would fail.
void requireModestSize(Machine& machine, const Value& size);
void requireFunction(Machine& machine, const Value& pointer, const Callee& wanted,
                     const Value* receiver = nullptr);

/// For a call of a method of another assembly, whose arguments are still on the stack. Returns the
/// result, if more is known of it than its type.
std::optional<Value> checkLibraryCall(Machine& machine, MethodRefId target);

} // namespace jitquake::il::verification
