// Arrays, spans and strings, as the families that index them see them.
#pragma once

#include "generator/method_builder.h"

namespace jitquake::generator {

/// Longer than any array that a program makes.
inline constexpr int lengthBound = 32;

/// Makes the type known. Its elements are.
il::TypeId defineArray(ProgramBuilder& program, il::TypeId element);
il::TypeId defineSpan(ProgramBuilder& program, il::TypeId element);
/// With two dimensions.
il::TypeId defineGrid(ProgramBuilder& program, il::TypeId element);
il::TypeId defineString(ProgramBuilder& program);

/// A variable of an offered type that takes one index, and whose elements suit.
std::optional<Variable> chooseSequence(MethodBuilder& method, const PlaceWish& wish);

/// As an `int32`.
void pushLength(MethodBuilder& method, Variable sequence);

/// An index that is likely to be in range, unless the method dares.
void pushIndex(MethodBuilder& method, std::optional<Variable> sequence);

/// With the sequence (a span's address) and the indexes on the stack.
Place elementPlace(MethodBuilder& method, il::TypeId sequence);
Place elementAt(MethodBuilder& method, Variable sequence, const MethodBuilder::Code& index);

/// Reads or writes an element.
void touchElement(MethodBuilder& method, Variable sequence, const MethodBuilder::Code& index);

/// Replaces an array with a span of it.
void spanOfArray(MethodBuilder& method, il::TypeId span);

} // namespace jitquake::generator
