// Reads references to methods and fields.
#pragma once

#include "generator/il/text/parsing.h"

namespace jitquake::il::text {

/// `instance void class List`1<int32>::Add(!0)`. The owner may be left out if it is
/// `implicitOwner`.
MethodRefId parseMethodRef(Parsing& in, ClassId implicitOwner = globalClass);

/// `IFoo::Bar`, which takes its signature from the method that overrides it.
struct MethodName {
    TypeId owner{};
    std::string name;
    std::size_t place = 0;
};
MethodName parseMethodName(Parsing& in, ClassId implicitOwner = globalClass);
MethodRefId referTo(Parsing& in, const MethodName& method, const Signature& signature);

/// `int32 Point::x`.
FieldRefId parseFieldRef(Parsing& in);

/// The operand of `ldtoken`, as that instruction.
Instruction parseToken(Parsing& in);

} // namespace jitquake::il::text
