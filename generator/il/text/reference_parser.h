// Reads references to methods and fields.
#pragma once

#include "generator/il/text/parsing.h"

namespace jitquake::il::text {

/// What a reference may leave out, because its place tells.
struct Unsaid {
    ClassId owner = globalClass;
    bool isInstance = false;
};

/// `instance void class List`1<int32>::Add(!0)`.
MethodRefId parseMethodRef(Parsing& in, Unsaid unsaid = {});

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
